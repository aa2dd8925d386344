# Builds a project of the same shape as ours, adds each kind of wrong-way dependency to it, and sees the build fail.
cmake_minimum_required(VERSION 3.25)

set(source "${WORK}/source")
file(REMOVE_RECURSE "${WORK}")
file(WRITE "${source}/CMakeLists.txt" "cmake_minimum_required(VERSION 3.25)
project(Sample NONE)
include(\"${MODULES}/Dependencies.cmake\")
add_library(Qt6::Core INTERFACE IMPORTED)
foreach(part protocol agent-dll gateway)
    add_subdirectory(\${part})
endforeach()
")
file(WRITE "${source}/protocol/CMakeLists.txt" "add_library(protocol INTERFACE)\n")
file(WRITE "${source}/agent-dll/CMakeLists.txt" "add_library(agent INTERFACE)\n")
set(gateway "add_library(gateway INTERFACE)\ntarget_link_libraries(gateway INTERFACE protocol)\n")
file(WRITE "${source}/gateway/CMakeLists.txt" "${gateway}")

function(write_include file header)
    file(WRITE "${source}/${file}" "#include <vector>\n#include ${header} // a comment\n")
endfunction()

# Sets `status` and `output`.
macro(build)
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${WORK}/build"
                    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
endmacro()

function(expect_success)
    build()
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "The build failed:\n${output}")
    endif()
endfunction()

function(expect_faults)
    build()
    foreach(fault IN LISTS ARGN)
        string(FIND "${output}" "${fault}" at)
        if(status EQUAL 0 OR at EQUAL -1)
            message(FATAL_ERROR "The build should have failed with '${fault}':\n${output}")
        endif()
    endforeach()
    string(REGEX MATCHALL "may not|in a cycle" reported "${output}")
    list(LENGTH reported count)
    if(NOT count EQUAL ARGC)
        message(FATAL_ERROR "There should be ${ARGC} faults:\n${output}")
    endif()
endfunction()

write_include(app/panel.cpp <QWidget>)
write_include(protocol/transport/socket.cpp <boost/asio.hpp>)
write_include(agent-dll/trace/mono/code.cpp \"agent-dll/runtime/mono/mono_api.h\")
write_include(gateway/mcp/session.cpp \"gateway/calls/dispatcher.h\")
write_include(gateway/calls/dispatcher.h \"gateway/targets/target.h\")
write_include(gateway/targets/target.h \"gateway/system/clock.h\")
write_include(tests/any_test.cpp \"gateway/calls/dispatcher.h\")
execute_process(COMMAND "${CMAKE_COMMAND}" -S "${source}" -B "${WORK}/build" -G "${GENERATOR}"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
expect_success()

build()
if(output MATCHES "Checking")
    message(FATAL_ERROR "The check ran again, though nothing had changed:\n${output}")
endif()

# In a file that was there. It fails for as long as the fault is there.
write_include(app/panel.cpp \"gateway/gateway.h\")
expect_faults("app/panel.cpp may not include gateway/gateway.h")
expect_faults("app/panel.cpp may not include gateway/gateway.h")
write_include(app/panel.cpp <QWidget>)
expect_success()

# In new files.
set(faults)
set(added)
foreach(pair
        "protocol/a.h gateway/gateway.h"
        "protocol/b.h boost/asio.hpp"
        "protocol/c.h protocol/transport/channel.h"
        "gateway/a.h QString"
        "gateway/b.h agent-dll/world.h"
        "gateway/c.h ../app/panel.h"
        "gateway/d.h tests/support/sandbox.h"
        "app/a.h agent-dll/world.h"
        "app/b.h resources/demo/player.h"
        "agent-dll/a.h gateway/gateway.h"
        "agent-dll/b.h mobile-agent/gate.h"
        "agent-dll/c.h QtCore/QObject"
        "agent-dll/runtime/a.h agent-dll/engine/engine.h"
        "agent-dll/runtime/mono/a.h agent-dll/runtime/il2cpp/vm.h"
        "agent-dll/values/a.h agent-dll/runtime/mono/mono_api.h"
        "mobile-agent/a.h agent-dll/runtime/il2cpp/il2cpp_api.h"
        "resources/demo/a.h agent-dll/entry.h"
        "tests/double/a.h protocol/json.h")
    string(REGEX MATCH "(.*) (.*)" pair "${pair}")
    write_include("${CMAKE_MATCH_1}" "<${CMAKE_MATCH_2}>")
    list(APPEND added "${source}/${CMAKE_MATCH_1}")
    list(APPEND faults "${CMAKE_MATCH_1} may not include ${CMAKE_MATCH_2}")
endforeach()
expect_faults(${faults})
file(REMOVE ${added})
expect_success()

write_include(gateway/targets/exits.h \"gateway/mcp/session.h\")
expect_faults("gateway/mcp includes gateway/calls" "gateway/calls includes gateway/targets"
              "gateway/targets includes gateway/mcp")
file(REMOVE "${source}/gateway/targets/exits.h")

file(WRITE "${source}/gateway/CMakeLists.txt" "${gateway}
target_link_libraries(gateway INTERFACE $<LINK_ONLY:agent> Qt6::Core)
target_sources(gateway PRIVATE ../app/panel.cpp)
")
expect_faults("gateway may not be built with agent-dll/ (agent)" "gateway may not be built with Qt6::Core"
              "gateway may not be built with app/panel.cpp")
