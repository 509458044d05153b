swarmline_juce_library(swarmline_standalone EXCEPT DesktopScale.cpp JackDevice.cpp Main.cpp USES swarmline_plugin)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(swarmline_standalone PRIVATE DesktopScale.cpp JackDevice.cpp)
endif()

juce_add_gui_app(swarmline_app
    PRODUCT_NAME Swarmline
    COMPANY_NAME Swarmline
    BUNDLE_ID swarmline.app
    ICON_BIG "${PROJECT_SOURCE_DIR}/Resources/icon.png"
    DOCUMENT_EXTENSIONS swarmline)
target_sources(swarmline_app PRIVATE Main.cpp)
swarmline_source_target(swarmline_app)
target_link_libraries(swarmline_app PRIVATE swarmline_standalone)
