add_executable(bench_lanes EXCLUDE_FROM_ALL Lanes.cpp)
target_link_libraries(bench_lanes PRIVATE swarmline_engine)
target_include_directories(bench_lanes PRIVATE "${PROJECT_SOURCE_DIR}/tests")
