swarmline_test(Lanes SOURCES
    AudioOutputTests.cpp LaneBankTests.cpp MidiBudgetTests.cpp MidiTargetTests.cpp MidiVoiceTests.cpp)
