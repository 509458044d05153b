swarmline_test(View
    SOURCES CameraTests.cpp CanvasTests.cpp ForecastTests.cpp InsectTests.cpp MotionTests.cpp NoteTests.cpp
        PacingTests.cpp PictureTests.cpp SpaceTests.cpp StageTests.cpp SteeringTests.cpp StreamTests.cpp TypeTests.cpp
    LIBRARIES swarmline_plugin swarmline_test_deck)

add_executable(view_gallery EXCLUDE_FROM_ALL Gallery.cpp)
target_include_directories(view_gallery PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(view_gallery PRIVATE swarmline_view)
