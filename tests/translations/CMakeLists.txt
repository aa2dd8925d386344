find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

add_test(NAME translations_complete
         COMMAND python3 "${PROJECT_SOURCE_DIR}/translations/catalogs.py" check --lupdate $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME translations_check_test
         COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/check_test.py" $<TARGET_FILE:Qt6::lupdate>)
set_tests_properties(translations_complete translations_check_test PROPERTIES LABELS workbench)

playscope_add_test(translations_window_test SOURCES language_test.cpp LIBRARIES playscope_test_workbench
                   NEEDS playscope playscope-loader playscope-demo playscope-workbench LABELS workbench DISPLAY)
