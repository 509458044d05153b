swarmline_juce_library(swarmline_render
    CsvFile.cpp
    CvFile.cpp
    MidiFile.cpp
    PlotFile.cpp
    RenderJob.cpp
    SynthRender.cpp
    WavOutput.cpp)
target_link_libraries(swarmline_render PUBLIC swarmline_hosting swarmline_io)
