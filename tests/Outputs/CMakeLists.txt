swarmline_test(Outputs SOURCES AudioOutputTests.cpp)

# oscdump is the reader, and the test finds its socket through /proc.
if(NOT SWARMLINE_ENGINE_ONLY AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    swarmline_test(Osc SOURCES OscTests.cpp LIBRARIES swarmline_outputs)
endif()
