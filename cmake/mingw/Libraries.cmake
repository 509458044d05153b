# Lets MinGW use Debian's JUCE and header-only libraries.

# Their packages are filed under this machine, and name /usr/include, where Linux's C library would hide Windows'.
# CMake leaves out a folder that it thinks the compiler knows, and links to their own headers stand in for it.
file(GLOB packages /usr/lib/*-linux-gnu/cmake)
list(APPEND CMAKE_PREFIX_PATH /usr ${packages})
list(APPEND CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
foreach(library catch2 CLI fast_float fmt rapidjson xsimd)
    file(CREATE_LINK /usr/include/${library} "${PROJECT_BINARY_DIR}/include/${library}" SYMBOLIC)
endforeach()

# Debian takes the image libraries out of JUCE, and has no build of them for Windows. scripts/cross fetches these.
set(images "${PROJECT_BINARY_DIR}/libraries/Library")
include_directories(SYSTEM "${PROJECT_BINARY_DIR}/include" "${CMAKE_CURRENT_LIST_DIR}/include" "${images}/include")
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lz \"${images}/bin/libpng16.dll\" \"${images}/bin/jpeg8.dll\"")

# Debian's build of the program that describes an LV2 can load only Linux's.
add_executable(juce_lv2_helper /usr/share/juce/modules/juce_audio_plugin_client/LV2/juce_LV2TurtleDumpProgram.cpp)
