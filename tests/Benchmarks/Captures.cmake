# It needs synthv1, which only Linux has a package for.
if(TARGET swarmline_hosting AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bench_captures EXCLUDE_FROM_ALL Captures.cpp)
    target_include_directories(bench_captures PRIVATE ..)
    target_link_libraries(bench_captures PRIVATE swarmline_hosting)
endif()
