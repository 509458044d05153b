find_package(xsimd REQUIRED)

# Only its headers: Debian's target also links xtl, which is optional and may not be installed.
get_target_property(xsimd_headers xsimd INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(swarmline_engine SYSTEM PRIVATE ${xsimd_headers})

# One file may use AVX2, and runs only where the processor has it. A universal build compiles it for ARM as well.
if(APPLE)
    set(avx2 -Xarch_x86_64 -mavx2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(avx2 $<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>)
endif()
set_source_files_properties(Kernels/Avx2.cpp TARGET_DIRECTORY swarmline_engine PROPERTIES COMPILE_OPTIONS "${avx2}")
