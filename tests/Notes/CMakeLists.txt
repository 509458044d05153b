swarmline_test(Notes SOURCES
    ../Engine/FakeHost.cpp ComposerTests.cpp PartTests.cpp PlayerTests.cpp)
