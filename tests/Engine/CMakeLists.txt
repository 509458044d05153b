swarmline_test(Engine SOURCES
    ClockTests.cpp FakeHost.cpp LoopTests.cpp SettingsTests.cpp SignalPathTests.cpp SongTests.cpp
    StreamTests.cpp UnrulyHostTests.cpp)
