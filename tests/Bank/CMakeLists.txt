swarmline_test(Bank SOURCES BankTests.cpp Curve.cpp LanePromises.cpp NotePromises.cpp ScenePromises.cpp Trial.cpp)
