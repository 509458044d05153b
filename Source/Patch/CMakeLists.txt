target_sources(swarmline_engine PRIVATE
    Fields.cpp
    LaneEditing.cpp
    Parameter.cpp
    Parameters.cpp
    Patch.cpp)
