find_package(rapidcheck REQUIRED)

# The fixture is ordinary Unity code, built for both API shapes. Gone.dll is there only while it compiles.
set(gone "${CMAKE_CURRENT_BINARY_DIR}/gone/Gone.dll")
playscope_add_assembly("${gone}" SOURCES fixtures/Gone.cs)
set(fixtures "${CMAKE_CURRENT_BINARY_DIR}/Orphans.dll")
playscope_add_assembly("${fixtures}" SOURCES fixtures/Orphans.cs REFERENCES "${gone}")
foreach(shape 2021_3 6000_7)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${shape}/Lab.dll")
    playscope_add_assembly("${output}" SOURCES fixtures/Lab.cs fixtures/Values.cs fixtures/Methods.cs fixtures/Heap.cs
                           REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_${shape}} OPTIONS -unsafe -nowarn:169,414,649)
    list(APPEND fixtures "${output}")
endforeach()
add_custom_target(playscope_agent_fixtures DEPENDS ${fixtures})
add_dependencies(playscope_agent_fixtures playscope-demo-managed)

add_library(playscope_test_lab STATIC lab.cpp)
target_link_libraries(playscope_test_lab PUBLIC playscope_test_mcp playscope_protocol)
target_compile_options(playscope_test_lab PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

set(common NEEDS playscope playscope-loader playscope-demo playscope_agent_fixtures LABELS agent)
foreach(suite changes faults heap invocation plain_mono scene values watches)
    playscope_add_test(agent_${suite}_test SOURCES ${suite}_test.cpp LIBRARIES playscope_test_lab ${common})
endforeach()
target_link_libraries(agent_changes_test PRIVATE playscope_test_link_peers)
playscope_add_test(agent_library_test SOURCES library_test.cpp
                   LIBRARIES playscope_test_lab playscope_test_unity_api playscope_agent_core ${common})
playscope_add_test(agent_properties_test SOURCES properties_test.cpp LIBRARIES playscope_agent_core rapidcheck
                   LABELS agent)
