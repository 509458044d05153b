find_package(nlohmann_json 3.11 REQUIRED)
target_link_libraries(swarmline_engine PRIVATE nlohmann_json::nlohmann_json)

target_sources(swarmline_engine PRIVATE
    CodeText.cpp
    Encoding.cpp
    FactoryBank.cpp
    Json.cpp
    KeepRouting.cpp
    Migrations.cpp
    ObjectReader.cpp
    Percent.cpp
    PresetReader.cpp
    PresetText.cpp
    PresetWriter.cpp
    ShareCode.cpp
    Surprise.cpp
    Thumbnail.cpp)

# Each file of presets/ becomes a string literal in the list that FactoryBank.cpp includes.
file(GLOB factory_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/presets/*.swarmline")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${factory_files})
set(factory_literals "")
foreach(factory_file IN LISTS factory_files)
    file(READ "${factory_file}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND factory_literals "\"${bytes}\",\n")
endforeach()
file(CONFIGURE OUTPUT FactoryFiles.inc CONTENT "@factory_literals@" @ONLY)
set_source_files_properties(FactoryBank.cpp TARGET_DIRECTORY swarmline_engine
    PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}")
