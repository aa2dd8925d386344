# The quick checks of an installation. installer/try_packages.sh has the slow ones, of the packages.

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
find_program(PLAYSCOPE_BASH bash REQUIRED)

add_test(NAME installer_notices_test COMMAND "${CMAKE_COMMAND}" --fresh -G "${CMAKE_GENERATOR}" -S "${here}/unnoticed" -B unnoticed)
set_tests_properties(installer_notices_test PROPERTIES LABELS installer
                     PASS_REGULAR_EXPRESSION "libstranger.so is linked into what we ship")

set(runner)
if(LINUX)
    set(runner xvfb-run --auto-servernum)
    add_test(NAME installer_completion_test COMMAND python3 "${here}/completion_test.py" $<TARGET_FILE:playscope>)
    set_tests_properties(installer_completion_test PROPERTIES LABELS installer)
endif()
add_test(NAME installer_relocation_test
         COMMAND ${runner} "${PLAYSCOPE_BASH}" "${here}/relocation_test.sh" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")
set_tests_properties(installer_relocation_test PROPERTIES LABELS installer)
