swarmline_juce_library(swarmline_session
    Document.cpp
    HandFollower.cpp
    Heartbeat.cpp
    HostParameter.cpp
    LivePath.cpp
    Monitor.cpp
    ParameterBank.cpp
    Session.cpp
    SessionEditing.cpp
    SessionProject.cpp)
target_link_libraries(swarmline_session PUBLIC swarmline_hosting swarmline_outputs)
