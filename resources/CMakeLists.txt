if(LINUX)
    add_subdirectory(demo)
endif()
add_subdirectory(extensions)
