#include "Core/Draws.h"
#include "Core/ExactMath.h"
#include "Core/Fifo.h"
#include "Core/FloatMode.h"
#include "Core/Text.h"
#include "Core/TripleBuffer.h"
#include "Support/Catch.h"

#include <algorithm>
#include <cfenv>
#include <limits>
#include <thread>

using namespace swarmline;

TEST_CASE("mix is SplitMix64")
{
    // The first two outputs of the published generator from a state of zero.
    CHECK(mix(0) == 0xE220A8397B1DCDAFU);
    CHECK(mix(0x9E3779B97F4A7C15U) == 0x6E789E6AA1B965F4U);
}

TEST_CASE("a draw is addressed by seed, kind, index and dimension")
{
    const std::uint64_t key = 0x1A2B0000FFFFU;
    const auto expected = static_cast<double>(mix(mix(mix(key | 3ULL << 48U) + 7) + 5) >> 40U) / 16777216.0;
    CHECK(static_cast<double>(Draws({{0x1A2B, 0, 0xFFFF}}, 3, 7).unit(5)) == expected);
}

TEST_CASE("a seed is exactly three hexadecimal words")
{
    CHECK(parseSeed(" 1A2b, 0x0 ffff ") == Seed{{0x1A2B, 0, 0xFFFF}});
    CHECK(toString(Seed{{0x1A2B, 0, 0xFFFF}}) == "1a2b 0 ffff");
    for (const auto* text : {"", "1 2", "1 2 3 4", "1 2 10000", "1 2 g", "1 2 -3", "1 2 0x"})
        CHECK_FALSE(parseSeed(text));
    CHECK(freshSeed() != freshSeed());
}

TEST_CASE("the exact functions agree with the standard library")
{
    for (int i = -2000; i <= 2000; ++i)
    {
        const double x = i * 0.0173;
        REQUIRE(std::abs(exact::exp(x) / std::exp(x) - 1.0) < 2.0e-15);
        REQUIRE(std::abs(exact::log(std::exp(x)) - x) < 2.0e-14);
        REQUIRE(std::abs(exact::sinTurns(x) - std::sin(2.0 * std::numbers::pi * x)) < 1.0e-13);
        REQUIRE(std::abs(exact::cosTurns(x) - std::cos(2.0 * std::numbers::pi * x)) < 1.0e-13);
    }
    CHECK(exact::floorDivide(-1, 4) == -1);
    CHECK(exact::floorDivide(-4, 4) == -1);
    CHECK(exact::floorDivide(7, 4) == 1);
}

TEST_CASE("the float mode flushes denormals and rounds to nearest, and then gives the caller's back")
{
    const volatile float smallest = std::numeric_limits<float>::min();
    const volatile float one = 1.0F;
    volatile float halved = 0.0F;
    volatile float nudged = 0.0F;

    std::fesetround(FE_UPWARD);
    {
        const ScopedFloatMode mode;
        halved = smallest * 0.5F;
        nudged = one + 1.0e-10F;
    }
    const volatile float nudgedOutside = one + 1.0e-10F;
    std::fesetround(FE_TONEAREST);

    CHECK(halved == 0.0F);
    CHECK(nudged == 1.0F);
    CHECK(nudgedOutside > 1.0F);
    CHECK(smallest * 0.5F > 0.0F);
}

TEST_CASE("a FIFO refuses what it has no room for")
{
    Fifo<int, 2> fifo;
    int item = 0;
    CHECK_FALSE(fifo.pop(item));
    CHECK((fifo.push(1) && fifo.push(2)));
    CHECK_FALSE(fifo.push(3));
    CHECK((fifo.pop(item) && item == 1));
}

TEST_CASE("a FIFO keeps its order between two threads")
{
    constexpr int count = 20000;
    Fifo<int, 1024> fifo;
    std::thread writer(
        [&]
        {
            for (int i = 0; i < count; ++i)
                while (!fifo.push(i))
                    std::this_thread::yield();
        });
    int outOfOrder = 0;
    for (int i = 0, item = 0; i < count; ++i)
    {
        while (!fifo.pop(item))
            std::this_thread::yield();
        outOfOrder += item == i ? 0 : 1;
    }
    writer.join();
    CHECK(outOfOrder == 0);
}

TEST_CASE("a triple buffer gives whole versions, each newer than the last")
{
    constexpr int count = 200000;
    TripleBuffer<std::array<int, 32>> buffer;
    std::thread writer(
        [&]
        {
            for (int version = 1; version <= count; ++version)
            {
                buffer.draft().fill(version);
                buffer.publish();
            }
        });
    int faults = 0;
    for (int seen = 0; seen < count;)
    {
        if (!buffer.fetch())
            continue;
        const auto [oldest, newest] = std::ranges::minmax(buffer.current());
        faults += oldest == newest && newest > seen ? 0 : 1;
        seen = newest;
    }
    writer.join();
    CHECK(faults == 0);
    CHECK_FALSE(buffer.fetch());
}

TEST_CASE("a number is written so that it reads back exactly")
{
    CHECK(formatNumber(0.1) == "0.1");
    CHECK(formatRounded(12.3456, 3) == "12.3");
    CHECK(formatRounded(1000.0, 3) == "1000");
    CHECK(formatRounded(-1.0e-9, 3) == "0");
    for (int i = 0; i < 1000; ++i)
    {
        const double value = std::ldexp(static_cast<double>(mix(static_cast<std::uint64_t>(i))), i % 100 - 110);
        REQUIRE(parseNumber(formatNumber(value)) == value);
    }
    for (const auto* text :
         {"", "1,5", "1.5x", "nan", "inf", "1e999", "0x10", "1 2", "--1", "+-1", "++1", "+", "1e", "."})
        CHECK_FALSE(parseNumber(text));
}

TEST_CASE("numbers are read and written the same in every rounding mode")
{
    std::fesetround(GENERATE(FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO));
    const std::array read{parseNumber("0.1"), parseNumber("+.3"), parseNumber("7."), parseNumber("1e-400")};
    const auto zero = parseNumber("0");
    const std::array written{formatNumber(0.3), formatNumber(1.0e15), formatNumber(1.0e-5), formatRounded(0.1, 3)};
    std::fesetround(FE_TONEAREST);

    CHECK((read == std::array<std::optional<double>, 4>{0.1, 0.3, 7.0, 0.0}));
    CHECK_FALSE(std::signbit(zero.value()));
    CHECK((written == std::array<std::string, 4>{"0.3", "1e+15", "1e-05", "0.1"}));
}

TEST_CASE("the nearest name allows for a slip or for part of the name")
{
    const std::vector<std::string> names{"gain", "gnats", "dimensions", "VCF Freq"};
    CHECK(nearestNames("gnat", names, 1) == std::vector<std::string>{"gnats"});
    CHECK(nearestNames("dimentions", names, 1) == std::vector<std::string>{"dimensions"});
    CHECK(nearestNames("freq", names, 1) == std::vector<std::string>{"VCF Freq"});
}
