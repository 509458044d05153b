swarmline_test(Engine SOURCES
    CaptureTests.cpp CharacterTests.cpp ClockTests.cpp FakeHost.cpp GestureTests.cpp JumpGlideTests.cpp
    LoopCoverTests.cpp LoopEditTests.cpp LoopTests.cpp SceneTests.cpp SettingsTests.cpp SignalPathTests.cpp SongTests.cpp
    StreamTests.cpp UnrulyHostTests.cpp)
