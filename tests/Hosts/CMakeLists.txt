set(instrument_vst3 "$<GENEX_EVAL:$<TARGET_PROPERTY:SwarmlineInstrument_VST3,JUCE_PLUGIN_ARTEFACT_FILE>>")
set(effect_vst3 "$<GENEX_EVAL:$<TARGET_PROPERTY:SwarmlineFx_VST3,JUCE_PLUGIN_ARTEFACT_FILE>>")
set(effect_lv2 "$<TARGET_FILE_DIR:SwarmlineFx_LV2>")

# Another home hides the copy that scripts/install puts in ~/.lv2.
swarmline_test(Hosts SOURCES FromDiskTests.cpp Lv2PlayheadTests.cpp LIBRARIES swarmline_plugin swarmline_test_deck
    PROPERTIES ENVIRONMENT "HOME=${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test_hosts SwarmlineInstrument_VST3 SwarmlineFx_VST3 SwarmlineFx_LV2)
target_compile_definitions(test_hosts PRIVATE
    SWARMLINE_INSTRUMENT_VST3="${instrument_vst3}"
    SWARMLINE_EFFECT_VST3="${effect_vst3}"
    SWARMLINE_EFFECT_LV2="${effect_lv2}"
    SWARMLINE_VST3_PRESETS="${PROJECT_BINARY_DIR}/vst3-presets")

# A check whose tool is not installed is listed as disabled, so that it is never taken to have passed.
function(swarmline_missing_tool name)
    message(STATUS "${name} was not found, so its tests are disabled")
    add_test(NAME "Hosts/${name} is not installed" COMMAND "${CMAKE_COMMAND}" -E false)
    set_tests_properties("Hosts/${name} is not installed" PROPERTIES DISABLED TRUE LABELS Hosts)
endfunction()

find_program(SWARMLINE_ARDOUR NAMES ardour7-lua ardour8-lua)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND SWARMLINE_ARDOUR MATCHES "ardour([0-9]+)-lua$")
    target_sources(test_hosts PRIVATE Ardour.cpp ArdourTests.cpp)
    set_source_files_properties(Ardour.cpp PROPERTIES COMPILE_DEFINITIONS SWARMLINE_ARDOUR_VERSION="${CMAKE_MATCH_1}")
else()
    swarmline_missing_tool(Ardour)
endif()

find_program(SWARMLINE_PLUGINVAL pluginval)
if(SWARMLINE_PLUGINVAL)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # A pluginval that is built with JUCE 7 finds an LV2 only by its URI, in the usual folders.
        set(home "${CMAKE_CURRENT_BINARY_DIR}/pluginval-home")
        add_custom_command(TARGET test_hosts POST_BUILD
            COMMAND "${CMAKE_COMMAND}" -E make_directory "${home}"
            COMMAND "${CMAKE_COMMAND}" -E create_symlink "${effect_lv2}/.." "${home}/.lv2" VERBATIM)
        set(effect_lv2 urn:swarmline:effect)
        set(with_display env "HOME=${home}" xvfb-run -a)
    endif()
    foreach(plugin instrument_vst3 effect_vst3 effect_lv2)
        add_test(NAME "Hosts/pluginval passes ${plugin}"
            COMMAND ${with_display} "${SWARMLINE_PLUGINVAL}" --strictness-level 10 --timeout-ms 600000 --random-seed 1
                --validate "${${plugin}}")
        set_tests_properties("Hosts/pluginval passes ${plugin}" PROPERTIES LABELS "Hosts;pluginval" TIMEOUT 1200)
    endforeach()
else()
    swarmline_missing_tool(pluginval)
endif()
