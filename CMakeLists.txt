cmake_minimum_required(VERSION 3.22)
project(Swarmline VERSION 1.0.0 DESCRIPTION "A flying swarm as modulation for synths" LANGUAGES C CXX)

option(SWARMLINE_ENGINE_ONLY "Build only the JUCE-free library and its tests" OFF)
option(SWARMLINE_TESTS "Build the tests and benchmarks" ON)
option(SWARMLINE_WARNINGS_AS_ERRORS "Fail on a compiler warning in Source/" OFF)

include(cmake/Toolchain.cmake)

add_library(swarmline_engine STATIC)
swarmline_source_target(swarmline_engine)
target_compile_options(swarmline_engine PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O3>)

if(NOT SWARMLINE_ENGINE_ONLY)
    include(cmake/Juce.cmake)
endif()

foreach(folder Core Swarm Lanes Midi Patch Engine Preset Outputs Sound)
    add_subdirectory(Source/${folder})
endforeach()

if(NOT SWARMLINE_ENGINE_ONLY)
    foreach(folder Io Library Hosting View Render Session Editor Plugin App Cli)
        add_subdirectory(Source/${folder})
    endforeach()
    include(cmake/Install.cmake)
endif()

if(SWARMLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
