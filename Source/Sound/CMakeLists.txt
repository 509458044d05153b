target_sources(swarmline_engine PRIVATE
    Audition.cpp)
