// libFuzzer's entry point. scripts/fuzz builds it once for each promise.
#include "Promises.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (!swarmline::test::SWARMLINE_PROMISE({reinterpret_cast<const char*>(data), size}))
        std::abort();
    return 0;
}
