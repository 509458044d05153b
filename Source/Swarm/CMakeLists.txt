find_package(xsimd REQUIRED)

# Only its headers: Debian's target also links xtl, which is optional and may not be installed.
get_target_property(xsimd_headers xsimd INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(swarmline_engine SYSTEM PRIVATE ${xsimd_headers})

target_sources(swarmline_engine PRIVATE
    AudioFollower.cpp DrawSchedule.cpp Flight.cpp Gnats.cpp Steering.cpp TypicalState.cpp Wasp.cpp Workload.cpp
    Behaviours/Battle.cpp Behaviours/Behaviour.cpp Behaviours/Chase.cpp Behaviours/Flock.cpp Behaviours/Follow.cpp
    Behaviours/Forage.cpp Behaviours/Guard.cpp Behaviours/NeighbourSums.cpp
    Kernels/Avx2.cpp Kernels/Kernels.cpp Kernels/Neon.cpp Kernels/Portable.cpp Kernels/Sse2.cpp)

# One file may use AVX2, and runs only where the processor has it. A universal build compiles it for ARM as well.
if(APPLE)
    set(avx2 -Xarch_x86_64 -mavx2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(avx2 $<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>)
endif()
set_source_files_properties(Kernels/Avx2.cpp TARGET_DIRECTORY swarmline_engine PROPERTIES COMPILE_OPTIONS "${avx2}")
