swarmline_test(Midi SOURCES MidiBudgetTests.cpp MidiTargetTests.cpp MidiVoiceTests.cpp)
