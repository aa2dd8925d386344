cmake_minimum_required(VERSION 3.25)
project(Playscope VERSION 0.1.0 LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)
include(Layout)
include(CSharp)
include(CTest)

add_subdirectory(protocol)
add_subdirectory(agent-dll)
add_subdirectory(gateway)
add_subdirectory(resources)
add_subdirectory(app)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

install(FILES LICENSE DESTINATION share/doc/playscope)
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME playscope)
set(CPACK_STRIP_FILES ON)
include(CPack)
