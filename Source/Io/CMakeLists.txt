swarmline_juce_library(swarmline_io
    AtomicFile.cpp
    UserFolders.cpp)
