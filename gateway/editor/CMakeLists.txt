if(NOT PLAYSCOPE_RE2_LIBRARY)
    find_library(PLAYSCOPE_RE2_LIBRARY re2 REQUIRED)
endif()

target_sources(playscope_gateway PRIVATE editor_handlers.cpp editor_link.cpp log_search.cpp log_search_tool.cpp
               opening_editor.cpp project_work.cpp)
target_link_libraries(playscope_gateway PRIVATE "${PLAYSCOPE_RE2_LIBRARY}")
