swarmline_test(Library SOURCES DeviceTests.cpp PresetFolderTests.cpp LIBRARIES swarmline_library)
