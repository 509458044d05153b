target_sources(swarmline_engine PRIVATE Draws.cpp FloatMode.cpp Text.cpp)
