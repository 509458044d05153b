target_sources(swarmline_engine PRIVATE CvOutput.cpp)

if(NOT SWARMLINE_ENGINE_ONLY)
    swarmline_juce_library(swarmline_outputs OscOutput.cpp)
endif()
