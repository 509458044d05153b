swarmline_test(Lanes SOURCES LaneBankTests.cpp)
