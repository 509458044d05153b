# Each benchmark brings its own .cmake file. None is built by default: scripts/bench builds and runs them.
file(GLOB benchmarks CONFIGURE_DEPENDS *.cmake)
foreach(benchmark ${benchmarks})
    include(${benchmark})
endforeach()
