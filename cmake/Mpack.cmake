# libmpack as a static library, from Debian's source package, where the system has none. Nor has vcpkg.

include(Downloads)
playscope_unpack_download(mpack "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/libm/libmpack/libmpack_1.0.5.orig.tar.gz"
                          4ce91395d81ccea97d3ad4cb962f8540d166e59d3e2ddce8a22979b49f108956)

# Its one header is its parts in a row.
set(header)
foreach(part core conv object rpc)
    file(READ "${mpack}/src/${part}.h" text)
    string(REGEX REPLACE "#include \"[a-z]+\\.h\"" "" text "${text}")
    string(APPEND header "${text}")
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/include/mpack.h" CONTENT "@header@" @ONLY)

add_library(playscope_mpack STATIC "${mpack}/src/mpack.c")
target_include_directories(playscope_mpack SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
target_compile_options(playscope_mpack PRIVATE -w)
set(PLAYSCOPE_MPACK_LIBRARY playscope_mpack)
playscope_declare_notice(libmpack LINKED_AS playscope_mpack FILES "${mpack}/LICENSE-MIT")
