# The build folder has the shape of an installation, and programs find their files relative to
# their own executable, so both work the same way.

set(PLAYSCOPE_BIN_DIR bin)
set(PLAYSCOPE_LIB_DIR lib/playscope)
set(PLAYSCOPE_SHARE_DIR share/playscope)

# An agent's notices go wherever it goes. installer/ writes them.
set(PLAYSCOPE_AGENT_NOTICES "${PROJECT_BINARY_DIR}/${PLAYSCOPE_LIB_DIR}/THIRD-PARTY-NOTICES.md")
set(PLAYSCOPE_MOBILE_NOTICES "${PROJECT_BINARY_DIR}/mobile-agent/THIRD-PARTY-NOTICES.md")

# Puts a program that users run into bin/.
function(playscope_ship_program target)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${PLAYSCOPE_BIN_DIR}")
    install(TARGETS ${target} RUNTIME DESTINATION "${PLAYSCOPE_BIN_DIR}")
    set_property(GLOBAL APPEND PROPERTY PLAYSCOPE_SHIPPED_TARGETS ${target})
endfunction()

# Puts a shared library, or a program that only we run, into `folder`, given relative to the installation's root.
function(playscope_ship_library target folder)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}"
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    install(TARGETS ${target} DESTINATION "${folder}" COMPONENT libraries)
    set_property(GLOBAL APPEND PROPERTY PLAYSCOPE_SHIPPED_TARGETS ${target})
endfunction()
