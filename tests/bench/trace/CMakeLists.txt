set(program "${CMAKE_CURRENT_BINARY_DIR}/TraceBench.exe")
playscope_add_assembly("${program}" SOURCES TraceBench.cs REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_2021_3})
add_custom_target(playscope_trace_bench_fixtures DEPENDS "${program}")
add_dependencies(playscope_trace_bench_fixtures playscope-demo-managed)

# Mono finds a profiler by this name.
add_library(mono-profiler-baselines MODULE baselines.cpp)
target_link_libraries(mono-profiler-baselines PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(playscope-bench playscope_trace_bench_fixtures mono-profiler-baselines)
