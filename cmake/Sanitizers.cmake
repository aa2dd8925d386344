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
