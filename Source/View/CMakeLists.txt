# Inter 3.019, with its outlines made quadratic by fontTools. Under Wine, JUCE 7 draws cubic ones with square shoulders.
juce_add_binary_data(swarmline_resources NAMESPACE resources HEADER_NAME Resources.h SOURCES
    "${PROJECT_SOURCE_DIR}/Resources/Fonts/Inter-Medium.ttf"
    "${PROJECT_SOURCE_DIR}/Resources/Fonts/Inter-SemiBold.ttf"
    "${PROJECT_SOURCE_DIR}/Resources/insects.json")

swarmline_juce_library(swarmline_view USES swarmline_io)
target_link_libraries(swarmline_view PRIVATE swarmline_resources)
target_include_directories(swarmline_view SYSTEM PRIVATE # generated, so not ours to lint
    $<TARGET_PROPERTY:swarmline_resources,INTERFACE_INCLUDE_DIRECTORIES>)

find_package(xsimd REQUIRED)
get_target_property(xsimd_headers xsimd INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(swarmline_view SYSTEM PRIVATE ${xsimd_headers})
