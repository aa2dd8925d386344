target_sources(playscope_gateway PRIVATE extension_files.cpp project_requests.cpp projects.cpp)
