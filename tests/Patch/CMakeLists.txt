swarmline_test(Patch SOURCES MidiRoutingTests.cpp RowTests.cpp WordingTests.cpp)
