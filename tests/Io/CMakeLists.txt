swarmline_test(Io SOURCES MidiClipTests.cpp PresetFolderTests.cpp LIBRARIES swarmline_io)

# oscdump is the reader, and the test finds its socket through /proc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    swarmline_test(Osc SOURCES OscTests.cpp LIBRARIES swarmline_io)
endif()
