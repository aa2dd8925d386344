find_path(PLAYSCOPE_CAPSTONE_INCLUDE capstone/capstone.h REQUIRED)
find_library(PLAYSCOPE_STATIC_CAPSTONE libcapstone.a REQUIRED)

add_library(playscope_probe STATIC
    patch.cpp
    recorder.cpp
    linux/code_memory.cpp
    linux/threads.cpp
    linux/traps.cpp
    x86_64/body_shape.cpp
    x86_64/detours.cpp
    x86_64/thunks.cpp)
target_include_directories(playscope_probe SYSTEM PRIVATE "${PLAYSCOPE_CAPSTONE_INCLUDE}")
target_link_libraries(playscope_probe PUBLIC playscope_protocol PRIVATE "${PLAYSCOPE_STATIC_CAPSTONE}")
# It runs inside the game's own calls, so it is optimised in every configuration.
set_source_files_properties(recorder.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-stack-protector")
