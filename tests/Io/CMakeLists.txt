swarmline_test(Io SOURCES MidiClipTests.cpp PresetFolderTests.cpp LIBRARIES swarmline_io)
include("${CMAKE_CURRENT_SOURCE_DIR}/Osc.cmake" OPTIONAL)
