juce_add_binary_data(swarmline_view_resources NAMESPACE viewResources HEADER_NAME ViewResources.h SOURCES
    "${PROJECT_SOURCE_DIR}/Resources/insects.json")

swarmline_juce_library(swarmline_view
    Controls/Hand.cpp
    Controls/PathEditor.cpp
    Controls/Toolbars.cpp
    LaneScope.cpp
    Paint/Canvas.cpp
    Paint/Cast.cpp
    Paint/Glow.cpp
    Paint/Guides.cpp
    Paint/Insects.cpp
    Paint/Pen.cpp
    Paint/Scenery.cpp
    Paint/Solids.cpp
    Picture.cpp
    Space/Camera.cpp
    Space/Motion.cpp
    Space/Options.cpp
    Space/PathEdits.cpp
    Space/Projection.cpp
    StreamView.cpp
    SwarmView.cpp)
target_link_libraries(swarmline_view PUBLIC swarmline_widgets swarmline_session PRIVATE swarmline_view_resources)

# A library of its own lets the pictures be tested and timed without building the rest of the window.
target_link_libraries(swarmline_editor PUBLIC swarmline_view)
