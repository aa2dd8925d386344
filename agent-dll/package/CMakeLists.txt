include(UnityPackage)

string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
if(processor MATCHES "^(arm64|aarch64)$")
    set(processor ARM64)
else()
    set(processor x86_64)
endif()
string(REPLACE Darwin macOS system "${CMAKE_SYSTEM_NAME}")

# The package has the agent of this build, and those of whichever cross builds have been made.
set(crossed)
set(cross_builds)
if(TARGET cross-windows)
    set(cross_builds cross-windows)
    set(built "${PROJECT_BINARY_DIR}/${PLAYSCOPE_LIB_DIR}")
    macro(add_crossed_agent folder platform file)
        list(APPEND crossed "Plugins/Editor/${folder}/${file}=${built}/${platform}/${file}"
             "Plugins/Editor/${folder}/Third Party Notices.md=${built}/${platform}/THIRD-PARTY-NOTICES.md")
    endmacro()
    add_crossed_agent(Windows/x86_64 windows playscope-agent.dll)
    add_crossed_agent(macOS/x86_64 macos-x86_64 libplayscope-agent.dylib)
    add_crossed_agent(macOS/ARM64 macos-arm64 libplayscope-agent.dylib)
endif()

playscope_add_unity_package(playscope-editor-package NAME com.playscope.editor SOURCES .
    FILES "Plugins/Editor/${system}/${processor}/$<TARGET_FILE_NAME:playscope-agent>=$<TARGET_FILE:playscope-agent>"
          "Third Party Notices.md=${PLAYSCOPE_AGENT_NOTICES}"
    OPTIONAL_FILES ${crossed}
    DEPENDS playscope-agent
    AFTER ${cross_builds})

# An installation's copies are stripped, as its other libraries are.
set(plugins "${PLAYSCOPE_SHARE_DIR}/packages/com.playscope.editor/Plugins/Editor")
install(TARGETS playscope-agent DESTINATION "${plugins}/${system}/${processor}")
if(TARGET cross-windows)
    # A file of the same age would pass for up to date.
    install(CODE "file(REMOVE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${plugins}/Windows/x86_64/playscope-agent.dll\")")
    install(FILES "${PROJECT_BINARY_DIR}/cross/windows/installed/${PLAYSCOPE_LIB_DIR}/playscope-agent.dll"
            DESTINATION "${plugins}/Windows/x86_64")
endif()
