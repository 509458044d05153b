swarmline_test(Session
    SOURCES EditingTests.cpp HardwareTests.cpp HeartbeatTests.cpp HostSideTests.cpp LearnedControllerTests.cpp
        MonitorTests.cpp SceneTests.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)
