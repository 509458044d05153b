juce_add_plugin(HostingProbe
    PRODUCT_NAME Probe
    COMPANY_NAME Swarmline
    BUNDLE_ID swarmline.tests.probe
    PLUGIN_MANUFACTURER_CODE Swrm
    PLUGIN_CODE Prob
    FORMATS VST3
    IS_SYNTH TRUE
    NEEDS_MIDI_INPUT TRUE)
target_sources(HostingProbe PRIVATE Probe/Probe.cpp)
target_link_libraries(HostingProbe PUBLIC swarmline_juce)

add_library(hosting_delay MODULE Probe/Delay.cpp)
target_include_directories(hosting_delay SYSTEM PRIVATE $<TARGET_PROPERTY:swarmline_juce,INCLUDE_DIRECTORIES>)
set_target_properties(hosting_delay PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>/Delay.lv2")
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:hosting_delay>/manifest.ttl" INPUT Probe/Delay.ttl.in)

add_library(hosting_awkward MODULE Probe/Awkward.cpp)
target_include_directories(hosting_awkward SYSTEM PRIVATE $<TARGET_PROPERTY:swarmline_juce,INCLUDE_DIRECTORIES>)
set_target_properties(hosting_awkward PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>/Awkward.lv2")
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:hosting_awkward>/manifest.ttl" INPUT Probe/Awkward.ttl.in)

# Lets these sources of a test include Probe/Awkward.h.
function(swarmline_use_awkward target)
    add_dependencies(${target} hosting_awkward)
    set_property(SOURCE ${ARGN} APPEND PROPERTY
        COMPILE_DEFINITIONS SWARMLINE_AWKWARD_BUNDLE="$<TARGET_FILE_DIR:hosting_awkward>")
endfunction()

add_executable(try_plugin TryPlugin.cpp)
target_link_libraries(try_plugin PRIVATE swarmline_hosting)

swarmline_test(Hosting
    SOURCES Controllers.cpp Effects.cpp Finding.cpp Guests.cpp Hands.cpp Mapping.cpp Playing.cpp Rendering.cpp
        Swinging.cpp HostRig.cpp
        ../Plugin/HeapWatch.cpp
    LIBRARIES swarmline_hosting swarmline_render)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(test_hosting PRIVATE Crashes.cpp)
endif()
swarmline_use_awkward(test_hosting Crashes.cpp Guests.cpp)
add_dependencies(test_hosting HostingProbe_VST3 hosting_delay)
target_compile_definitions(test_hosting PRIVATE
    SWARMLINE_DELAY_BUNDLE="$<TARGET_FILE_DIR:hosting_delay>"
    SWARMLINE_PROBE_BINARY="$<TARGET_FILE:HostingProbe_VST3>")
