if(LINUX)
    find_library(PLAYSCOPE_STATIC_CRYPTO libcrypto.a REQUIRED)
endif()

add_library(playscope_agent_core STATIC
    census/census_service.cpp
    census/census_taker.cpp
    census/path_finder.cpp
    census/ranking.cpp
    census/search.cpp
    census/snapshot.cpp
    changes/change_log.cpp
    changes/reversals.cpp
    changes/stable_address.cpp
    changes/undo_step.cpp
    changes/whereabouts.cpp
    crash_trail.cpp
    engine/binding_table.cpp
    engine/bindings.cpp
    engine/component_reader.cpp
    engine/engine.cpp
    engine/fallback_table.cpp
    engine/internal_calls.cpp
    engine/result_list.cpp
    engine/survey.cpp
    frame_hook.cpp
    heap/heap_walk.cpp
    heap/object_set.cpp
    heap/reference_plans.cpp
    heap/scans.cpp
    invoke/method_call.cpp
    link/call.cpp
    link/call_group.cpp
    link/step_outcomes.cpp
    link_server.cpp
    logs/log_buffer.cpp
    logs/log_tap.cpp
    pump/frame_driver.cpp
    pump/pump.cpp
    references/metadata_table.cpp
    references/reference_codec.cpp
    references/reference_table.cpp
    runtime/il2cpp/il2cpp_metadata.cpp
    runtime/il2cpp/il2cpp_runtime.cpp
    runtime/il2cpp/vm.cpp
    runtime/mono/late_start.cpp
    runtime/mono/mono_api.cpp
    runtime/mono/mono_metadata.cpp
    runtime/mono/mono_runtime.cpp
    runtime/mono/runtime_events.cpp
    runtime/types.cpp
    status_board.cpp
    text/name_list.cpp
    text/text.cpp
    tools/capabilities_tool.cpp
    tools/change_tools.cpp
    tools/engine_changes.cpp
    tools/flatten_tool.cpp
    tools/game_object_tools.cpp
    tools/graph_tool.cpp
    tools/handler_tables.cpp
    tools/handlers.cpp
    tools/hierarchy_tool.cpp
    tools/invoke_tool.cpp
    tools/log_tool.cpp
    tools/member_tools.cpp
    tools/mutate_tools.cpp
    tools/probe_tools.cpp
    tools/run_method_tool.cpp
    tools/scan_tools.cpp
    tools/scene_tool.cpp
    tools/search_tool.cpp
    tools/status_tool.cpp
    tools/subject.cpp
    tools/type_tools.cpp
    tools/watch_tools.cpp
    tools/write_tool.cpp
    type_index/type_index.cpp
    type_index/type_index_service.cpp
    values/assign_value.cpp
    values/call_guard.cpp
    values/collection.cpp
    values/describe_value.cpp
    values/engine_value.cpp
    values/fingerprint.cpp
    values/guard.cpp
    values/item_index.cpp
    values/member_path.cpp
    values/place.cpp
    values/scalar.cpp
    values/slot.cpp
    values/walk.cpp
    watches/condition.cpp
    watches/member_probe.cpp
    watches/watches.cpp
    world.cpp)
target_link_libraries(playscope_agent_core PUBLIC playscope_transport ${PLAYSCOPE_STATIC_CRYPTO})
playscope_compile_by_folder(playscope_agent_core)
add_subdirectory(editor)
add_subdirectory(os)
add_subdirectory(probe)
add_subdirectory(script)
add_subdirectory(scenarios)
add_subdirectory(trace)
add_subdirectory(ui)

# A phone has the core in mobile-agent/, and no loader.
if(ANDROID OR IOS)
    return()
endif()

# The agent brings its own C++ runtime and keeps it to itself, so neither it nor the game ever binds to the other's.
add_library(playscope-agent MODULE agent.cpp editor_entry.cpp entry.cpp)
target_link_libraries(playscope-agent PRIVATE playscope_agent_core ${CMAKE_DL_LIBS})
if(LINUX)
    target_link_options(playscope-agent PRIVATE -static-libstdc++ -static-libgcc LINKER:-z,defs LINKER:-z,nodelete
                        "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    set_target_properties(playscope-agent PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
playscope_ship_library(playscope-agent "${PLAYSCOPE_LIB_DIR}")

add_subdirectory(loader)
add_subdirectory(package)
