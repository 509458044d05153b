swarmline_test(Midi
    SOURCES EchoTests.cpp FollowerTests.cpp KnobListenerTests.cpp MidiBudgetTests.cpp MidiTargetTests.cpp
        MidiVoiceTests.cpp SeveralTargetsTests.cpp SpacingTests.cpp)
