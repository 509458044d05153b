swarmline_test(Swarm SOURCES
    ChaseTests.cpp DrawScheduleTests.cpp FollowAndFlockTests.cpp GuardAndForageTests.cpp RepeatabilityTests.cpp
    SteeringTests.cpp)
