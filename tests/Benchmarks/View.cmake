if(NOT SWARMLINE_ENGINE_ONLY)
    add_executable(bench_view EXCLUDE_FROM_ALL View.cpp)
    target_link_libraries(bench_view PRIVATE swarmline_plugin swarmline_test_deck)
endif()
