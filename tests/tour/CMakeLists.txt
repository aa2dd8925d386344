add_library(playscope_test_desk STATIC desk.cpp)
target_link_libraries(playscope_test_desk PUBLIC playscope_test_workbench)
target_compile_options(playscope_test_desk PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set(programs playscope playscope-loader playscope-demo playscope-editor-package)

playscope_add_test(workbench_tour_test SOURCES tour_test.cpp flaws.cpp LIBRARIES playscope_test_desk
                   NEEDS ${programs} LABELS workbench DISPLAY)
