# Every build for Linux compiles these, so that the linter sees them.
if(NOT LINUX)
    return()
endif()

# cmake/Sanitizers.cmake links one of these into each program.
foreach(target playscope_sanitizer_defaults playscope_sanitizer_host_defaults)
    add_library(${target} OBJECT defaults.cpp)
    target_compile_definitions(${target} PRIVATE "PLAYSCOPE_REPORTS=\"${PROJECT_BINARY_DIR}/reports\""
                                                 "PLAYSCOPE_SUPPRESSIONS=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
endforeach()
target_compile_definitions(playscope_sanitizer_host_defaults PRIVATE PLAYSCOPE_HOSTS_RUNTIME)
if(PLAYSCOPE_SANITIZER STREQUAL thread)
    target_compile_definitions(playscope_sanitizer_defaults PRIVATE PLAYSCOPE_UNDER_THREAD_SANITIZER)
endif()

find_library(PLAYSCOPE_MONO_SGEN monosgen-2.0 REQUIRED)
add_executable(playscope_sanitized_mono mono.cpp)
target_link_libraries(playscope_sanitized_mono PRIVATE "${PLAYSCOPE_MONO_SGEN}")
set_target_properties(playscope_sanitized_mono PROPERTIES OUTPUT_NAME mono RUNTIME_OUTPUT_DIRECTORY bin)

# The system's script names the system's `mono` by its path.
file(CONFIGURE OUTPUT bin/csharp @ONLY CONTENT [[#!/bin/sh
exec "@CMAKE_CURRENT_BINARY_DIR@/bin/mono" /usr/lib/mono/4.5/csharp.exe "$@"
]])
file(CHMOD "${CMAKE_CURRENT_BINARY_DIR}/bin/csharp" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
