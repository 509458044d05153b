#include "Core/FloatMode.h"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#elif defined(_M_ARM64)
#include <intrin.h>
#elif !defined(__aarch64__)
#error "Swarmline needs an x86-64 or ARM64 processor"
#endif

namespace swarmline
{
namespace
{
#if defined(__x86_64__) || defined(_M_X64)
constexpr std::uint64_t engineMode = 0x9FC0; // MXCSR: flush to zero, denormals are zero, every exception masked

std::uint64_t readMode() noexcept
{
    return _mm_getcsr();
}

void writeMode(std::uint64_t mode) noexcept
{
    _mm_setcsr(static_cast<unsigned>(mode));
}
#else
constexpr std::uint64_t engineMode = 1U << 24U; // FPCR: flush to zero

std::uint64_t readMode() noexcept
{
#ifdef _M_ARM64
    return static_cast<std::uint64_t>(_ReadStatusReg(ARM64_FPCR));
#else
    std::uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
#endif
}

void writeMode(std::uint64_t mode) noexcept
{
#ifdef _M_ARM64
    _WriteStatusReg(ARM64_FPCR, static_cast<__int64>(mode));
#else
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
#endif
}
#endif
} // namespace

ScopedFloatMode::ScopedFloatMode() noexcept : callersMode(readMode())
{
    writeMode(engineMode);
}

ScopedFloatMode::~ScopedFloatMode()
{
    writeMode(callersMode);
}
} // namespace swarmline
