swarmline_juce_library(swarmline_io
    AtomicFile.cpp CsvFile.cpp MidiFile.cpp PlotFile.cpp PresetFile.cpp PresetFolder.cpp PresetWatcher.cpp
    RenderJob.cpp UserFolders.cpp)
include("${CMAKE_CURRENT_SOURCE_DIR}/Osc.cmake" OPTIONAL)
target_sources(swarmline_io PRIVATE WavWriter.cpp)
