find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
if(NOT PLAYSCOPE_MPACK_LIBRARY)
    find_library(PLAYSCOPE_MPACK_LIBRARY mpack REQUIRED)
endif()
if(NOT PLAYSCOPE_MINIZIP_LIBRARY)
    find_library(PLAYSCOPE_MINIZIP_LIBRARY minizip REQUIRED)
endif()

add_library(playscope_gateway STATIC
    access/approvals.cpp
    access/approved_calls.cpp
    access/policy.cpp
    access/tokens.cpp
    admin/admin_server.cpp
    admin/audit_feed.cpp
    admin/audit_requests.cpp
    admin/bundle_requests.cpp
    admin/client_requests.cpp
    admin/live_view.cpp
    admin/permission_requests.cpp
    admin/settings_changes.cpp
    admin/token_requests.cpp
    audit/audit_entry.cpp
    audit/audit_export.cpp
    audit/audit_log.cpp
    audit/audit_retention.cpp
    audit/audit_store.cpp
    audit/audit_summary.cpp
    bundle/archive.cpp
    bundle/gathering.cpp
    bundle/player_log.cpp
    bundle/redaction.cpp
    bytes/byte_formats.cpp
    bytes/decode_tool.cpp
    bytes/message_pack.cpp
    calls/agent_request.cpp
    calls/batch.cpp
    calls/call_journal.cpp
    calls/call_permissions.cpp
    calls/clients.cpp
    calls/dispatcher.cpp
    calls/frame_group.cpp
    calls/gateway_tools.cpp
    calls/handler_tables.cpp
    calls/reply_room.cpp
    calls/routing.cpp
    doctor/discovery.cpp
    doctor/doctor.cpp
    doctor/phone_doctor.cpp
    doctor/project_doctor.cpp
    edits/automatic_edits.cpp
    edits/edit_set_tools.cpp
    edits/edit_sets.cpp
    gateway.cpp
    mcp/http_endpoint.cpp
    mcp/http_gate.cpp
    mcp/http_request.cpp
    mcp/json_rpc.cpp
    mcp/mcp_session.cpp
    mcp/mcp_session_tasks.cpp
    mcp/results.cpp
    mcp/revisions.cpp
    mcp/tasks.cpp
    mcp/tool_list.cpp
    net/http_server.cpp
    net/tls_context.cpp
    overview/overview_tools.cpp
    requests/replay.cpp
    requests/request_tools.cpp
    snapshots/snapshot_store.cpp
    snapshots/snapshot_tools.cpp
    system/base64.cpp
    system/database.cpp
    system/edited_json.cpp
    system/heap.cpp
    system/log.cpp
    system/output_file.cpp
    system/stored_file.cpp
    system/stored_members.cpp
    system/text.cpp
    system/worker.cpp
    system/yaml_text.cpp
    targets/exit_log.cpp
    targets/progress.cpp
    targets/target.cpp
    targets/target_registry.cpp)
target_link_libraries(playscope_gateway
    PUBLIC playscope_transport fmt::fmt
    PRIVATE OpenSSL::SSL OpenSSL::Crypto spdlog::spdlog SQLite::SQLite3 "${PLAYSCOPE_MINIZIP_LIBRARY}" ZLIB::ZLIB
            "${PLAYSCOPE_MPACK_LIBRARY}")
add_subdirectory(editor)
add_subdirectory(extensions)
add_subdirectory(games)
add_subdirectory(journal)
add_subdirectory(loading)
add_subdirectory(oauth)
add_subdirectory(phones)
add_subdirectory(projects)
add_subdirectory(packages)
add_subdirectory(profiler)
add_subdirectory(remote)
add_subdirectory(screen)
add_subdirectory(script)
add_subdirectory(scenarios)
add_subdirectory(setup)
add_subdirectory(traces)
add_subdirectory(verdicts)

add_executable(playscope
    cli/audit_command.cpp
    cli/bundle_command.cpp
    cli/clients_command.cpp
    cli/command.cpp
    cli/completion.cpp
    cli/doctor_command.cpp
    cli/gateway_commands.cpp
    cli/gateway_link.cpp
    cli/json_file.cpp
    cli/loading_commands.cpp
    cli/main.cpp
    cli/output.cpp
    cli/package_commands.cpp
    cli/permission_commands.cpp
    cli/phone_commands.cpp
    cli/project_commands.cpp
    cli/profile_commands.cpp
    cli/remote_commands.cpp
    cli/scenario_commands.cpp
    cli/setup_commands.cpp
    cli/stdio_command.cpp
    cli/targets_command.cpp
    cli/token_commands.cpp
    cli/tools_command.cpp)
# These files must be optimised too: the linker takes their copies of inline functions for the whole gateway.
target_link_libraries(playscope PRIVATE playscope_gateway CLI11::CLI11)
playscope_compile_by_folder(playscope_gateway playscope)
playscope_ship_program(playscope)

if(WIN32)
    enable_language(RC)
    target_sources(playscope_gateway PRIVATE system/process_windows.cpp)
    target_sources(playscope PRIVATE cli/playscope.rc)
    set_source_files_properties(cli/playscope.rc PROPERTIES OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/cli/playscope.manifest")
else()
    target_sources(playscope_gateway PRIVATE system/process_posix.cpp)
endif()
