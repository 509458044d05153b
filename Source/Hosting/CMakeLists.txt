swarmline_juce_library(swarmline_hosting USES swarmline_io)

# JUCE offers no other way to replace its LV2 worker. Lv2Hooks.cpp takes these calls.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(function lilv_plugin_instantiate lilv_state_restore lilv_instance_free)
        target_link_options(swarmline_hosting INTERFACE "LINKER:--wrap=${function},--undefined=__wrap_${function}")
    endforeach()
endif()
