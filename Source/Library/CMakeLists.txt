swarmline_juce_library(swarmline_library
    PresetFile.cpp
    PresetFolder.cpp
    PresetWatcher.cpp)
target_link_libraries(swarmline_library PUBLIC swarmline_io)
