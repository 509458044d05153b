# Builds for Windows on Debian, with MinGW, and runs what it builds under Wine. scripts/cross uses it.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR "${CMAKE_CURRENT_LIST_DIR}/../../scripts/wine")

# GCC keeps AVX registers on the stack as if Windows aligned it to 32 bytes, which it does not.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj,-muse-unaligned-vector-move)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s -Wl,--stack,0x100000") # MSVC's stack, which is half of MinGW's
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static -s")

# The usual installer is a 32-bit program, which would need a second Wine.
# CPack puts a dash in front, which would spoil the quotation marks, so another option takes it.
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [[V3 "-XTarget amd64-unicode"]])

set(CMAKE_PROJECT_Swarmline_INCLUDE "${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake")
