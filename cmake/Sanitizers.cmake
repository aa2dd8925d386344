# The presets `asan` and `tsan` build everything for this machine with Clang's sanitizers.

set(PLAYSCOPE_SANITIZER "" CACHE STRING "address, which includes undefined behaviour, or thread")

if(PLAYSCOPE_SANITIZER STREQUAL address)
    # `function` reads the bytes before each function that is called through a pointer, and a runtime's code has none.
    # The counters cost little, and let the fuzzers use this same build.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize=function -fno-sanitize-recover=all
                        -fsanitize-coverage=inline-8bit-counters,pc-table)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
elseif(PLAYSCOPE_SANITIZER STREQUAL thread)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
elseif(PLAYSCOPE_SANITIZER)
    message(FATAL_ERROR "PLAYSCOPE_SANITIZER is '${PLAYSCOPE_SANITIZER}'. Set it to address or thread.")
endif()

set(PLAYSCOPE_UNSANITIZED -fno-sanitize=all -fno-sanitize-coverage=inline-8bit-counters,pc-table)

function(playscope_leave_unsanitized)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE ${PLAYSCOPE_UNSANITIZED})
        target_link_options(${target} PRIVATE -fno-sanitize=all)
    endforeach()
endfunction()

# Compiles them as a release does.
function(playscope_leave_sources_unsanitized target)
    file(GLOB sources ${ARGN})
    set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} APPEND
                 PROPERTY COMPILE_OPTIONS ${PLAYSCOPE_UNSANITIZED} -O2 -fomit-frame-pointer)
endfunction()

function(playscope_fit_folder_to_sanitizer folder)
    set(runtime_hosts playscope-demo playscope-double playscope-contract playscope_sanitized_mono)
    get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(options ${target} LINK_OPTIONS)
        if(NOT type MATCHES "EXECUTABLE|MODULE|SHARED" OR "-fno-sanitize=all" IN_LIST options)
            continue()
        endif()
        # The sanitizer's runtime is in the executable, so a library has undefined symbols and the executable must
        # export them. It sees exceptions and the guards of statics only in a C++ runtime that is shared.
        list(FILTER options EXCLUDE REGEX "^-static-lib|-z,defs|--exclude-libs")
        set_target_properties(${target} PROPERTIES LINK_OPTIONS "${options}")
        # A fuzzer reports for itself.
        if(NOT type STREQUAL EXECUTABLE OR options MATCHES "fuzzer")
            continue()
        elseif(target IN_LIST runtime_hosts)
            target_link_libraries(${target} PRIVATE playscope_sanitizer_host_defaults)
        else()
            target_link_libraries(${target} PRIVATE playscope_sanitizer_defaults)
        endif()
    endforeach()
    get_directory_property(folders DIRECTORY "${folder}" SUBDIRECTORIES)
    foreach(each IN LISTS folders)
        playscope_fit_folder_to_sanitizer("${each}")
    endforeach()
endfunction()

function(playscope_fit_project_to_sanitizer)
    # The sanitizer calls these before it is ready.
    playscope_leave_unsanitized(playscope_sanitizer_defaults playscope_sanitizer_host_defaults)
    # These are preloaded into shells and other programs that have no sanitizer's runtime.
    playscope_leave_unsanitized(playscope-loader playscope-proxy playscope_stand_in_loader loading_doorstop loading_faults)
    # The tests probe the machine code of the double's game, which must be as a game's is. Its collector reads whole
    # stacks.
    playscope_leave_sources_unsanitized(double_assembly tests/double/generated/*.cpp tests/double/runtime/collector.cpp)
    # Clang pads between functions unless it optimises for size.
    set_property(SOURCE tests/double/generated/leaves.cpp TARGET_DIRECTORY double_assembly APPEND PROPERTY COMPILE_OPTIONS -Os)
    if(PLAYSCOPE_SANITIZER STREQUAL address)
        # It reads the caller's stack, and follows pointers that may be rubbish once it knows that they are mapped.
        playscope_leave_sources_unsanitized(playscope_probe agent-dll/probe/recorder.cpp)
    endif()
    # A running player is known by this name in its first 16 KiB, which the sanitizer's symbols would push out.
    target_link_options(playscope-demo PRIVATE [[LINKER:--package-metadata={"needs":"UnityPlayer.so"}]])
    playscope_fit_folder_to_sanitizer("${PROJECT_SOURCE_DIR}")
endfunction()

if(PLAYSCOPE_SANITIZER)
    cmake_language(DEFER CALL playscope_fit_project_to_sanitizer)
endif()
