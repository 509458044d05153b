target_sources(swarmline_engine PRIVATE
    Controllers.cpp
    MidiLanes.cpp
    MidiMerger.cpp
    MidiVoices.cpp
    MidiWire.cpp)
