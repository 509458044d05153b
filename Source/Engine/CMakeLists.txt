target_sources(swarmline_engine PRIVATE Parameter.cpp Parameters.cpp ParameterTable.cpp Patch.cpp)
