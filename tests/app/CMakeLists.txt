find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_library(playscope_test_workbench STATIC accessibility.cpp fake_gateway.cpp views.cpp)
target_link_libraries(playscope_test_workbench PUBLIC playscope_app playscope_test_support)
target_compile_options(playscope_test_workbench PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

set(fixture "${CMAKE_CURRENT_BINARY_DIR}/Showcase.dll")
playscope_add_assembly("${fixture}" SOURCES Showcase.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
add_custom_target(playscope_workbench_fixture DEPENDS "${fixture}")
add_dependencies(playscope_workbench_fixture playscope-demo-managed)

set(common LIBRARIES playscope_test_workbench LABELS workbench DISPLAY)
playscope_add_test(workbench_models_test SOURCES models_test.cpp ${common})
playscope_add_test(workbench_widgets_test SOURCES widgets_test.cpp ${common})
playscope_add_test(workbench_panels_test SOURCES panels_test.cpp ${common})
playscope_add_test(workbench_window_test SOURCES window_test.cpp ${common}
                   NEEDS playscope playscope-loader playscope-demo playscope-workbench playscope_workbench_fixture)
target_compile_definitions(workbench_window_test PRIVATE "PLAYSCOPE_SHOWCASE=\"${fixture}\"")

set(workshop "${CMAKE_CURRENT_BINARY_DIR}/Workshop.dll")
playscope_add_assembly("${workshop}" SOURCES Workshop.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
add_custom_target(playscope_workshop_fixture DEPENDS "${workshop}")
add_dependencies(playscope_workshop_fixture playscope-demo-managed)

playscope_add_test(workbench_records_test SOURCES records_test.cpp ${common})
playscope_add_test(workbench_workshop_test SOURCES workshop_test.cpp ${common}
                   NEEDS playscope playscope-loader playscope-demo playscope_workshop_fixture)
target_compile_definitions(workbench_workshop_test PRIVATE "PLAYSCOPE_WORKSHOP=\"${workshop}\"")

playscope_add_test(workbench_administration_test SOURCES administration_test.cpp ${common}
                   NEEDS playscope playscope-loader playscope-demo)
target_link_libraries(workbench_administration_test PRIVATE playscope_test_mcp)

playscope_add_test(workbench_frame_test SOURCES frame_test.cpp ${common}
                   NEEDS playscope playscope-loader playscope-demo playscope-workbench)
target_link_libraries(workbench_frame_test PRIVATE playscope_test_mcp)
