# `./dev bench`. Each other source file here is one group of figures, and registers itself.

set(game "${CMAKE_CURRENT_BINARY_DIR}/BenchGame.dll")
playscope_add_assembly("${game}" SOURCES BenchGame.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
set(generator "${CMAKE_CURRENT_BINARY_DIR}/ManyTypes.exe")
playscope_add_assembly("${generator}" SOURCES ManyTypes.cs)
set(tour "${CMAKE_CURRENT_BINARY_DIR}/TourGame.dll")
playscope_add_assembly("${tour}" SOURCES tour/TourGame.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
add_custom_target(playscope_bench_fixtures DEPENDS "${game}" "${generator}" "${tour}")
add_dependencies(playscope_bench_fixtures playscope-demo-managed)

find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp tour/*.cpp)
add_executable(playscope-bench ${sources})
target_link_libraries(playscope-bench PRIVATE playscope_test_mcp playscope_gateway OpenSSL::Crypto playscope_test_games SQLite::SQLite3)
target_compile_options(playscope-bench PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
add_dependencies(playscope-bench playscope playscope-loader playscope-demo playscope-double playscope_bench_fixtures)

add_dependencies(playscope-bench playscope_ui_fixtures)
target_link_libraries(playscope-bench PRIVATE playscope_test_dial_project)

add_subdirectory(memory)
add_subdirectory(trace)
add_dependencies(playscope-bench playscope-bench-calls playscope-bench-window)

set_source_files_properties(gateway_figures.cpp PROPERTIES
    COMPILE_DEFINITIONS "PLAYSCOPE_PEER=\"${PROJECT_SOURCE_DIR}/tests/mcp/echo_server.mjs\"")
