add_test(NAME dependency_check_test
    COMMAND "${CMAKE_COMMAND}" "-DMODULES=${PROJECT_SOURCE_DIR}/cmake" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/a project"
            "-DGENERATOR=${CMAKE_GENERATOR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_test.cmake")
