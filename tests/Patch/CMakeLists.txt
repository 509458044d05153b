swarmline_test(Patch SOURCES RowTests.cpp)
