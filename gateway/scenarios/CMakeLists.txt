if(NOT PLAYSCOPE_YAML_LIBRARY)
    find_library(PLAYSCOPE_YAML_LIBRARY yaml REQUIRED)
endif()

target_sources(playscope_gateway PRIVATE
    assertions.cpp
    hook_steps.cpp
    named_steps.cpp
    project_actions.cpp
    recorder.cpp
    run_record.cpp
    run_store.cpp
    runner.cpp
    scenario.cpp
    scenario_tools.cpp
    scenarios.cpp
    tool_steps.cpp
    verdict.cpp)
target_link_libraries(playscope_gateway PRIVATE "${PLAYSCOPE_YAML_LIBRARY}")
