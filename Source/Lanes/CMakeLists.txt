target_sources(swarmline_engine PRIVATE Audition.cpp Controllers.cpp CvRamps.cpp Sources.cpp)
