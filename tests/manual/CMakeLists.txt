# README.md in this folder says what is checked. Like tests/mcp, whose helpers they use, these need Node.js.
foreach(suite walk_throughs examples facts)
    add_test(NAME manual_${suite} COMMAND env node "${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.mjs")
    set_tests_properties(manual_${suite} PROPERTIES
        LABELS manual
        ENVIRONMENT "PLAYSCOPE_TEST_PREFIX=${PROJECT_BINARY_DIR}"
        ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${PROJECT_SOURCE_DIR}/build/node/bin")
endforeach()
