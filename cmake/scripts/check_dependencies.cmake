# cmake -DROOT=<the source tree> -DFOLDER=<where links.txt is> -P check_dependencies.cmake
# Holds every include and link to the table below, which docs/architecture.md explains.
cmake_minimum_required(VERSION 3.25)

set(parts protocol/ agent-dll/ mobile-agent/ gateway/ app/ resources/demo/ tests/)

# The libraries that only some parts may use, as a header or a CMake target starts. Any other is free.
set(libraries Qt Boost OpenSSL fmt spdlog SQLite Mono IL2CPP)
set(library_Qt "Q[A-Z]|[Qq]t")
set(library_Boost "boost/|Boost::")
set(library_OpenSSL "openssl/|OpenSSL::")
set(library_fmt "fmt[/:]")
set(library_spdlog "spdlog[/:]")
set(library_SQLite "sqlite3|SQLite::")
# Nobody has these: the agent finds a runtime's functions by name.
set(library_Mono "mono/")
set(library_IL2CPP "il2cpp-")

# What starts with `path` may use USES, but not BUT unless USES names the very file. The first rule that fits a
# file is its only one.
function(hold_to_the_table)
    set(wire protocol/transport/ protocol/phone/)
    set(mono agent-dll/runtime/mono/)
    set(il2cpp agent-dll/runtime/il2cpp/)
    set(mono_api ${mono}mono_api.h)
    set(il2cpp_api ${il2cpp}il2cpp_api.h)
    set(below_runtime agent-dll/runtime/ agent-dll/os/ agent-dll/text/ agent-dll/clock.h protocol/)

    rule(protocol/transport/ USES protocol/ Boost OpenSSL BUT protocol/phone/)
    rule(protocol/phone/ USES protocol/ Boost OpenSSL)
    rule(protocol/ USES protocol/ BUT ${wire})

    rule(${mono} USES ${below_runtime} BUT ${il2cpp} ${wire})
    rule(${il2cpp} USES ${below_runtime} BUT ${mono} ${wire})
    rule(agent-dll/runtime/ USES ${below_runtime} BUT ${mono} ${il2cpp} ${wire})
    rule(agent-dll/probe/ USES agent-dll/probe/ agent-dll/compiler.h protocol/ BUT ${wire})
    rule(agent-dll/loader/ USES agent-dll/loader/ agent-dll/compiler.h agent-dll/entry.h protocol/ BUT ${wire})
    rule(agent-dll/trace/mono/ USES agent-dll/ protocol/ BUT ${il2cpp})
    rule(agent-dll/trace/il2cpp/ USES agent-dll/ protocol/ BUT ${mono})
    rule(agent-dll/entry.cpp USES agent-dll/ protocol/ BUT ${mono_api} ${il2cpp_api})
    rule(agent-dll/ USES agent-dll/ protocol/ Boost
         BUT ${mono} ${il2cpp} agent-dll/trace/mono/ agent-dll/trace/il2cpp/ protocol/phone/)

    rule(mobile-agent/linked_runtime.cpp USES mobile-agent/ agent-dll/ BUT ${mono})
    rule(mobile-agent/ USES mobile-agent/ agent-dll/ protocol/ OpenSSL BUT ${mono_api} ${il2cpp_api})

    rule(gateway/ USES gateway/ protocol/ Boost OpenSSL fmt spdlog SQLite)
    rule(app/ USES app/ protocol/ protocol/phone/terms.h Qt BUT ${wire})

    rule(resources/demo/ USES resources/demo/ Qt)
    rule(tests/double/ USES tests/double/)

    forbid_cycles(gateway/)
endfunction()

function(pattern_of result)
    set(choices)
    foreach(name IN LISTS ARGN)
        if(name IN_LIST libraries)
            list(APPEND choices "${library_${name}}")
        else()
            list(APPEND choices "${name}")
        endif()
    endforeach()
    list(JOIN choices "|" choices)
    set(${result} "^(${choices})" PARENT_SCOPE)
endfunction()

function(report text)
    set_property(GLOBAL APPEND_STRING PROPERTY faults "  ${text}\n")
endfunction()

function(includes_of file result)
    file(STRINGS "${ROOT}/${file}" names REGEX "^[ \t]*#[ \t]*include[ \t]*[<\"]" ENCODING UTF-8)
    list(TRANSFORM names REPLACE "^[^<\"]*[<\"]([^>\"]*).*" "\\1")
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

# Takes what it has judged out of the caller's `files` and `links`.
function(rule path)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;BUT")
    pattern_of(guarded ${parts} ${libraries})
    pattern_of(allowed ${ARG_USES})
    # A path that climbs could lead anywhere.
    pattern_of(denied ${ARG_BUT} ".*\\.\\./")

    set(own ${files} ${links})
    list(FILTER own INCLUDE REGEX "^${path}")
    foreach(item IN LISTS own)
        if(item MATCHES "^(.*)\\|(.*)\\|(.*)$")
            set(subject "${CMAKE_MATCH_1}: the target ${CMAKE_MATCH_2} may not be built with")
            set(used "${CMAKE_MATCH_3}")
        else()
            set(subject "${item} may not include")
            includes_of("${item}" used)
        endif()
        list(REMOVE_ITEM used ${ARG_USES})
        foreach(name IN LISTS used)
            if(name MATCHES "${denied}" OR (name MATCHES "${guarded}" AND NOT name MATCHES "${allowed}"))
                report("${subject} ${name}")
            endif()
        endforeach()
    endforeach()

    foreach(rest files links)
        list(FILTER ${rest} EXCLUDE REGEX "^${path}")
        set(${rest} "${${rest}}" PARENT_SCOPE)
    endforeach()
endfunction()

# No folder of `part` may include itself by way of others.
function(forbid_cycles part)
    file(GLOB sources RELATIVE "${ROOT}" "${ROOT}/${part}*/*.h" "${ROOT}/${part}*/*.cpp")
    set(edges)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        includes_of("${source}" used)
        list(FILTER used INCLUDE REGEX "^${part}.*/")
        list(FILTER used EXCLUDE REGEX "^${folder}/")
        list(TRANSFORM used REPLACE "^(.*)/.*" "${folder} includes \\1")
        list(APPEND edges ${used})
    endforeach()
    list(REMOVE_DUPLICATES edges)

    # An edge is on no cycle if none leads to its start, or none from its end. Only cycles outlast the pruning.
    while(NOT edges STREQUAL before)
        set(before "${edges}")
        foreach(edge IN LISTS before)
            string(REGEX MATCH "^(.*) includes (.*)$" edge "${edge}")
            set(start "${CMAKE_MATCH_1}")
            set(end "${CMAKE_MATCH_2}")
            if(NOT ";${edges};" MATCHES " ${start};" OR NOT ";${edges};" MATCHES ";${end} ")
                list(REMOVE_ITEM edges "${edge}")
            endif()
        endforeach()
        if(NOT edges)
            break()
        endif()
    endwhile()
    foreach(edge IN LISTS edges)
        report("${edge}, in a cycle")
    endforeach()
endfunction()

set(patterns ${parts})
list(TRANSFORM patterns REPLACE "(.+)" "${ROOT}/\\1*")
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${ROOT}" ${patterns})
set(files ${entries})
list(FILTER files INCLUDE REGEX "\\.(c|cpp|h|mm)$")
file(STRINGS "${FOLDER}/links.txt" links ENCODING UTF-8)

hold_to_the_table()

get_property(faults GLOBAL PROPERTY faults)
if(faults)
    message(FATAL_ERROR "Dependencies that go the wrong way:\n${faults}"
                        "docs/architecture.md says what each part may use, and why.")
endif()

# A folder's time changes when it gets a new file.
set(read ${files})
foreach(entry IN LISTS entries parts)
    if(IS_DIRECTORY "${ROOT}/${entry}")
        list(APPEND read "${entry}")
    endif()
endforeach()
list(TRANSFORM read PREPEND "${ROOT}/")
list(PREPEND read "${FOLDER}/checked:")
list(TRANSFORM read REPLACE "([ #])" "\\\\\\1")
list(JOIN read " " read)
file(WRITE "${FOLDER}/checked.d" "${read}\n")
file(TOUCH "${FOLDER}/checked")
