find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
find_library(PLAYSCOPE_MONO_SGEN monosgen-2.0 REQUIRED)

# Reads api.tsv, for any test that compares names with Unity's.
add_library(playscope_test_unity_api STATIC unity_api.cpp)
target_link_libraries(playscope_test_unity_api PUBLIC Qt6::Core)

set(fixtures "${CMAKE_CURRENT_BINARY_DIR}/ApiDump.exe")
playscope_add_assembly("${fixtures}" SOURCES ApiDump.cs)
file(GLOB scenarios CONFIGURE_DEPENDS fixtures/*.cs)
foreach(shape 2021_3 6000_7)
    list(GET PLAYSCOPE_DEMO_REFERENCES_${shape} 0 game)
    cmake_path(REPLACE_FILENAME game Assembly-CSharp.dll)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${shape}/Scenarios.dll")
    playscope_add_assembly("${output}" SOURCES ${scenarios} DEFINES UNITY_${shape}
                           REFERENCES ${PLAYSCOPE_DEMO_REFERENCES_${shape}} "${game}")
    list(APPEND fixtures "${output}")
endforeach()
add_custom_target(playscope_demo_fixtures DEPENDS ${fixtures})
add_dependencies(playscope_demo_fixtures playscope-demo-managed)

set(common NEEDS playscope-demo playscope_demo_fixtures LABELS demo)
playscope_add_test(demo_api_test SOURCES demo_api_test.cpp LIBRARIES playscope_test_unity_api ${common})
playscope_add_test(demo_player_test SOURCES demo_player_test.cpp ${common})
playscope_add_test(demo_window_test SOURCES demo_window_test.cpp LIBRARIES Qt6::Gui ${common} DISPLAY)
foreach(test demo_api_test demo_player_test demo_window_test)
    target_compile_definitions(${test} PRIVATE "PLAYSCOPE_DEMO_FIXTURES=\"${CMAKE_CURRENT_BINARY_DIR}\"")
endforeach()
target_compile_definitions(demo_player_test PRIVATE "PLAYSCOPE_DEMO_SGEN=\"${PLAYSCOPE_MONO_SGEN}\"")
