swarmline_test(Midi
    SOURCES EchoTests.cpp MidiBudgetTests.cpp MidiTargetTests.cpp MidiVoiceTests.cpp SpacingTests.cpp)
