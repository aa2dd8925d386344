target_sources(playscope_gateway PRIVATE
    assembly_file.cpp
    files.cpp
    game.cpp
    game_folders.cpp
    loaders.cpp
    running.cpp
    steam.cpp)

if(WIN32)
    target_sources(playscope_gateway PRIVATE processes_windows.cpp)
elseif(APPLE)
    target_sources(playscope_gateway PRIVATE processes_macos.cpp)
elseif(LINUX)
    target_sources(playscope_gateway PRIVATE processes_linux.cpp)
endif()
