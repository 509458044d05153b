swarmline_juce_library(swarmline_editor USES swarmline_library swarmline_render swarmline_session swarmline_view)

# These alone see X11's headers, with macros such as None.
set_source_files_properties(CoverWatch.cpp RefreshTimer.cpp Stage/FullScreen.cpp XlibQueues.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS JUCE_GUI_BASICS_INCLUDE_XHEADERS=1)
