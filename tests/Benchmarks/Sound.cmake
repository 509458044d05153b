if(TARGET swarmline_plugin)
    add_executable(bench_sound EXCLUDE_FROM_ALL Sound.cpp)
    target_link_libraries(bench_sound PRIVATE swarmline_plugin swarmline_test_deck)
endif()
