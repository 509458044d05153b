add_library(swarmline_test_deck STATIC Deck.cpp)
target_include_directories(swarmline_test_deck PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(swarmline_test_deck PUBLIC swarmline_engine swarmline_juce)

swarmline_test(Plugin
    SOURCES AllocationTests.cpp HeapWatch.cpp HostedTests.cpp ProcessorTests.cpp RoutingTests.cpp SoakTests.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)
add_dependencies(test_plugin HostingProbe_VST3 hosting_delay)
target_compile_definitions(test_plugin PRIVATE
    SWARMLINE_DELAY_BUNDLE="$<TARGET_FILE_DIR:hosting_delay>"
    SWARMLINE_PROBE="$<TARGET_FILE_DIR:HostingProbe_VST3>/../..")
