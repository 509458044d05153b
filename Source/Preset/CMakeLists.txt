# Its releases spell the variable differently, and Debian's has no target.
find_package(RapidJSON REQUIRED)
target_include_directories(swarmline_engine SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS} ${RapidJSON_INCLUDE_DIRS})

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
