# It counts frames with the X server's Damage extension.
find_package(X11 QUIET)
if(TARGET swarmline_app AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND X11_Xdamage_FOUND)
    add_executable(bench_window EXCLUDE_FROM_ALL Window.cpp)
    target_include_directories(bench_window PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_definitions(bench_window PRIVATE SWARMLINE_APP="$<TARGET_FILE:swarmline_app>")
    target_link_libraries(bench_window PRIVATE swarmline_juce X11::X11 X11::Xdamage)
    add_dependencies(bench_window swarmline_app)
endif()
