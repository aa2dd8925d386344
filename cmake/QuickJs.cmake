# The JavaScript engine as a static library, from Debian 13's source package: Debian 12 has none. Its library for files
# and processes is left out, so a script has no way to them.

include(Downloads)
playscope_unpack_download(quickjs "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/q/quickjs/quickjs_2025.04.26.orig.tar.xz"
                          ec81da5b3249ed648dbc7df4a1654988910e66a118d9b71cb63534216efcfbbe)
find_package(Threads REQUIRED)

add_library(playscope_quickjs STATIC
    "${quickjs}/cutils.c" "${quickjs}/dtoa.c" "${quickjs}/libregexp.c" "${quickjs}/libunicode.c" "${quickjs}/quickjs.c")
# Its folder has a file named VERSION, which would be taken for <version> where letter case does not count.
file(COPY "${quickjs}/quickjs.h" DESTINATION "${PROJECT_BINARY_DIR}/quickjs")
target_include_directories(playscope_quickjs SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/quickjs")
target_compile_definitions(playscope_quickjs PRIVATE _GNU_SOURCE __USE_MINGW_ANSI_STDIO CONFIG_VERSION="2025-04-26")
target_link_libraries(playscope_quickjs PRIVATE Threads::Threads m)
# Scripts spend their time waiting for the game, and -O3 would take minutes over its one large file.
set_target_properties(playscope_quickjs PROPERTIES
    COMPILE_OPTIONS "-O1;-fwrapv;-w"
    COMPILE_WARNING_AS_ERROR OFF
    C_COMPILER_LAUNCHER "${CMAKE_CXX_COMPILER_LAUNCHER}")
playscope_declare_notice(QuickJS LINKED_AS playscope_quickjs FILES "${quickjs}/LICENSE")
