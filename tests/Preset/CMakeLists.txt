swarmline_test(Preset SOURCES EditingTests.cpp RandomPreset.cpp ReadingTests.cpp SavingTests.cpp)

# One test needs a locale with a decimal comma. Linux often has none installed, so the build makes its own there.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
    add_custom_command(OUTPUT "${locales}/de_DE.UTF-8/LC_NUMERIC"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${locales}"
        COMMAND localedef -i de_DE -f UTF-8 "${locales}/de_DE.UTF-8")
    target_sources(test_preset PRIVATE "${locales}/de_DE.UTF-8/LC_NUMERIC")
    set_source_files_properties(SavingTests.cpp PROPERTIES COMPILE_DEFINITIONS SWARMLINE_LOCALE_FOLDER="${locales}")
endif()
