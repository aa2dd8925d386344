# Fails the build when a part includes or links what it may not. The rules are in scripts/check_dependencies.cmake.

# Appends a line `FOLDER|TARGET|USED` for each library that a target links, and each source that it takes from outside
# its folder. One of our own libraries is given as its folder.
function(playscope_list_links directory result)
    set(lines "${${result}}")
    cmake_path(RELATIVE_PATH directory BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE folder)
    get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_property(linked TARGET ${target} PROPERTY LINK_LIBRARIES)
        get_property(passed_on TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
        # The names inside generator expressions count too.
        string(REGEX MATCHALL "[A-Za-z0-9_./+-]+(::[A-Za-z0-9_]+)?" names "${linked};${passed_on}")
        list(REMOVE_DUPLICATES names)
        foreach(used IN LISTS names)
            if(TARGET "${used}" AND NOT used MATCHES "::")
                get_target_property(home ${used} SOURCE_DIR)
                cmake_path(RELATIVE_PATH home BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
                set(used "${home}/ (${used})")
            endif()
            string(APPEND lines "${folder}/|${target}|${used}\n")
        endforeach()

        get_property(sources TARGET ${target} PROPERTY SOURCES)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${directory}" NORMALIZE)
            cmake_path(IS_PREFIX directory "${source}" is_own)
            cmake_path(IS_PREFIX PROJECT_SOURCE_DIR "${source}" is_ours)
            if(is_ours AND NOT is_own)
                cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
                string(APPEND lines "${folder}/|${target}|${source}\n")
            endif()
        endforeach()
    endforeach()

    get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
    foreach(child IN LISTS children)
        playscope_list_links("${child}" lines)
    endforeach()
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

function(playscope_add_dependency_check)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/check_dependencies.cmake")
    set(folder "${PROJECT_BINARY_DIR}/dependencies")
    set(links "")
    playscope_list_links("${PROJECT_SOURCE_DIR}" links)
    file(CONFIGURE OUTPUT "${folder}/links.txt" CONTENT "${links}" @ONLY)
    # The script lists the files and folders that it has read, so it runs again only when one of them changes.
    add_custom_command(OUTPUT "${folder}/checked"
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFOLDER=${folder}" -P "${script}"
        DEPENDS "${script}" "${folder}/links.txt"
        DEPFILE "${folder}/checked.d"
        COMMENT "Checking what each part uses"
        VERBATIM)
    add_custom_target(check-dependencies ALL DEPENDS "${folder}/checked")
endfunction()

cmake_language(DEFER CALL playscope_add_dependency_check)
