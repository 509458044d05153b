target_sources(swarmline_editor PRIVATE HostedPanel.cpp LaneTargets.cpp SearchList.cpp)
