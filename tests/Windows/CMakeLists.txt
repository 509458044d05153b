add_executable(repeat_program Repeat.cpp)
target_link_options(repeat_program PRIVATE $<$<BOOL:${MINGW}>:-municode>)

swarmline_test(Windows
    SOURCES CommandTests.cpp FedProgramTests.cpp FileTests.cpp Process.cpp WindowTests.cpp
    LIBRARIES swarmline_library swarmline_render
    PROPERTIES RESOURCE_LOCK screen)
add_dependencies(test_windows repeat_program swarmline_products HostingProbe_VST3)
target_compile_definitions(test_windows PRIVATE
    SWARMLINE_INSTRUMENT="$<TARGET_FILE_DIR:SwarmlineInstrument_VST3>/../.."
    SWARMLINE_EFFECT="$<TARGET_FILE_DIR:SwarmlineFx_VST3>/../.."
    SWARMLINE_APP="$<TARGET_FILE:swarmline_app>"
    SWARMLINE_COMMAND="$<TARGET_FILE:swarmline_cli>"
    SWARMLINE_PROBE="$<TARGET_FILE_DIR:HostingProbe_VST3>/../.."
    SWARMLINE_REPEAT="$<TARGET_FILE:repeat_program>"
    SWARMLINE_UNDER_WINE=$<BOOL:${CMAKE_CROSSCOMPILING}>)
