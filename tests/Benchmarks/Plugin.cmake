# It reads its own size from /proc.
if(TARGET swarmline_plugin AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bench_plugin EXCLUDE_FROM_ALL Plugin.cpp)
    target_link_libraries(bench_plugin PRIVATE swarmline_plugin swarmline_test_deck)
endif()
