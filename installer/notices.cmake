# The libraries that come from the system, from vcpkg or with the compiler. See cmake/Notices.cmake.

playscope_declare_notice(Boost LINKED_AS "Boost::.*" DEBIAN libboost1.81-dev PORT boost-headers
                         FROM "License: BSL-1.0\n ")
playscope_declare_notice(CLI11 LINKED_AS CLI11::CLI11 DEBIAN libcli11-dev PORT cli11)
playscope_declare_notice(fmt LINKED_AS fmt::fmt DEBIAN libfmt-dev PORT fmt)
playscope_declare_notice("JSON for Modern C++" LINKED_AS "nlohmann_json::.*" DEBIAN nlohmann-json3-dev
                         PORT nlohmann-json)
if(NOT TARGET playscope_mpack)
    playscope_declare_notice(libmpack LINKED_AS "libmpack\\..*" DEBIAN libmpack-dev)
endif()
playscope_declare_notice(LibYAML LINKED_AS "libyaml\\..*|yaml|playscope_yaml" DEBIAN libyaml-dev PORT libyaml)
playscope_declare_notice(MiniZip LINKED_AS "libminizip\\..*|MINIZIP::.*|playscope_minizip" DEBIAN libminizip-dev
                         PORT minizip)
playscope_declare_notice(Mono LINKED_AS "libmono-native\\..*" DEBIAN mono-runtime-common)
playscope_declare_notice(NUnit LINKED_AS "nunit\\.framework\\.dll" DEBIAN libnunit-framework2.6.3-cil)
playscope_declare_notice(OpenSSL LINKED_AS "OpenSSL::.*|lib(ssl|crypto)\\.a" DEBIAN libssl-dev PORT openssl)
playscope_declare_notice(Qt LINKED_AS "Qt6?::.*" DEBIAN libqt6core6 PORT qtbase)
playscope_declare_notice(QtKeychain LINKED_AS "qt6keychain|Qt6Keychain::.*" DEBIAN libqt6keychain1 PORT qtkeychain-qt6)
playscope_declare_notice(RE2 LINKED_AS "libre2\\..*|re2::re2|playscope_re2" DEBIAN libre2-dev PORT re2)
playscope_declare_notice(spdlog LINKED_AS spdlog::spdlog DEBIAN libspdlog-dev PORT spdlog)
playscope_declare_notice(SQLite LINKED_AS "SQLite3?::SQLite3" DEBIAN libsqlite3-dev PORT sqlite3)
playscope_declare_notice(stb LINKED_AS "playscope_stb|stb::headers" DEBIAN libstb-dev PORT stb)
playscope_declare_notice(tl::expected LINKED_AS tl::expected DEBIAN libexpected-dev PORT tl-expected)
playscope_declare_notice("toml++" LINKED_AS "tomlplusplus::.*" DEBIAN libtomlplusplus-dev PORT tomlplusplus)
playscope_declare_notice(zlib LINKED_AS ZLIB::ZLIB DEBIAN zlib1g-dev PORT zlib)

# The compiler's own libraries are linked in with no mention.
set(runtimes)
list(GET CMAKE_CXX_COMPILER 0 compiler)
cmake_path(GET compiler PARENT_PATH compiler_bin)
if(LINUX OR MINGW)
    playscope_declare_notice("GCC's runtime libraries" LINKED_AS libgcc DEBIAN libgcc-s1
                             FILES "${compiler_bin}/../share/licenses/gcc-libs/*")
    list(APPEND runtimes libgcc)
endif()
if(MINGW)
    playscope_declare_notice(MinGW-w64 LINKED_AS libmingw32 DEBIAN mingw-w64-common
                             FILES "${compiler_bin}/../share/licenses/crt/*"
                                   "${compiler_bin}/../share/licenses/*winpthread*/COPYING")
    list(APPEND runtimes libmingw32)
elseif(PLAYSCOPE_ZIG)
    playscope_declare_notice("LLVM's and Zig's runtime libraries" LINKED_AS libcxx
                             FILES "${compiler_bin}/../lib/zig/libcxx/LICENSE.TXT"
                                   "${compiler_bin}/../info/licenses/zig-source/LICENSE")
    list(APPEND runtimes libcxx)
endif()

# vcpkg links statically, so what its ports depend on is in the programs too.
set(ports)
if(VCPKG_TOOLCHAIN)
    file(GLOB texts "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright")
    list(TRANSFORM texts REPLACE ".*/([^/]+)/copyright" "\\1" OUTPUT_VARIABLE ports)
    list(FILTER ports EXCLUDE REGEX "^(boost|vcpkg)-")
    list(TRANSFORM ports PREPEND "vcpkg:")
    foreach(port IN LISTS ports)
        string(SUBSTRING ${port} 6 -1 name)
        playscope_declare_notice("${name}, from vcpkg" LINKED_AS ${port} PORT ${name})
    endforeach()
endif()
