target_sources(swarmline_io PRIVATE OscOutput.cpp)
