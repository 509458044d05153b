swarmline_juce_library(swarmline_io
    AtomicFile.cpp CsvFile.cpp CvFile.cpp MidiFile.cpp PlotFile.cpp PresetFile.cpp PresetFolder.cpp PresetWatcher.cpp
    RenderJob.cpp UserFolders.cpp WavWriter.cpp)
include("${CMAKE_CURRENT_SOURCE_DIR}/Osc.cmake")
