# These start JACK and X servers of their own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    swarmline_test(App
        SOURCES AppTests.cpp ClockSenderTests.cpp DriverTests.cpp PlayheadTests.cpp RecordingTests.cpp ../Plugin/HeapWatch.cpp
        LIBRARIES swarmline_standalone)
    target_compile_definitions(test_app PRIVATE SWARMLINE_APP="$<TARGET_FILE:swarmline_app>")

    add_executable(jack_midi_thru Thru.cpp)
    target_link_libraries(jack_midi_thru PRIVATE jack)
    target_compile_definitions(test_app PRIVATE SWARMLINE_THRU="$<TARGET_FILE:jack_midi_thru>")
    add_dependencies(test_app swarmline_app jack_midi_thru)
endif()
