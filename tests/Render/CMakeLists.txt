swarmline_test(Render SOURCES MidiClipTests.cpp LIBRARIES swarmline_render)
