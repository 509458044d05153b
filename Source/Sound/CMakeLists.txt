# The voices are part of the JUCE-free library.
file(GLOB voice_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" Voice/*.cpp)
swarmline_juce_library(swarmline_sound EXCEPT Audition.cpp ${voice_sources})
