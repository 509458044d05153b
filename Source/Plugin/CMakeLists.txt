swarmline_juce_library(swarmline_plugin EXCEPT Entry.cpp USES swarmline_editor swarmline_session)

# JUCE 8 would otherwise compile the modules that the wrappers depend on again, into every plugin.
set_target_properties(juce_audio_plugin_client PROPERTIES INTERFACE_LINK_LIBRARIES "")

# Keeps everything but a format's entry points private, so that plugins built on other versions of JUCE or of the
# standard library can share a process with ours. Windows exports only what is marked.
function(swarmline_export_entry_points target format)
    set(exports "${CMAKE_CURRENT_SOURCE_DIR}/Exports/${format}")
    if(APPLE)
        target_link_options(${target} PRIVATE "LINKER:-exported_symbols_list,${exports}.exp" LINKER:-dead_strip)
    elseif(UNIX)
        target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}.map" LINKER:--gc-sections)
    endif()
endfunction()

# swarmline_plugin_variant(<target> <Variant's enumerator> <name> <four-letter code> <juce_add_plugin argument>...)
# Projects find a plugin by its codes, its AU type and its URI, so none of them may ever change.
function(swarmline_plugin_variant target variant name code)
    set(uri "urn:swarmline:${variant}")
    if(JUCE_VERSION VERSION_LESS 8)
        set(CMAKE_MESSAGE_LOG_LEVEL ERROR) # it warns about a URN, which its own wrapper accepts
    endif()

    juce_add_plugin(${target}
        PRODUCT_NAME "${name}"
        DESCRIPTION "${PROJECT_DESCRIPTION}"
        COMPANY_NAME Swarmline
        BUNDLE_ID "swarmline.plugin.${variant}"
        PLUGIN_MANUFACTURER_CODE Swrm
        PLUGIN_CODE ${code}
        LV2URI "${uri}"
        NEEDS_MIDI_INPUT TRUE
        NEEDS_MIDI_OUTPUT TRUE
        EDITOR_WANTS_KEYBOARD_FOCUS TRUE
        ${ARGN})
    target_sources(${target} PRIVATE Entry.cpp)
    target_link_libraries(${target} PUBLIC swarmline_plugin)
    target_compile_definitions(${target} PRIVATE SWARMLINE_VARIANT=${variant} PUBLIC JucePlugin_LV2URI="${uri}")

    foreach(format VST3 LV2 AU)
        if(TARGET ${target}_${format})
            swarmline_export_entry_points(${target}_${format} ${format})
        endif()
    endforeach()
endfunction()

swarmline_plugin_variant(SwarmlineInstrument instrument "Swarmline" Swin
    FORMATS VST3 AU
    IS_SYNTH TRUE
    VST3_CATEGORIES Instrument Synth
    AU_MAIN_TYPE kAudioUnitType_MusicDevice)

swarmline_plugin_variant(SwarmlineFx effect "Swarmline FX" Swfx
    FORMATS VST3 AU LV2
    VST3_CATEGORIES Fx Modulation
    AU_MAIN_TYPE kAudioUnitType_MusicEffect)

if(APPLE)
    swarmline_plugin_variant(SwarmlineMidi midi "Swarmline MIDI" Swmi
        FORMATS AU
        IS_MIDI_EFFECT TRUE
        AU_MAIN_TYPE kAudioUnitType_MIDIProcessor)
endif()
