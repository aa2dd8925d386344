target_sources(playscope_gateway PRIVATE
    build_config.cpp
    compile_report.cpp
    compile_tools.cpp
    currency.cpp
    junit.cpp
    player_tools.cpp
    project_files.cpp
    test_report.cpp
    test_run.cpp
    test_tools.cpp)
