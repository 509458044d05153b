find_package(Catch2 REQUIRED)
include(Catch)

add_library(swarmline_test_main STATIC Support/Main.cpp)
target_include_directories(swarmline_test_main PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(swarmline_test_main PUBLIC Catch2::Catch2 swarmline_engine)
target_compile_definitions(swarmline_test_main PUBLIC SWARMLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests spend their time in the product's code, and Catch2's macros are slow to optimise.
if(NOT MSVC)
    add_compile_options(-O1 -fPIC) # a program's default is -fPIE, with which GCC refuses the precompiled headers
    target_compile_options(swarmline_test_main PRIVATE -O0)
else()
    add_compile_options(/Zc:preprocessor) # the old one garbles raw strings in macros
endif()

# Catch2's headers, and JUCE's, are most of the cost of a test's file, so each is parsed once.
file(CONFIGURE OUTPUT Headers.cpp CONTENT "")
function(swarmline_test_headers target)
    add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/Headers.cpp")
    target_link_libraries(${target} PRIVATE swarmline_test_main)
    target_precompile_headers(${target} PRIVATE Support/Catch.h <filesystem> <functional> <random> ${ARGN})
endfunction()

swarmline_test_headers(swarmline_test_headers)
if(NOT SWARMLINE_ENGINE_ONLY)
    swarmline_test_headers(swarmline_juce_test_headers <juce_audio_utils/juce_audio_utils.h>)
    target_link_libraries(swarmline_juce_test_headers PRIVATE swarmline_juce)
endif()

set(SWARMLINE_TEST_SPEC "" CACHE STRING "Catch2's choice of the cases that CTest is given; all of them if empty")

# swarmline_test(<folder> SOURCES <file>... [LIBRARIES <target>...] [PROPERTIES <CTest property> <value>...])
# Builds test_<folder> and gives CTest each of its cases, labelled with the folder.
function(swarmline_test folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;PROPERTIES")
    string(TOLOWER "test_${folder}" target)
    add_executable(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE swarmline_test_main ${arg_LIBRARIES})
    if(arg_LIBRARIES MATCHES "swarmline_(hosting|library|outputs|plugin|render|standalone|test_deck)")
        target_precompile_headers(${target} REUSE_FROM swarmline_juce_test_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM swarmline_test_headers)
    endif()
    catch_discover_tests(${target} TEST_SPEC ${SWARMLINE_TEST_SPEC} TEST_PREFIX "${folder}/"
        PROPERTIES LABELS ${folder} TIMEOUT 600 ${arg_PROPERTIES})
endfunction()

foreach(folder Core Swarm Lanes Midi Notes Patch Engine Preset Outputs Bank)
    add_subdirectory(${folder})
endforeach()

if(NOT SWARMLINE_ENGINE_ONLY)
    foreach(folder Library Sound Hosting Render Session Editor Plugin View App Cli Hosts Packaging)
        add_subdirectory(${folder})
    endforeach()
    if(WIN32)
        add_subdirectory(Windows)
    endif()
endif()

add_subdirectory(Benchmarks)
