# Must fail to configure: its program gets a library with no notice, by way of one of its own.
cmake_minimum_required(VERSION 3.25)
project(Unnoticed LANGUAGES NONE)
include(../../../cmake/Notices.cmake)

playscope_declare_notice(Known LINKED_AS Known::Known FILES "${CMAKE_CURRENT_LIST_FILE}")
add_library(part INTERFACE)
target_link_libraries(part INTERFACE Known::Known $<LINK_ONLY:/usr/lib/libstranger.so>)
add_library(program INTERFACE)
target_link_libraries(program INTERFACE part)
playscope_write_notices("${PROJECT_BINARY_DIR}/notices.md" program)
