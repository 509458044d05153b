target_sources(swarmline_engine PRIVATE
    Audition.cpp Controllers.cpp CvRamps.cpp LaneBank.cpp MidiLanes.cpp MidiOutput.cpp MidiVoices.cpp MidiWire.cpp
    Smoother.cpp Sources.cpp)
