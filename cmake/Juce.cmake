# JUCE's modules, compiled once into a library that every product shares.

find_package(JUCE CONFIG REQUIRED)

# JUCE compiles every format's wrapper into each plugin, where all but one come out empty.
set(wrappers AAX ARA AU AUv3 LV2 Standalone Unity VST2 VST3)
foreach(format AU LV2 VST3)
    if(TARGET juce_audio_plugin_client_${format})
        set(others ${wrappers})
        list(REMOVE_ITEM others ${format})
        list(JOIN others "|" others)
        get_target_property(sources juce_audio_plugin_client_${format} INTERFACE_SOURCES)
        list(FILTER sources EXCLUDE REGEX "/juce_audio_plugin_client_(${others})[._][^/]*$")
        set_target_properties(juce_audio_plugin_client_${format} PROPERTIES INTERFACE_SOURCES "${sources}")
    endif()
endforeach()

add_library(swarmline_juce STATIC)
target_link_libraries(swarmline_juce PRIVATE juce::juce_audio_utils juce::juce_osc)
target_compile_definitions(swarmline_juce PRIVATE
    JUCE_MODAL_LOOPS_PERMITTED=1 # the command and the tests run the message loop themselves
    JUCE_PLUGINHOST_LV2=1
    JUCE_PLUGINHOST_VST3=1
    JUCE_STRICT_REFCOUNTEDPOINTER=1
    JUCE_USE_CURL=0
    JUCE_USE_FLAC=0
    JUCE_USE_OGGVORBIS=0
    JUCE_VST3_CAN_REPLACE_VST2=0
    JUCE_WEB_BROWSER=0
    $<$<PLATFORM_ID:Darwin>:JUCE_PLUGINHOST_AU=1>
    $<$<PLATFORM_ID:Linux>:JUCE_JACK=1>)
if(JUCE_VERSION VERSION_LESS 8)
    target_compile_definitions(swarmline_juce PRIVATE JUCE_DISPLAY_SPLASH_SCREEN=0)
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        # A recent clang rejects a constructor template of AudioPluginInstance that nothing uses.
        target_compile_options(swarmline_juce PUBLIC -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
        # It also warns of much in the modules themselves, and of the main() that START_JUCE_APPLICATION writes.
        target_compile_options(swarmline_juce PRIVATE -w INTERFACE -Wno-main)
    endif()
elseif(NOT MSVC)
    target_compile_options(swarmline_juce PRIVATE -Wno-multichar) # in the VST3 SDK that it bundles
endif()
target_compile_definitions(swarmline_juce INTERFACE $<TARGET_PROPERTY:swarmline_juce,COMPILE_DEFINITIONS>)
target_include_directories(swarmline_juce SYSTEM INTERFACE $<TARGET_PROPERTY:swarmline_juce,INCLUDE_DIRECTORIES>)

# Debian's JUCE uses the system's image libraries, but links them only into targets made by juce_add_*.
if(TARGET juce::pkgconfig_JUCE_IMG_LINUX_DEPS)
    target_link_libraries(swarmline_juce INTERFACE $<LINK_ONLY:juce::pkgconfig_JUCE_IMG_LINUX_DEPS>)
endif()

if(APPLE)
    target_link_libraries(swarmline_juce PUBLIC "-framework AudioUnit" "-framework CoreAudioKit")
endif()

# Parsing JUCE's headers is most of the cost of a small file, so it is done once. A target can reuse the result only
# while its compile options and definitions are the same as this one's.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/JuceHeaders.cpp" CONTENT "")
add_library(swarmline_juce_headers OBJECT "${PROJECT_BINARY_DIR}/JuceHeaders.cpp")
swarmline_source_target(swarmline_juce_headers)
target_link_libraries(swarmline_juce_headers PRIVATE swarmline_juce)
target_precompile_headers(swarmline_juce_headers PRIVATE <juce_audio_utils/juce_audio_utils.h> <juce_osc/juce_osc.h>)

# swarmline_juce_library(<target> [EXCEPT <file>...] [USES <target>...])
# Makes a library of the present folder of Source/, which uses JUCE.
function(swarmline_juce_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCEPT;USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(REMOVE_ITEM sources "" ${arg_EXCEPT})
    add_library(${target} STATIC ${sources})
    swarmline_source_target(${target})
    target_link_libraries(${target} PUBLIC swarmline_engine swarmline_juce ${arg_USES})
    target_precompile_headers(${target} REUSE_FROM swarmline_juce_headers)
endfunction()
