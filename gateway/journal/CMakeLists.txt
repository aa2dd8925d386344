target_sources(playscope_gateway PRIVATE
    final_status.cpp
    journal.cpp
    journal_entry.cpp
    journal_store.cpp
    journalled_run.cpp)
