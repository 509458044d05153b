file(GLOB bundle_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" Bundles/*.cpp)
swarmline_juce_library(swarmline_plugin EXCEPT Entry.cpp Lv2/Lv2Entry.cpp ${bundle_sources}
    USES swarmline_editor swarmline_session)

add_executable(swarmline_bundles ${bundle_sources})
swarmline_source_target(swarmline_bundles)
target_link_libraries(swarmline_bundles PRIVATE swarmline_library)

# Runs swarmline_bundles with these arguments after each link of the target, and links again whenever that has changed.
function(swarmline_after_linking target)
    add_dependencies(${target} swarmline_bundles)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "$<TARGET_FILE:swarmline_bundles>")
    add_custom_command(TARGET ${target} POST_BUILD COMMAND swarmline_bundles ${ARGN} VERBATIM)
endfunction()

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

    if(TARGET ${target}_LV2)
        target_sources(${target}_LV2 PRIVATE Lv2/Lv2Entry.cpp)
        target_compile_definitions(${target}_LV2 PRIVATE
            lv2_descriptor=juceLv2Descriptor lv2ui_descriptor=juceLv2UiDescriptor)
        swarmline_after_linking(${target}_LV2 lv2 "$<TARGET_FILE_DIR:${target}_LV2>" "${uri}")
    endif()

    if(TARGET ${target}_VST3)
        string(HEX "Swrm${code}" codes)
        string(TOUPPER "ABCDEF019182FAEB${codes}" class_id) # as JUCE makes it
        # Ardour 7.3 hangs when it loads a preset into a VST3 made with JUCE, and does not look into subfolders.
        swarmline_after_linking(${target}_VST3 vst3 "${PROJECT_BINARY_DIR}/vst3-presets/Swarmline/${name}/Factory"
            ${class_id})
    endif()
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
