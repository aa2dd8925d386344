target_sources(playscope_gateway PRIVATE extension_tools.cpp extensions.cpp tool_arguments.cpp)
