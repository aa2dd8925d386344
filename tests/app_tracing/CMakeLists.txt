set(fixture "${CMAKE_CURRENT_BINARY_DIR}/Mill.dll")
playscope_add_assembly("${fixture}" SOURCES Mill.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
add_custom_target(playscope_mill_fixture DEPENDS "${fixture}")
add_dependencies(playscope_mill_fixture playscope-demo-managed)
set(programs playscope playscope-loader playscope-demo playscope_mill_fixture)

set(common LIBRARIES playscope_test_workbench LABELS workbench DISPLAY)
playscope_add_test(tracing_models_test SOURCES models_test.cpp ${common})
playscope_add_test(tracing_drawings_test SOURCES drawings_test.cpp ${common})
playscope_add_test(tracing_window_test SOURCES window_test.cpp ${common} NEEDS ${programs} playscope-workbench)

# A window needs a QApplication, so `./dev bench` runs these figures as a program of their own.
add_executable(playscope-bench-calls calls_bench.cpp)
target_link_libraries(playscope-bench-calls PRIVATE playscope_test_workbench)
add_dependencies(playscope-bench-calls ${programs})
