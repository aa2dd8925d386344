find_package(Qt6 6.4 REQUIRED COMPONENTS Svg WebSockets Widgets)
find_package(Qt6Keychain REQUIRED)

# A folder here is a part of the workbench, so a new panel needs no line in this file.
file(GLOB parts CONFIGURE_DEPENDS */*.cpp */*.h */*/*.cpp */*/*.h)
add_library(playscope_app STATIC ${parts})
set_target_properties(playscope_app PROPERTIES AUTOMOC ON)
target_link_libraries(playscope_app PUBLIC playscope_protocol Qt6::Widgets PRIVATE Qt6::Svg Qt6::WebSockets qt6keychain)
playscope_compile_by_folder(playscope_app)

set(icon_folder "${PROJECT_SOURCE_DIR}/resources/icons")
file(GLOB icons CONFIGURE_DEPENDS "${icon_folder}/*.svg")
qt_add_resources(playscope_app icons PREFIX /icons BASE "${icon_folder}" FILES ${icons})
include(Translations)
playscope_embed_translations(playscope_app)

add_executable(playscope-workbench main.cpp)
target_link_libraries(playscope-workbench PRIVATE playscope_app)
playscope_ship_program(playscope-workbench)
