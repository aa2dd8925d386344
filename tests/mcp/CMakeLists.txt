# The official TypeScript client against the real demo. It needs Node.js and `npm ci` in this folder, which
# `./dev test` sees to.
add_test(NAME mcp_official_client COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/official_client.test.mjs")
set_tests_properties(mcp_official_client PROPERTIES LABELS mcp ENVIRONMENT "PLAYSCOPE_TEST_PREFIX=${PROJECT_BINARY_DIR}")
