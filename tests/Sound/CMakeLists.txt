swarmline_test(Sound
    SOURCES EffectTests.cpp KnobTests.cpp OutputTests.cpp PlayingTests.cpp ToneTests.cpp ../Plugin/HeapWatch.cpp
    LIBRARIES swarmline_sound)
