# These go through a POSIX shell, and read the results with Debian's midicsv, sox, ImageMagick and jsonschema.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    swarmline_test(Cli SOURCES CheckTests.cpp RenderTests.cpp SoundTests.cpp StreamTests.cpp SynthTests.cpp)
    target_compile_definitions(test_cli PRIVATE SWARMLINE_BIN_DIR="$<TARGET_FILE_DIR:swarmline_cli>")
    add_dependencies(test_cli swarmline_cli)
    swarmline_use_awkward(test_cli SynthTests.cpp)
    swarmline_use_awkward(test_cli SoundTests.cpp)
endif()
