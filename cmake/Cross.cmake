# Builds for other platforms. Each is this same tree, configured again in cross/<platform> with a file of toolchains/.

if(CMAKE_CROSSCOMPILING)
    # Makes find_package content with the targets that are defined here.
    function(playscope_provide_package package)
        file(TOUCH "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake")
        file(WRITE "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake"
             "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
    endfunction()

    # Header-only libraries come from this machine's packages. They are linked into a folder of their own, so that
    # the cross compiler sees none of the host's other headers.
    function(playscope_borrow_headers package target)
        set(folder "${CMAKE_BINARY_DIR}/include")
        file(MAKE_DIRECTORY "${folder}")
        foreach(name IN LISTS ARGN)
            find_file(PLAYSCOPE_HEADERS_${name} ${name} PATHS /usr/local/include /usr/include /opt/homebrew/include
                      REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
            file(CREATE_LINK "${PLAYSCOPE_HEADERS_${name}}" "${folder}/${name}" SYMBOLIC)
        endforeach()
        add_library(${target} INTERFACE IMPORTED GLOBAL)
        target_include_directories(${target} INTERFACE "${folder}")
        playscope_provide_package(${package})
    endfunction()

    playscope_borrow_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann)
    playscope_borrow_headers(tl-expected tl::expected tl)
    playscope_borrow_headers(Boost Boost::headers boost)
    playscope_borrow_headers(CLI11 CLI11::CLI11 CLI)
    playscope_borrow_headers(tomlplusplus tomlplusplus::tomlplusplus toml++)
    if(LINUX)
        include(QuickGcc)
    endif()
    return()
endif()

# Adds the target cross-<platform>. With ALL it is part of every build. Its agent and loader appear in
# lib/playscope/<platform>, from where this machine's `playscope` loads them into that platform's games.
# INSTALLED names the targets of those, which are then part of an installation; cross-<platform>-libraries builds them.
function(playscope_add_cross_build platform)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "ALL" "" "INSTALLED")
    set(folder "${PROJECT_BINARY_DIR}/cross/${platform}")
    set(toolchain "${PROJECT_SOURCE_DIR}/cmake/toolchains/${platform}.cmake")
    set(libraries "${PROJECT_BINARY_DIR}/${PLAYSCOPE_LIB_DIR}")
    add_custom_command(OUTPUT "${folder}/configured"
        COMMAND "${CMAKE_COMMAND}" --fresh -S "${PROJECT_SOURCE_DIR}" -B "${folder}" -G Ninja --toolchain "${toolchain}"
                -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DBUILD_TESTING=${BUILD_TESTING}"
                "-DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${libraries}" "${folder}/${PLAYSCOPE_LIB_DIR}"
        COMMAND "${CMAKE_COMMAND}" -E create_symlink "${folder}/${PLAYSCOPE_LIB_DIR}" "${libraries}/${platform}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/configured"
        DEPENDS "${toolchain}"
        COMMENT "Configuring the build for ${platform}"
        VERBATIM)
    add_custom_target(configure-${platform} DEPENDS "${folder}/configured")

    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    add_custom_target(cross-${platform}
        COMMAND "${CMAKE_COMMAND}" --build "${folder}" --parallel ${cores}
        USES_TERMINAL
        VERBATIM)
    add_dependencies(cross-${platform} configure-${platform})
    if(ARG_INSTALLED)
        add_custom_target(cross-${platform}-libraries
            COMMAND "${CMAKE_COMMAND}" --build "${folder}" --parallel ${cores} --target ${ARG_INSTALLED}
            USES_TERMINAL
            VERBATIM)
        add_dependencies(cross-${platform}-libraries configure-${platform})
        install(CODE "
            execute_process(COMMAND \"${CMAKE_COMMAND}\" -E env --unset=DESTDIR
                \"${CMAKE_COMMAND}\" --install \"${folder}\" --component libraries --strip --prefix \"${folder}/installed\"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
        install(DIRECTORY "${folder}/installed/${PLAYSCOPE_LIB_DIR}/" DESTINATION "${PLAYSCOPE_LIB_DIR}/${platform}")
    endif()
    if(ARG_ALL)
        set_target_properties(cross-${platform} PROPERTIES EXCLUDE_FROM_ALL OFF)
    endif()
endfunction()

if(LINUX AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND NOT PLAYSCOPE_SANITIZER)
    playscope_add_cross_build(windows ALL INSTALLED playscope-agent playscope-loader playscope-inject)
    playscope_add_cross_build(arm64 ALL)
    playscope_add_cross_build(macos-arm64)
    playscope_add_cross_build(macos-x86_64)
endif()
playscope_add_cross_build(android)
if(APPLE)
    playscope_add_cross_build(ios)
endif()
