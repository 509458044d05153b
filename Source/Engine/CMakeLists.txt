target_sources(swarmline_engine PRIVATE
    Backlog.cpp
    Bounce.cpp
    CatchUp.cpp
    Engine.cpp
    KeptLoop.cpp
    LineGrid.cpp
    LineMaker.cpp
    LineScheduler.cpp
    LineSchedulerView.cpp
    Recorder.cpp
    SignalPath.cpp
    Stream.cpp
    SwingTracker.cpp
    Take.cpp
    TakeFollower.cpp
    Timing.cpp
    Transport.cpp)
