find_package(ZLIB REQUIRED)

add_library(playscope_fuzz_targets STATIC
    agent_targets.cpp client_targets.cpp config_targets.cpp game_file_targets.cpp link_targets.cpp phone_targets.cpp
    project_targets.cpp stored_targets.cpp target.cpp text_targets.cpp trace_targets.cpp
    "${PROJECT_SOURCE_DIR}/agent-dll/probe/arm64/body_shape.cpp")
target_link_libraries(playscope_fuzz_targets PUBLIC playscope_gateway playscope_agent_core PRIVATE ZLIB::ZLIB)
playscope_compile_by_folder(playscope_fuzz_targets)

# Every build compiles it, and only one with libFuzzer can link it.
add_library(playscope_fuzz_entry OBJECT entry.cpp)
target_link_libraries(playscope_fuzz_entry PRIVATE playscope_protocol)
# The linker takes their copies of inline functions for the whole fuzzer, so there they are optimised.
if(NOT PLAYSCOPE_SANITIZER STREQUAL address AND NOT MSVC)
    target_compile_options(playscope_fuzz_targets PRIVATE -O0)
    target_compile_options(playscope_fuzz_entry PRIVATE -O0)
endif()

playscope_add_test(fuzz_findings_test SOURCES findings_test.cpp LIBRARIES playscope_fuzz_targets LABELS fuzz)

if(PLAYSCOPE_SANITIZER STREQUAL address)
    add_executable(playscope-fuzz EXCLUDE_FROM_ALL)
    target_link_libraries(playscope-fuzz PRIVATE playscope_fuzz_targets playscope_fuzz_entry)
    target_link_options(playscope-fuzz PRIVATE -fsanitize=fuzzer)
endif()
