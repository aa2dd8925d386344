if(NOT CMAKE_CROSSCOMPILING)
    include(UnityPackage)
    add_executable(playscope-link-xml link_xml.cpp "${PROJECT_SOURCE_DIR}/agent-dll/engine/binding_table.cpp"
                   "${PROJECT_SOURCE_DIR}/agent-dll/ui/ui_table.cpp")
    set(link_xml "${CMAKE_CURRENT_BINARY_DIR}/link.xml")
    add_custom_command(OUTPUT "${link_xml}" COMMAND playscope-link-xml "${link_xml}" DEPENDS playscope-link-xml VERBATIM)
    add_custom_target(playscope-player-link-xml DEPENDS "${link_xml}")

    set(built "${PROJECT_BINARY_DIR}/${PLAYSCOPE_LIB_DIR}")
    playscope_add_unity_package(playscope-player-package NAME com.playscope.player SOURCES package
        FILES "Editor/link.xml=${link_xml}" "Third Party Notices.md=${PLAYSCOPE_MOBILE_NOTICES}"
        OPTIONAL_FILES "Plugins/Android/playscope-mobile.aar=${built}/android/playscope-mobile.aar"
                       "Plugins/iOS/libplayscope-mobile.a=${built}/ios/libplayscope-mobile.a"
        DEPENDS playscope-player-link-xml)
endif()

# The library for Linux is Android's in all but its C library. Only the tests use it.
if(NOT ANDROID AND NOT IOS AND NOT (LINUX AND BUILD_TESTING))
    return()
endif()

find_package(OpenSSL 3 REQUIRED)
find_library(PLAYSCOPE_STATIC_SSL libssl.a HINTS "${OPENSSL_ROOT_DIR}/lib" REQUIRED)
find_library(PLAYSCOPE_STATIC_CRYPTO libcrypto.a HINTS "${OPENSSL_ROOT_DIR}/lib" REQUIRED)

add_library(playscope_mobile_shell STATIC
    gate.cpp paired_computers.cpp pairing_code.cpp "${PROJECT_SOURCE_DIR}/agent-dll/agent.cpp")
target_link_libraries(playscope_mobile_shell PRIVATE playscope_phone_link
    PUBLIC playscope_agent_core "${PLAYSCOPE_STATIC_SSL}" "${PLAYSCOPE_STATIC_CRYPTO}" ${CMAKE_DL_LIBS})
target_include_directories(playscope_mobile_shell SYSTEM PUBLIC "${OPENSSL_INCLUDE_DIR}")
playscope_compile_by_folder(playscope_mobile_shell)
add_library(playscope_mobile_entry OBJECT entry.cpp)
target_link_libraries(playscope_mobile_entry PUBLIC playscope_mobile_shell)

set(output "${PROJECT_BINARY_DIR}/${PLAYSCOPE_LIB_DIR}")
if(IOS)
    add_library(playscope_mobile_table OBJECT linked_runtime.cpp)
    target_link_libraries(playscope_mobile_table PRIVATE playscope_agent_core)
    # All is linked into one object that shows only the entry points, so the game may have an OpenSSL of its own.
    set(parts $<TARGET_OBJECTS:playscope_mobile_entry> $<TARGET_OBJECTS:playscope_mobile_table>)
    set(libraries playscope_mobile_shell playscope_agent_core playscope_probe playscope_transport playscope_protocol)
    list(TRANSFORM libraries REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE archives)
    add_custom_command(OUTPUT "${output}/libplayscope-mobile.a"
        COMMAND xcrun --sdk iphoneos clang -target arm64-apple-ios${CMAKE_OSX_DEPLOYMENT_TARGET} -r -nostdlib
                "-Wl,-exported_symbol,_playscope_mobile_*" -o playscope-mobile.o ${parts} ${archives}
                "${PLAYSCOPE_STATIC_SSL}" "${PLAYSCOPE_STATIC_CRYPTO}"
        COMMAND xcrun libtool -static -o "${output}/libplayscope-mobile.a" playscope-mobile.o
        DEPENDS playscope_mobile_entry playscope_mobile_table ${parts} ${libraries}
        COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(playscope-mobile ALL DEPENDS "${output}/libplayscope-mobile.a")
    return()
endif()

add_library(playscope-mobile MODULE loaded_runtime.cpp)
target_link_libraries(playscope-mobile PRIVATE playscope_mobile_entry)
# A phone's pages may have 16 KiB.
target_link_options(playscope-mobile PRIVATE LINKER:-z,defs LINKER:-z,nodelete LINKER:-z,max-page-size=16384
                    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
if(NOT ANDROID)
    target_link_options(playscope-mobile PRIVATE -static-libstdc++ -static-libgcc)
    return()
endif()

add_custom_command(OUTPUT "${output}/playscope-mobile.aar"
    COMMAND "${CMAKE_COMMAND}" "-DLIBRARY=$<TARGET_FILE:playscope-mobile>" "-DSTRIP=${CMAKE_STRIP}"
            "-DOUTPUT=${output}/playscope-mobile.aar" -P "${CMAKE_CURRENT_SOURCE_DIR}/android/make_archive.cmake"
    DEPENDS playscope-mobile android/make_archive.cmake android/AndroidManifest.xml
    VERBATIM)
add_custom_target(playscope-android-archive ALL DEPENDS "${output}/playscope-mobile.aar")
