add_library(swarmline_test_deck STATIC Deck.cpp)
target_include_directories(swarmline_test_deck PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(swarmline_test_deck PUBLIC swarmline_engine swarmline_juce)

swarmline_test(Plugin
    SOURCES AllocationTests.cpp HeapWatch.cpp ProcessorTests.cpp SoakTests.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)

add_subdirectory(App)
