swarmline_juce_library(swarmline_io AtomicFile.cpp)
include("${CMAKE_CURRENT_SOURCE_DIR}/Osc.cmake" OPTIONAL)
target_sources(swarmline_io PRIVATE WavWriter.cpp)
