# Zydis's decoder as a static library, from Debian's source packages: Debian itself ships only a shared one, for Linux.

include(Downloads)
playscope_unpack_download(zydis "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/z/zydis/zydis_4.0.0.orig.tar.gz"
                          e990107f80c62afc1deb51de230023a1098db801b8ea6bf483e296d45459e234)
playscope_unpack_download(zycore "${PLAYSCOPE_DEBIAN_MIRROR}/pool/main/z/zycore-c/zycore-c_1.4.1.orig.tar.gz"
                          01d330cffa41c6d0d039e37f4b60db76680ce291aa713d2649c3746e5043e693)

add_library(playscope_zydis STATIC
    "${zydis}/src/Decoder.c" "${zydis}/src/DecoderData.c" "${zydis}/src/Register.c" "${zydis}/src/SharedData.c")
target_include_directories(playscope_zydis SYSTEM PUBLIC "${zydis}/include" "${zycore}/include" PRIVATE "${zydis}/src")
# Games are built for processors without AVX-512, whose tables are half of the library.
target_compile_definitions(playscope_zydis PUBLIC
    ZYDIS_STATIC_BUILD ZYCORE_STATIC_BUILD ZYDIS_DISABLE_AVX512 ZYDIS_DISABLE_KNC)
set_target_properties(playscope_zydis PROPERTIES
    COMPILE_OPTIONS "$<$<NOT:$<C_COMPILER_ID:MSVC>>:-Os;-ffunction-sections;-fdata-sections>"
    COMPILE_WARNING_AS_ERROR OFF
    C_COMPILER_LAUNCHER "${CMAKE_CXX_COMPILER_LAUNCHER}"
    C_VISIBILITY_PRESET hidden)
playscope_declare_notice("Zydis and Zycore" LINKED_AS playscope_zydis FILES "${zydis}/LICENSE" "${zycore}/LICENSE")
