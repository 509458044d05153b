find_package(CLI11 CONFIG REQUIRED)

# The files that use JUCE share its precompiled header, which CLI11's options would spoil.
swarmline_juce_library(swarmline_commands EXCEPT Main.cpp USES swarmline_library swarmline_render)

add_executable(swarmline_cli Main.cpp)
swarmline_source_target(swarmline_cli)
target_link_libraries(swarmline_cli PRIVATE swarmline_commands CLI11::CLI11)
set_target_properties(swarmline_cli PROPERTIES
    OUTPUT_NAME swarmline
    RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
