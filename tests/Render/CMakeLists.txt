swarmline_test(Render SOURCES MidiClipTests.cpp SongTests.cpp LIBRARIES swarmline_render)
