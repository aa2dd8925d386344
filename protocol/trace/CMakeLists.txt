target_sources(playscope_protocol PRIVATE batch.cpp layout.cpp)
