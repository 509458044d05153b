swarmline_juce_library(swarmline_hosting
    Catalogue.cpp
    HostedPlugin.cpp
    Knobs.cpp
    Loader.cpp
    Lv2Bundles.cpp
    Mappings.cpp
    MessageThread.cpp
    Playhead.cpp
    PluginSlot.cpp
    PluginWindow.cpp
    Slicer.cpp)
target_link_libraries(swarmline_hosting PUBLIC swarmline_io)
