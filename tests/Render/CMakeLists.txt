swarmline_test(Render SOURCES MidiClipTests.cpp SongTests.cpp LIBRARIES swarmline_render)
target_sources(test_render PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:VideoTests.cpp>)
