find_package(Qt6 6.4 REQUIRED COMPONENTS WebSockets Widgets)
find_package(rapidcheck REQUIRED)

add_library(playscope_test_desk STATIC desk.cpp)
target_link_libraries(playscope_test_desk PUBLIC playscope_test_workbench)
target_compile_options(playscope_test_desk PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set(programs playscope playscope-loader playscope-demo playscope-editor-package)

playscope_add_test(workbench_tour_test SOURCES tour_test.cpp flaws.cpp LIBRARIES playscope_test_desk
                   NEEDS ${programs} LABELS workbench DISPLAY)
playscope_add_test(workbench_edges_test SOURCES edges_test.cpp LIBRARIES playscope_test_workbench Qt6::WebSockets rapidcheck
                   LABELS workbench DISPLAY)

# A window needs a QApplication, so `./dev bench` runs these figures as a program of their own.
set(fixture "${CMAKE_CURRENT_BINARY_DIR}/Crowd.dll")
playscope_add_assembly("${fixture}" SOURCES Crowd.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
add_custom_target(playscope_crowd_fixture DEPENDS "${fixture}")
add_dependencies(playscope_crowd_fixture playscope-demo-managed)
add_executable(playscope-bench-window window_bench.cpp)
target_link_libraries(playscope-bench-window PRIVATE playscope_test_desk)
target_compile_options(playscope-bench-window PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_compile_definitions(playscope-bench-window PRIVATE "PLAYSCOPE_SOURCE=\"${PROJECT_SOURCE_DIR}\"")
add_dependencies(playscope-bench-window ${programs} playscope_crowd_fixture)
