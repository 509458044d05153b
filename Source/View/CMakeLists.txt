juce_add_binary_data(swarmline_resources NAMESPACE resources HEADER_NAME Resources.h SOURCES
    "${PROJECT_SOURCE_DIR}/Resources/Fonts/Inter-Medium.otf"
    "${PROJECT_SOURCE_DIR}/Resources/Fonts/Inter-SemiBold.otf"
    "${PROJECT_SOURCE_DIR}/Resources/insects.json")

swarmline_juce_library(swarmline_view
    Paint/AgentPainter.cpp
    Paint/Canvas.cpp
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
    Theme.cpp)
target_link_libraries(swarmline_view PRIVATE swarmline_resources)
target_include_directories(swarmline_view SYSTEM PRIVATE # generated, so not ours to lint
    $<TARGET_PROPERTY:swarmline_resources,INTERFACE_INCLUDE_DIRECTORIES>)
