if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND SWARMLINE_ARDOUR MATCHES "ardour7-lua$")
    foreach(way deb archive user)
        set(name "Packaging/the ${way} install gives Ardour the plugins, and a command that renders")
        add_test(NAME "${name}" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${way} "${PROJECT_BINARY_DIR}")
        set_tests_properties("${name}" PROPERTIES LABELS Packaging RESOURCE_LOCK install TIMEOUT 600)
    endforeach()
endif()

# On Windows itself, this would replace the developer's own copy.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(name "Packaging/the installer fills the system's folders, and the uninstaller takes only its own")
    add_test(NAME "${name}" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-installer" "${PROJECT_BINARY_DIR}")
    set_tests_properties("${name}" PROPERTIES LABELS Packaging TIMEOUT 1200)
endif()
