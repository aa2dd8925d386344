# A cross build has only the programs that the tests run under Wine or qemu: the double, and each suite's guest/.
if(CMAKE_CROSSCOMPILING)
    file(GLOB guests CONFIGURE_DEPENDS "double/CMakeLists.txt" "*/guest/CMakeLists.txt")
    foreach(guest IN LISTS guests)
        cmake_path(GET guest PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
    return()
endif()

# Most suites need the demo player, which is for Linux.
if(NOT LINUX)
    add_subdirectory(installer)
    if(WIN32)
        add_subdirectory(double)
        add_subdirectory(contract/guest)
        add_test(NAME contract_double COMMAND playscope-contract il2cpp $<TARGET_FILE:double_assembly> --unity 2021.3)
    endif()
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Test)

# Reference material that is not part of the project. Tests that need it skip, visibly, without it.
set(PLAYSCOPE_UNITY_FACTS "${PROJECT_SOURCE_DIR}/../shared/unity"
    CACHE PATH "Folder with api.tsv and exports-*.txt, for the compatibility checks")

# playscope_add_test(<name> SOURCES <file>... [LIBRARIES <target>...] [NEEDS <target>...] [LABELS <label>...]
#                    [DISPLAY])
# One Qt Test program. NEEDS names the programs that it runs; DISPLAY runs it under Xvfb.
function(playscope_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "DISPLAY" "" "SOURCES;LIBRARIES;NEEDS;LABELS")
    add_executable(${name} ${ARG_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARG_LIBRARIES})
    # Tests spend their time in the programs that they start, so optimising them only slows the build.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    if(ARG_NEEDS)
        add_dependencies(${name} ${ARG_NEEDS})
    endif()

    set(runner)
    if(ARG_DISPLAY)
        set(runner xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24")
    endif()
    add_test(NAME ${name} COMMAND ${runner} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES
        LABELS "${ARG_LABELS}"
        # A program in which every case skipped shows as skipped: only its set-up and clean-up passed.
        SKIP_REGULAR_EXPRESSION "Totals: [0-2] passed, 0 failed, [1-9][0-9]* skipped"
        ENVIRONMENT "PLAYSCOPE_TEST_PREFIX=${PROJECT_BINARY_DIR};PLAYSCOPE_TEST_SOURCE=${PROJECT_SOURCE_DIR};PLAYSCOPE_TEST_UNITY_FACTS=${PLAYSCOPE_UNITY_FACTS}")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
