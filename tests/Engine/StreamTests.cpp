// The stream of bytes: the model's own, the Free clock's, and the same wherever it is made.
#include "Engine/FakeHost.h"
#include "Engine/Stream.h"
#include "Support/Catch.h"
#include "Support/Rounding.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr double freeClock = choice(ClockMode::free);

std::vector<std::uint8_t> streamOf(const Patch& patch, std::size_t lines)
{
    Stream stream(patch);
    std::vector<std::uint8_t> bytes(lines * toSize(stream.width()));
    stream.read(bytes);
    return bytes;
}

/** Of a minute whose lines fall between passes, in a swarm that fills no vector evenly. */
std::uint64_t checksumOf(const Patch& patch)
{
    std::uint64_t checksum = 0;
    for (const auto byte : streamOf(patch, 3000))
        checksum = mix(checksum + byte);
    return checksum;
}

Patch unevenSwarm(BehaviourKind behaviour)
{
    return patchWith({{ParameterId::behaviour, choice(behaviour)},
                      {ParameterId::dimensions, 11},
                      {ParameterId::gnats, 27},
                      {ParameterId::linesPerSecond, 50}});
}
} // namespace

TEST_CASE("the classic stream gives the model's bytes")
{
    const auto bytes = streamOf(classicPatch(), 320);
    const auto check = [&](std::size_t line, std::array<int, 8> expected)
    {
        for (std::size_t d = 0; d < expected.size(); ++d)
            CHECK(bytes[(line - 1) * 32 + d] == expected[d]);
    };
    check(1, {0, 0, 0, 6, 0, 0, 0, 0});
    check(96, {0, 0, 69, 0, 0, 61, 0, 93});
    check(320, {0, 214, 21, 162, 0, 0, 0, 128});
}

TEST_CASE("the stream is the Free clock from a restart, whatever the transport, blocks and rate")
{
    const int seed = GENERATE(range(0, 10));
    std::mt19937 random(static_cast<unsigned>(seed));
    const auto patch = patchWith({{ParameterId::clock, freeClock},
                                  {ParameterId::behaviour, seed % behaviourCount},
                                  {ParameterId::classicPasses, seed % 2},
                                  {ParameterId::syncPoint, seed % 3 == 0 ? 1 : 0},
                                  {ParameterId::speed, between(random, 0.2, 9)},
                                  {ParameterId::linesPerSecond, between(random, 3, 300)}});
    FakeHost host(patch, between(random, 20000, 100000));
    host.nextBlockSize = randomBlocks(random, 5000);
    for (int i = 0; i < 10; ++i)
    {
        host.playing = i % 3 != 0;
        host.locate(between(random, 0, 500));
        host.run(1.0);
    }
    REQUIRE(consecutive(host.log));

    const auto bytes = streamOf(patch, toSize(host.log.back().number));
    for (const auto& line : host.log)
        for (std::size_t d = 0; d < 8 && line.number > 0; ++d)
            REQUIRE(static_cast<int>(line.line[d]) == bytes[toSize(line.number - 1) * 8 + d]);
}

TEST_CASE("each behaviour streams the same bytes on every compiler and processor, however its caller rounds")
{
    const auto [behaviour, checksum] = GENERATE(table<BehaviourKind, std::uint64_t>({
        {BehaviourKind::chase, 0xCCC68DBF24E835B7U},
        {BehaviourKind::follow, 0x87CEE203D28CF7D5U},
        {BehaviourKind::flock, 0x6783169635ECA5D3U},
        {BehaviourKind::guard, 0xC1C2ABC61820DA69U},
        {BehaviourKind::forage, 0x47BFC0501BFF8DE6U},
    }));
    const auto patch = unevenSwarm(behaviour);
    const ScopedRounding rounding(GENERATE(FE_TONEAREST, FE_UPWARD, FE_TOWARDZERO));
    CHECK(checksumOf(patch) == checksum);
}

TEST_CASE("each behaviour in character streams the same bytes on every compiler and processor")
{
    const auto [behaviour, checksum] = GENERATE(table<BehaviourKind, std::uint64_t>({
        {BehaviourKind::chase, 0xA51CA976EF2280EBU},
        {BehaviourKind::follow, 0x781D311D735D13F5U},
        {BehaviourKind::flock, 0x8612054D39202A24U},
        {BehaviourKind::guard, 0xBEB8FF99B4AA31D4U},
        {BehaviourKind::forage, 0xCB8C86C98F82454DU},
    }));
    auto patch = unevenSwarm(behaviour);
    patch.values.set(ParameterId::character, 85);
    patch.values.set(ParameterId::together, 35);
    patch.values.set(ParameterId::autoLevel, 1);
    const ScopedRounding rounding(GENERATE(FE_TONEAREST, FE_UPWARD, FE_TOWARDZERO));
    CHECK(checksumOf(patch) == checksum);
}
