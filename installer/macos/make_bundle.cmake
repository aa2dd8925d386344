# CPack runs this on the staged files, to make an application of them. Contents is the installation's root, so the
# workbench finds bin/, lib/ and share/ from MacOS/ as it does from bin/.

set(bundle "${CPACK_TEMPORARY_DIRECTORY}/Playscope.app")
set(contents "${bundle}/Contents")
file(MAKE_DIRECTORY "${contents}/MacOS")
file(RENAME "${contents}/bin/playscope-workbench" "${contents}/MacOS/playscope-workbench")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/playscope.icns" DESTINATION "${contents}/Resources")
configure_file("${CMAKE_CURRENT_LIST_DIR}/Info.plist.in" "${contents}/Info.plist" @ONLY)

# Signed with no identity, which is the least that arm64 runs. The bundle comes last, as its seal covers the rest.
file(GLOB_RECURSE libraries "${contents}/*.dylib")
foreach(code IN LISTS libraries ITEMS "${contents}/bin/playscope" "${bundle}")
    execute_process(COMMAND codesign --force --sign - "${code}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
