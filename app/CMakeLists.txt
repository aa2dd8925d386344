find_package(Qt6 6.4 REQUIRED COMPONENTS Svg WebSockets Widgets)
find_package(Qt6Keychain REQUIRED)

# A folder here is a part of the workbench, so a new panel needs no line in this file.
file(GLOB parts CONFIGURE_DEPENDS */*.cpp */*.h */*/*.cpp */*/*.h)
add_library(playscope_app STATIC ${parts})
set_target_properties(playscope_app PROPERTIES AUTOMOC ON)
target_link_libraries(playscope_app PUBLIC playscope_protocol Qt6::Widgets PRIVATE Qt6::Svg Qt6::WebSockets qt6keychain)
playscope_compile_by_folder(playscope_app)

# Each folder's panels.cpp declares its panels. Calling them by name keeps the linker from dropping any.
file(GLOB panel_folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */panels.cpp)
list(TRANSFORM panel_folders REPLACE "/panels.cpp" "Panels()" OUTPUT_VARIABLE panel_calls)
list(JOIN panel_calls " + " panel_sum)
list(TRANSFORM panel_calls REPLACE "(.+)" "QList<PanelKind> \\1")
list(JOIN panel_calls ";\n" panel_declarations)
configure_file(shell/panels.cpp.in panel_kinds.cpp @ONLY)
target_sources(playscope_app PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/panel_kinds.cpp")

set(icon_folder "${PROJECT_SOURCE_DIR}/resources/icons")
file(GLOB icons CONFIGURE_DEPENDS "${icon_folder}/*.svg")
qt_add_resources(playscope_app icons PREFIX /icons BASE "${icon_folder}" FILES ${icons})
include(Translations)
playscope_embed_translations(playscope_app)

add_executable(playscope-workbench main.cpp)
target_link_libraries(playscope-workbench PRIVATE playscope_app)
playscope_ship_program(playscope-workbench)

# Help finds its pages in a build tree where it does in an installation. Without links it says that they are missing.
set(documents "${PROJECT_BINARY_DIR}/share/doc/playscope")
file(MAKE_DIRECTORY "${documents}")
foreach(name README.md CHANGELOG.md LICENSE docs)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${name}" "${documents}/${name}" SYMBOLIC RESULT ignored)
endforeach()
file(CREATE_LINK "${PROJECT_BINARY_DIR}/installer/THIRD-PARTY-NOTICES.md" "${documents}/THIRD-PARTY-NOTICES.md"
     SYMBOLIC RESULT ignored)
