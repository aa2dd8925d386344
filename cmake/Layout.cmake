# The build folder has the shape of an installation, and programs find their files relative to
# their own executable, so both work the same way.

set(PLAYSCOPE_BIN_DIR bin)
set(PLAYSCOPE_LIB_DIR lib/playscope)
set(PLAYSCOPE_SHARE_DIR share/playscope)

# Puts a program that users run into bin/.
function(playscope_ship_program target)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${PLAYSCOPE_BIN_DIR}")
    install(TARGETS ${target} RUNTIME DESTINATION "${PLAYSCOPE_BIN_DIR}")
endfunction()

# Puts a shared library into `folder`, given relative to the installation's root.
function(playscope_ship_library target folder)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    install(TARGETS ${target} LIBRARY DESTINATION "${folder}")
endfunction()
