swarmline_test(Sound
    SOURCES EffectTests.cpp KnobTests.cpp OutputTests.cpp PlayingTests.cpp PluginTests.cpp ToneTests.cpp
        ../Plugin/HeapWatch.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)
