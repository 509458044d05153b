if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/View/CMakeLists.txt")
    add_subdirectory(View)
endif()
