# Checks the workflows with conda-forge's actionlint, which Debian lacks. Run it with `cmake -P`.

cmake_minimum_required(VERSION 3.25)
cmake_host_system_information(RESULT machine QUERY OS_NAME OS_PLATFORM)
if(NOT machine STREQUAL "Linux;x86_64")
    message(NOTICE "lint: the workflows are not checked, as the pinned actionlint is for Linux on x86-64")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../cmake/Downloads.cmake")
playscope_unpack_conda_packages(prefix linux-64
    actionlint-1.7.12-h8bc977c_0 1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209)
execute_process(COMMAND "${prefix}/bin/actionlint" WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/.."
                COMMAND_ERROR_IS_FATAL ANY)
