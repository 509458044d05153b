find_package(xsimd REQUIRED)
target_link_libraries(swarmline_engine PRIVATE xsimd)

target_sources(swarmline_engine PRIVATE
    AudioFollower.cpp Flight.cpp Gnats.cpp Steering.cpp Story.cpp TypicalState.cpp Wasp.cpp Workload.cpp
    Behaviours/Battle.cpp Behaviours/Behaviour.cpp Behaviours/Chase.cpp Behaviours/Flock.cpp Behaviours/Follow.cpp
    Behaviours/Forage.cpp Behaviours/Guard.cpp
    Kernels/Avx2.cpp Kernels/Kernels.cpp Kernels/Neon.cpp Kernels/Portable.cpp Kernels/Sse2.cpp)

# One file may use AVX2, and runs only where the processor has it. A universal build compiles it for ARM as well.
if(APPLE)
    set(avx2 -Xarch_x86_64 -mavx2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(avx2 $<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>)
endif()
set_source_files_properties(Kernels/Avx2.cpp TARGET_DIRECTORY swarmline_engine PROPERTIES COMPILE_OPTIONS "${avx2}")
