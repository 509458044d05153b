juce_add_binary_data(swarmline_editor_resources NAMESPACE resources HEADER_NAME EditorResources.h SOURCES
    "${PROJECT_SOURCE_DIR}/Resources/Fonts/Inter-Medium.otf"
    "${PROJECT_SOURCE_DIR}/Resources/Fonts/Inter-SemiBold.otf")

# The theme and the widgets know nothing of the session.
swarmline_juce_library(swarmline_widgets
    LookAndFeel.cpp
    Theme.cpp
    Widgets/Binding.cpp
    Widgets/Button.cpp
    Widgets/ChoiceControls.cpp
    Widgets/Control.cpp
    Widgets/Icons.cpp
    Widgets/NumberControls.cpp
    Widgets/Tabs.cpp
    Widgets/Text.cpp)
target_link_libraries(swarmline_widgets PRIVATE swarmline_editor_resources)
target_include_directories(swarmline_widgets SYSTEM PRIVATE # generated, so not ours to lint
    $<TARGET_PROPERTY:swarmline_editor_resources,INTERFACE_INCLUDE_DIRECTORIES>)

swarmline_juce_library(swarmline_editor
    ControlMap.cpp
    Editor.cpp
    EditorModel.cpp
    Header.cpp
    Lanes/ClipHandle.cpp
    Lanes/LaneActions.cpp
    Lanes/LaneInspector.cpp
    Lanes/LaneList.cpp
    Lanes/LanePages.cpp
    Lanes/LaneRow.cpp
    Lanes/LaneSheets.cpp
    Lanes/LaneSummary.cpp
    Overlays.cpp
    Presets/PresetActions.cpp
    Presets/PresetBrowser.cpp
    Presets/PresetForms.cpp
    Presets/Thumbnails.cpp
    Settings/ClockPage.cpp
    Settings/LinePanel.cpp
    Settings/SettingsGrid.cpp
    Settings/SettingsPanel.cpp
    Setup/RoutingSteps.cpp
    Setup/SetupSheet.cpp
    StatusBar.cpp
    StrandedInput.cpp
    WindowState.cpp
    Workspace.cpp)
target_link_libraries(swarmline_editor PUBLIC swarmline_widgets swarmline_session)
set_source_files_properties(StrandedInput.cpp PROPERTIES # it alone sees X11's headers, with macros such as None
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS JUCE_GUI_BASICS_INCLUDE_XHEADERS=1)

add_subdirectory(Hosted)
add_subdirectory(View)
