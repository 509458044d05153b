swarmline_test(Swarm SOURCES
    ChaseTests.cpp FollowAndFlockTests.cpp GuardAndForageTests.cpp RepeatabilityTests.cpp SteeringTests.cpp StoryTests.cpp)
