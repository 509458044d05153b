find_package(Catch2 REQUIRED)
include(Catch)

add_library(swarmline_test_main STATIC Support/Main.cpp)
target_include_directories(swarmline_test_main PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(swarmline_test_main PUBLIC Catch2::Catch2 swarmline_engine)
target_compile_definitions(swarmline_test_main PUBLIC SWARMLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests spend their time in the product's code, and Catch2's macros are slow to optimise.
if(NOT MSVC)
    add_compile_options(-O1)
    target_compile_options(swarmline_test_main PRIVATE -O0)
else()
    add_compile_options(/Zc:preprocessor) # the old one garbles raw strings in macros
endif()

# swarmline_test(<folder> SOURCES <file>... [LIBRARIES <target>...] [PROPERTIES <CTest property> <value>...])
# Builds test_<folder> and gives CTest each of its cases, labelled with the folder.
function(swarmline_test folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;PROPERTIES")
    string(TOLOWER "test_${folder}" target)
    add_executable(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE swarmline_test_main ${arg_LIBRARIES})
    catch_discover_tests(${target} TEST_PREFIX "${folder}/" PROPERTIES LABELS ${folder} TIMEOUT 600 ${arg_PROPERTIES})
endfunction()

foreach(folder Core Swarm Lanes Engine Preset)
    add_subdirectory(${folder})
endforeach()

if(NOT SWARMLINE_ENGINE_ONLY)
    foreach(folder Io Hosting Session Editor Plugin Cli Hosts Packaging)
        add_subdirectory(${folder})
    endforeach()
endif()

add_subdirectory(Benchmarks)
