add_executable(bench_swarm EXCLUDE_FROM_ALL Swarm.cpp)
target_link_libraries(bench_swarm PRIVATE swarmline_engine)
target_include_directories(bench_swarm PRIVATE "${PROJECT_SOURCE_DIR}/tests")

# The plain loops that the engine is measured against get the optimiser's best.
target_compile_options(bench_swarm PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O3>)
