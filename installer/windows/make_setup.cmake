# CPack runs this on the staged files, to make the installer. CPack's own NSIS generator makes only a 32-bit one, for
# all users.

find_program(makensis makensis REQUIRED)
set(staged "${CPACK_TEMPORARY_DIRECTORY}")

# The uninstaller removes these by name, so that whatever else is in the folder stays.
file(GLOB_RECURSE paths LIST_DIRECTORIES true RELATIVE "${staged}" "${staged}/*")
list(SORT paths ORDER DESCENDING)
set(removals)
foreach(path IN LISTS paths)
    string(REPLACE / "\\" native "${path}")
    if(IS_DIRECTORY "${staged}/${path}")
        string(APPEND removals "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
set(list "${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh")
file(WRITE "${list}" "${removals}")

set(options)
if(EXISTS "${staged}/bin/playscope-workbench.exe")
    list(APPEND options -DHAS_WORKBENCH)
endif()
if(EXISTS "${staged}/bin/sqlite3.dll")
    list(APPEND options -DNEEDS_VC_RUNTIME)
endif()
set(setup "${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe")
set(CPACK_EXTERNAL_BUILT_PACKAGES "${setup}")
foreach(path staged list setup)
    cmake_path(NATIVE_PATH ${path} ${path})
endforeach()
execute_process(COMMAND "${makensis}" -V2 -WX -INPUTCHARSET UTF8 ${options} "-DVERSION=${CPACK_PACKAGE_VERSION}"
                        "-DSTAGED=${staged}" "-DREMOVALS=${list}" "-DOUTPUT=${setup}"
                        "${CMAKE_CURRENT_LIST_DIR}/playscope.nsi"
                COMMAND_ERROR_IS_FATAL ANY)
