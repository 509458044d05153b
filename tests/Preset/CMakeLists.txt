add_library(swarmline_reference STATIC Reference.cpp)
target_link_libraries(swarmline_reference PUBLIC swarmline_engine)

swarmline_test(Preset
    SOURCES CompatibilityTests.cpp EditingTests.cpp FlightTests.cpp FormatTests.cpp RandomPreset.cpp ReadingTests.cpp
        RigTests.cpp SavingTests.cpp
    LIBRARIES swarmline_reference)

# Each of these two targets rewrites files in the source tree: see docs/developers/extending.md.
add_executable(swarmline_generate Generate.cpp)
target_include_directories(swarmline_generate PRIVATE ..)
target_compile_definitions(swarmline_generate PRIVATE SWARMLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(swarmline_generate PRIVATE swarmline_reference)
foreach(job update_reference record_fixtures)
    add_custom_target(${job} COMMAND swarmline_generate ${job})
endforeach()

# One test needs a locale with a decimal comma. Linux often has none installed, so the build makes its own there.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
    add_custom_command(OUTPUT "${locales}/de_DE.UTF-8/LC_NUMERIC"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${locales}"
        COMMAND localedef -i de_DE -f UTF-8 "${locales}/de_DE.UTF-8")
    target_sources(test_preset PRIVATE "${locales}/de_DE.UTF-8/LC_NUMERIC")
    set_source_files_properties(SavingTests.cpp PROPERTIES COMPILE_DEFINITIONS SWARMLINE_LOCALE_FOLDER="${locales}")
endif()

# scripts/fuzz links this with libFuzzer. Compiling it here keeps it in step with the readers.
add_library(swarmline_fuzzer OBJECT Fuzz/Fuzzer.cpp)
target_link_libraries(swarmline_fuzzer PRIVATE swarmline_engine)
target_compile_definitions(swarmline_fuzzer PRIVATE SWARMLINE_PROMISE=presetReaderHolds)
