find_package(Threads REQUIRED)
swarmline_test(Core SOURCES CoreTests.cpp LIBRARIES Threads::Threads)
