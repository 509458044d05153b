swarmline_juce_library(swarmline_io
    AtomicFile.cpp CsvFile.cpp CvFile.cpp MidiFile.cpp OscOutput.cpp PlotFile.cpp PresetFile.cpp PresetFolder.cpp
    PresetWatcher.cpp RenderJob.cpp UserFolders.cpp WavWriter.cpp)
