find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

# Compiles the files in translations/, and embeds them in `target` under :/translations.
function(playscope_embed_translations target)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/playscope_*.ts")
    set(catalogs)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(catalog "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${catalog}" DEPENDS "${source}" VERBATIM
                           COMMAND Qt6::lrelease -silent -nounfinished "${source}" -qm "${catalog}")
        list(APPEND catalogs "${catalog}")
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})
endfunction()

add_custom_target(playscope-update-translations VERBATIM USES_TERMINAL
    COMMAND python3 "${PROJECT_SOURCE_DIR}/translations/catalogs.py" update --lupdate $<TARGET_FILE:Qt6::lupdate>)
