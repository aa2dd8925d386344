# What every Windows build needs, and where one with MinGW on Debian gets its libraries.

add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
set(CMAKE_SHARED_LIBRARY_PREFIX "")
set(CMAKE_SHARED_MODULE_PREFIX "")
if(NOT MINGW)
    return()
endif()

add_compile_options(-Wa,-mbig-obj)
# No program or library needs the compiler's own DLLs.
add_link_options(-static LINKER:--gc-sections)
include(QuickGcc)

if(NOT CMAKE_CROSSCOMPILING)
    return()
endif()
include(Downloads)

playscope_borrow_headers(fmt fmt::fmt fmt)
playscope_borrow_headers(spdlog spdlog::spdlog spdlog)
playscope_borrow_headers(stb stb::headers stb)
target_link_libraries(spdlog::spdlog INTERFACE fmt::fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(ZLIB_USE_STATIC_LIBS ON)

include(Mpack)

playscope_unpack_download(minizip "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/m/minizip/minizip_1.1.orig.tar.xz"
                          7d8da446d3b6799e7851f077a66551a46b80fc3de708549e79dbd3e49e842ba1)
file(CREATE_LINK "${minizip}" "${PROJECT_BINARY_DIR}/include/minizip" SYMBOLIC)
add_library(playscope_minizip STATIC "${minizip}/ioapi.c" "${minizip}/zip.c")
target_compile_options(playscope_minizip PRIVATE -w -DNOCRYPT)
set(PLAYSCOPE_MINIZIP_LIBRARY playscope_minizip)

include(Re2)
set(PLAYSCOPE_RE2_LIBRARY playscope_re2)
playscope_unpack_download(yaml "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/liby/libyaml/libyaml_0.2.5.orig.tar.gz"
                          fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e)
add_library(playscope_yaml STATIC
    "${yaml}/src/api.c" "${yaml}/src/loader.c" "${yaml}/src/parser.c" "${yaml}/src/reader.c" "${yaml}/src/scanner.c")
target_include_directories(playscope_yaml SYSTEM PUBLIC "${yaml}/include")
target_compile_definitions(playscope_yaml PUBLIC YAML_DECLARE_STATIC
    PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")
target_compile_options(playscope_yaml PRIVATE -w)
set(PLAYSCOPE_YAML_LIBRARY playscope_yaml)

# Takes these DLLs of a conda-forge package, which MSVC built, into bin/, with their headers.
function(playscope_use_conda_package name version sha256)
    playscope_unpack_download(parts "${PLAYSCOPE_CONDA_FORGE}/win-64/${name}-${version}.conda" ${sha256})
    set(folder "${PROJECT_BINARY_DIR}/conda/${name}")
    if(NOT EXISTS "${folder}/${version}")
        file(REMOVE_RECURSE "${folder}")
        list(FILTER parts INCLUDE REGEX "\\.tar\\.zst$")
        foreach(part IN LISTS parts)
            file(ARCHIVE_EXTRACT INPUT "${part}" DESTINATION "${folder}")
        endforeach()
        file(TOUCH "${folder}/${version}")
    endif()
    foreach(library IN LISTS ARGN)
        string(REGEX MATCH "^(.+)=(.+)$" library "${library}")
        set(file "${folder}/Library/bin/${CMAKE_MATCH_2}")
        # MinGW links to a DLL itself, with no import library.
        add_library(${CMAKE_MATCH_1} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(${CMAKE_MATCH_1} PROPERTIES
            IMPORTED_LOCATION "${file}" INTERFACE_INCLUDE_DIRECTORIES "${folder}/Library/include")
        file(COPY "${file}" DESTINATION "${PROJECT_BINARY_DIR}/${PLAYSCOPE_BIN_DIR}")
        install(FILES "${file}" DESTINATION "${PLAYSCOPE_BIN_DIR}")
    endforeach()
endfunction()

playscope_use_conda_package(openssl 3.6.4-hf411b9b_0 9dddb559ba49744d5d94092d8d13cb0567f5c3b3f439f3acf28433d1f4256acc
                            OpenSSL::Crypto=libcrypto-3-x64.dll OpenSSL::SSL=libssl-3-x64.dll)
playscope_use_conda_package(libsqlite 3.53.4-hf5d6505_1 0a45d7c0f20146fff787a106f8fa187872e309c70975ff8f0936e188914c26ad
                            SQLite::SQLite3=sqlite3.dll)
get_target_property(OPENSSL_INCLUDE_DIR OpenSSL::SSL INTERFACE_INCLUDE_DIRECTORIES)
playscope_provide_package(OpenSSL)
playscope_provide_package(SQLite3)
