swarmline_test(Session
    SOURCES EditingTests.cpp HardwareTests.cpp HostSideTests.cpp SceneTests.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)
