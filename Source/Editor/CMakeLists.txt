swarmline_juce_library(swarmline_editor USES swarmline_library swarmline_render swarmline_session swarmline_view)
set_source_files_properties(CoverWatch.cpp StrandedInput.cpp PROPERTIES # they alone see X11's headers, with macros such as None
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS JUCE_GUI_BASICS_INCLUDE_XHEADERS=1)
