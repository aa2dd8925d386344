# Fails unless each library under CPACK_TEMPORARY_DIRECTORY has its licence text there. See cmake/Notices.cmake.

file(GLOB_RECURSE pages "${CPACK_TEMPORARY_DIRECTORY}/THIRD-PARTY-NOTICES.md"
     "${CPACK_TEMPORARY_DIRECTORY}/Third Party Notices.md")
if(NOT pages)
    message(FATAL_ERROR "${CPACK_TEMPORARY_DIRECTORY} has no third-party notices.")
endif()
foreach(page IN LISTS pages)
    file(STRINGS "${page}" missing REGEX "^MISSING LICENCE TEXT")
    if(missing)
        message(FATAL_ERROR "${page}: ${missing}. Install the package that installer/notices.cmake names for it.")
    endif()
endforeach()
