swarmline_juce_library(swarmline_library USES swarmline_io)

# Each map of devices/ becomes a string literal in the list that DeviceFile.cpp includes.
file(GLOB device_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/devices/*.csv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${device_files})
set(device_literals "")
foreach(device_file IN LISTS device_files)
    file(READ "${device_file}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND device_literals "\"${bytes}\",\n")
endforeach()
file(CONFIGURE OUTPUT DeviceFiles.inc CONTENT "@device_literals@" @ONLY)
set_source_files_properties(Devices/DeviceFile.cpp PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
