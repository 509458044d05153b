# Apple's standard library has no floating-point <charconv> or <format> on the systems that musicians run.
find_package(FastFloat REQUIRED)
find_package(fmt 9 REQUIRED)
target_link_libraries(swarmline_engine PRIVATE FastFloat::fast_float fmt::fmt-header-only)

