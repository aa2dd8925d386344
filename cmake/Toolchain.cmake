# Language level, warnings, and the tools that keep builds quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Every include is spelled from the root, so it shows which part it reaches into.
include_directories("${PROJECT_SOURCE_DIR}")

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
                        -ffunction-sections -fdata-sections)
endif()

find_program(PLAYSCOPE_CCACHE ccache)
if(PLAYSCOPE_CCACHE AND CMAKE_HOST_UNIX)
    # With a base directory, two checkouts share their cache entries.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${PLAYSCOPE_CCACHE}")
endif()

if(LINUX)
    add_link_options(LINKER:--gc-sections LINKER:--as-needed)
    find_program(PLAYSCOPE_MOLD mold)
    if(PLAYSCOPE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
