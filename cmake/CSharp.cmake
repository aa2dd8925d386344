# Compiles C# with Mono's compiler.

find_program(PLAYSCOPE_MCS mcs REQUIRED)

# playscope_add_assembly(<output.dll|.exe> SOURCES <file>... [REFERENCES <dll>...] [DEFINES <name>...]
#                        [OPTIONS <flag>...])
# A reference with an absolute path is also a dependency. Some target must depend on the output.
function(playscope_add_assembly output)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;REFERENCES;DEFINES;OPTIONS")
    cmake_path(GET output PARENT_PATH folder)
    cmake_path(RELATIVE_PATH output BASE_DIRECTORY "${PROJECT_BINARY_DIR}" OUTPUT_VARIABLE label)

    set(flags -nologo -optimize+ -warn:4 ${ARG_OPTIONS})
    if(output MATCHES "\\.dll$")
        list(APPEND flags -target:library)
    endif()
    if(CMAKE_COMPILE_WARNING_AS_ERROR)
        list(APPEND flags -warnaserror+)
    endif()
    set(dependencies)
    foreach(reference IN LISTS ARG_REFERENCES)
        list(APPEND flags "-r:${reference}")
        if(IS_ABSOLUTE "${reference}")
            list(APPEND dependencies "${reference}")
        endif()
    endforeach()
    list(TRANSFORM ARG_DEFINES PREPEND -define:)

    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${PLAYSCOPE_MCS}" ${flags} ${ARG_DEFINES} "-out:${output}" ${ARG_SOURCES}
        DEPENDS ${ARG_SOURCES} ${dependencies}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMENT "Compiling ${label}"
        VERBATIM)
endfunction()
