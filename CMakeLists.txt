cmake_minimum_required(VERSION 3.22)
project(Swarmline VERSION 2.0.0 DESCRIPTION "A flying swarm as modulation for synths" LANGUAGES C CXX)

option(SWARMLINE_ENGINE_ONLY "Build only the JUCE-free library and its tests" OFF)
option(SWARMLINE_TESTS "Build the tests and benchmarks" ON)
option(SWARMLINE_WARNINGS_AS_ERRORS "Fail on a compiler warning in Source/" OFF)

include(cmake/Toolchain.cmake)

# The JUCE-free library. A new file in any folder of Source/ is built without being listed.
set(folders Core Swarm Lanes Midi Notes Patch Engine Preset Sound)
list(TRANSFORM folders REPLACE ".+" "Source/\\0/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
add_library(swarmline_engine STATIC ${sources} Source/Outputs/CvOutput.cpp)
swarmline_source_target(swarmline_engine)
target_compile_options(swarmline_engine PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O3>)

foreach(folder Core Swarm Preset)
    add_subdirectory(Source/${folder})
endforeach()

if(NOT SWARMLINE_ENGINE_ONLY)
    include(cmake/Juce.cmake)
    foreach(folder Io Library Outputs Hosting View Render Session Editor Plugin App Cli)
        add_subdirectory(Source/${folder})
    endforeach()
    include(cmake/Install.cmake)
endif()

if(SWARMLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
