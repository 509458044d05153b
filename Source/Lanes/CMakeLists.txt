target_sources(swarmline_engine PRIVATE
    LaneBank.cpp
    Smoother.cpp
    Sources.cpp)
