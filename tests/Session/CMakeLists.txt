swarmline_test(Session
    SOURCES EditingTests.cpp HardwareTests.cpp HostSideTests.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)
