swarmline_juce_library(swarmline_hosting USES swarmline_io)

# JUCE offers no other way to replace its LV2 worker. Lv2Hooks.cpp takes these calls.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(function lilv_plugin_instantiate lilv_state_restore lilv_instance_free)
        target_link_options(swarmline_hosting INTERFACE "LINKER:--wrap=${function},--undefined=__wrap_${function}")
    endforeach()
endif()
set_source_files_properties(EmbeddedKeys.cpp PROPERTIES # it alone sees X11's headers, with macros such as None
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS JUCE_GUI_BASICS_INCLUDE_XHEADERS=1)
