find_package(CLI11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)

set(player_dir "${PLAYSCOPE_LIB_DIR}/demo")
set(data_dir "${PLAYSCOPE_SHARE_DIR}/demo")
file(RELATIVE_PATH player_from_bin "/${PLAYSCOPE_BIN_DIR}" "/${player_dir}")
file(RELATIVE_PATH data_from_player "/${player_dir}" "/${data_dir}")

add_library(playscope_demo_player SHARED
    player/host.cpp player/options.cpp player/painting.cpp player/player_loop.cpp player/player_main.cpp
    player/scripting.cpp player/window.cpp)
set_target_properties(playscope_demo_player PROPERTIES PREFIX "" OUTPUT_NAME UnityPlayer)
target_compile_definitions(playscope_demo_player PRIVATE "PLAYSCOPE_DEMO_DATA=\"${data_from_player}\"")
target_link_libraries(playscope_demo_player PRIVATE CLI11::CLI11 Qt6::Gui ${CMAKE_DL_LIBS})
target_link_options(playscope_demo_player PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/player/exports.map")
# It runs once, and optimising CLI11 would be most of this folder's build time.
set_source_files_properties(player/options.cpp PROPERTIES COMPILE_OPTIONS -O0)
playscope_ship_library(playscope_demo_player "${player_dir}")

find_library(PLAYSCOPE_MONO_NATIVE mono-native REQUIRED)
add_library(playscope_demo_bridge MODULE player/native_bridge.cpp)
set_target_properties(playscope_demo_bridge PROPERTIES OUTPUT_NAME NativeBridge)
target_link_libraries(playscope_demo_bridge PRIVATE -Wl,--no-as-needed "${PLAYSCOPE_MONO_NATIVE}" -Wl,--as-needed)
playscope_ship_library(playscope_demo_bridge "${player_dir}")

add_executable(playscope-demo main.cpp)
target_link_libraries(playscope-demo PRIVATE playscope_demo_player)
set_target_properties(playscope-demo PROPERTIES INSTALL_RPATH "$ORIGIN/${player_from_bin}" BUILD_WITH_INSTALL_RPATH ON)
playscope_ship_program(playscope-demo)

find_program(PLAYSCOPE_MONO mono REQUIRED)
set(facade_writer "${CMAKE_CURRENT_BINARY_DIR}/FacadeWriter.exe")
playscope_add_assembly("${facade_writer}" SOURCES engine/FacadeWriter.cs)

# Compiles the folder `sources` into `name`.dll, against the `assemblies` so far, and appends it to those.
macro(add_demo_assembly name sources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${sources}/*.cs")
    playscope_add_assembly("${output}/${name}.dll" SOURCES ${files} REFERENCES ${assemblies} DEFINES ${defines}
                           OPTIONS ${ARGN})
    list(APPEND assemblies "${output}/${name}.dll")
endmacro()

# Builds the engine and the game in one API shape, and sets PLAYSCOPE_DEMO_REFERENCES_<shape>.
function(add_demo_shape shape folder)
    set(output "${PROJECT_BINARY_DIR}/${data_dir}/${folder}")
    set(defines UNITY_${shape})
    set(assemblies)
    add_demo_assembly(UnityEngine.CoreModule engine/core -unsafe)
    add_demo_assembly(UnityEngine.PhysicsModule engine/physics)
    add_demo_assembly(UnityEngine.InputLegacyModule engine/input)
    add_demo_assembly(UnityEngine.TextRenderingModule engine/text)
    add_demo_assembly(UnityEngine.UIModule engine/canvas)

    set(forwarders "${CMAKE_CURRENT_BINARY_DIR}/Forwarders_${shape}.cs")
    add_custom_command(OUTPUT "${forwarders}"
        COMMAND "${PLAYSCOPE_MONO}" "${facade_writer}" "${forwarders}" ${assemblies}
        DEPENDS "${facade_writer}" ${assemblies}
        VERBATIM)
    playscope_add_assembly("${output}/UnityEngine.dll" SOURCES "${forwarders}" REFERENCES ${assemblies})
    list(APPEND assemblies "${output}/UnityEngine.dll")

    add_demo_assembly(UnityEngine.UI engine/ugui)
    set(PLAYSCOPE_DEMO_REFERENCES_${shape} "${assemblies}" CACHE INTERNAL "What code for the demo player compiles against")

    add_demo_assembly(Assembly-CSharp game)
    install(FILES ${assemblies} DESTINATION "${data_dir}/${folder}")
    set(managed ${managed} ${assemblies} PARENT_SCOPE)
endfunction()

set(managed)
add_demo_shape(2021_3 Managed)
add_demo_shape(6000_7 Managed-6000.7)
add_custom_target(playscope-demo-managed ALL DEPENDS ${managed})
add_dependencies(playscope-demo playscope-demo-managed playscope_demo_bridge)
