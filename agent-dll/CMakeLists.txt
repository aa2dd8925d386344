find_library(PLAYSCOPE_STATIC_CRYPTO libcrypto.a REQUIRED)

add_library(playscope_agent_core STATIC
    status_board.cpp
    census/census_service.cpp
    census/census_taker.cpp
    census/search.cpp
    census/snapshot.cpp
    engine/binding_table.cpp
    engine/bindings.cpp
    engine/engine.cpp
    link/call.cpp
    link/link_server.cpp
    link/paging.cpp
    pump/frame_hook.cpp
    pump/pump.cpp
    references/reference_codec.cpp
    references/reference_table.cpp
    runtime/mono/invocation_watch.cpp
    runtime/mono/mono_api.cpp
    runtime/mono/mono_runtime.cpp
    runtime/types.cpp
    text/text.cpp
    tools/game_object_tools.cpp
    tools/handlers.cpp
    tools/hierarchy_tool.cpp
    tools/member_tools.cpp
    tools/mutate_tool.cpp
    tools/search_tool.cpp
    tools/status_tool.cpp
    tools/subject.cpp
    values/assign_value.cpp
    values/collection.cpp
    values/decimal.cpp
    values/describe_value.cpp
    values/guard.cpp
    values/item_index.cpp
    values/member_path.cpp
    values/place.cpp
    values/scalar.cpp
    values/slot.cpp
    values/walk.cpp)
target_link_libraries(playscope_agent_core PUBLIC playscope_transport "${PLAYSCOPE_STATIC_CRYPTO}")

# The agent brings its own C++ runtime and keeps it to itself, so neither it nor the game ever binds to the other's.
add_library(playscope-agent MODULE agent.cpp entry.cpp)
target_link_libraries(playscope-agent PRIVATE playscope_agent_core ${CMAKE_DL_LIBS})
target_link_options(playscope-agent PRIVATE -static-libstdc++ -static-libgcc LINKER:-z,defs LINKER:-z,nodelete
                    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(playscope-agent PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
playscope_ship_library(playscope-agent "${PLAYSCOPE_LIB_DIR}")

# The loader relies on a tail call, so it is optimised in every configuration.
add_library(playscope-loader MODULE loader/elf_imports.cpp loader/linux_loader.cpp)
target_compile_options(playscope-loader PRIVATE -O2 -fno-exceptions -fno-rtti)
target_link_libraries(playscope-loader PRIVATE ${CMAKE_DL_LIBS})
target_link_options(playscope-loader PRIVATE -static-libstdc++ -static-libgcc LINKER:-z,defs
                    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
add_dependencies(playscope-loader playscope-agent)
playscope_ship_library(playscope-loader "${PLAYSCOPE_LIB_DIR}")
