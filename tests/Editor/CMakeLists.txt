# These start X servers of their own.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    swarmline_test(Editor
        SOURCES ControlTests.cpp DeviceTests.cpp HostedTests.cpp InHostTests.cpp InterruptionTests.cpp LayoutTests.cpp
            LoopPageTests.cpp OneActTests.cpp OpeningTests.cpp PointerTests.cpp PresetTests.cpp RunningApp.cpp SceneTests.cpp
            SoundTests.cpp Stage.cpp StageWindowTests.cpp StartGuideTests.cpp
        LIBRARIES swarmline_plugin swarmline_test_deck)
    target_compile_definitions(test_editor PRIVATE
        SWARMLINE_APP="$<TARGET_FILE:swarmline_app>"
        SWARMLINE_LV2_FOLDER="$<TARGET_FILE_DIR:SwarmlineFx_LV2>/.."
        SWARMLINE_PROBE="$<TARGET_FILE_DIR:HostingProbe_VST3>/../..")
    add_dependencies(test_editor swarmline_app HostingProbe_VST3 SwarmlineFx_LV2)
    swarmline_use_awkward(test_editor HostedTests.cpp)
endif()
