// What must hold for every behaviour: the same bits everywhere, sane values at extremes and bounded work.
#include "Support/Catch.h"
#include "Swarm/Watch.h"
#include "Swarm/Workload.h"

#include <algorithm>
#include <bit>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

using namespace swarmline;
using namespace swarmline::test;

namespace
{
FlightSettings busy(BehaviourKind behaviour, int dimensions, int gnats)
{
    auto settings = lively(behaviour, dimensions, gnats);
    settings.follow.stage = settings.follow.noOverlap = true;
    settings.guard.enemiesPerSecond = settings.forage.foodPerSecond = 0.7F;
    settings.steering = {.amount = 0.3F, .x = 0.5F};
    return settings;
}

/** A hash of every bit that can be read of a classic flight, a phrase, live input and a change of size. */
std::uint64_t fingerprint(Watch& watch, const FlightSettings& settings)
{
    std::uint64_t hash = 0;
    const auto add = [&](Vector values)
    {
        for (const float value : values)
            hash = mix(hash + std::bit_cast<std::uint32_t>(value));
    };
    const auto fly = [&]
    {
        watch.during(10.0,
                     [&]
                     {
                         add(Vector(watch.reading.average).first(toSize(watch.settings.dimensions)));
                         add(watch.reading.measures);
                         add(watch.reading.passesSincePulse);
                     });
        add(watch.coordinates());
    };

    watch.settings = settings;
    watch.flight.start(settings);
    fly();
    watch.flight.start(settings, {.phrase = -2, .firstPass = -4000, .variation = 0.3});
    watch.flight.playNote(70, 30);
    watch.flight.turnNow();
    fly();
    watch.settings.dimensions += 3;
    watch.settings.gnats += 5;
    watch.settings.spread = watch.settings.drag = 0.0F;
    watch.retune();
    fly();
    return hash;
}

std::uint64_t fingerprint(const FlightSettings& settings, InstructionSet set = fastestInstructionSet())
{
    Watch watch(settings, set);
    return fingerprint(watch, settings);
}

/** Each bit of `ends` puts a few settings at the top of their ranges instead of the bottom. */
FlightSettings extreme(BehaviourKind behaviour, unsigned ends)
{
    const auto pick = [&](unsigned bit, float low, float high) { return (ends >> bit & 1U) != 0 ? high : low; };
    auto settings = lively(behaviour, static_cast<int>(pick(0, 1.0F, 3.0F)), 5);
    settings.passSeconds = 1.0 / 16.0;
    settings.maxVelocity = pick(1, 0.0F, 1000.0F);
    settings.maxAcceleration = settings.gnatSpeed = pick(2, 0.0F, 1000.0F);
    settings.gnatAcceleration = pick(3, 0.0F, 1000.0F);
    settings.accelerationFactor = pick(4, 0.0F, 100.0F);
    settings.pointDuration = pick(0, 0.01F, 600.0F);
    settings.drag = pick(5, 20.0F, 0.0F);
    settings.spread = pick(1, 0.0F, 100.0F);
    settings.follow = {pick(2, 2.0F, 300.0F), true, pick(3, 5.0F, 100.0F), true, pick(4, 0.1F, 5.0F)};
    settings.flock = {pick(0, 200.0F, 1.0F), pick(1, 0.0F, 10.0F), pick(2, 0.0F, 10.0F), pick(3, 0.0F, 10.0F),
                      pick(4, 0.0F, 10.0F)};
    settings.guard = {GuardState::attack,  pick(1, 1.0F, 50.0F), pick(2, 0.0F, 2.0F), RingDirection::clockwise,
                      pick(3, 0.0F, 4.0F), pick(4, 0.0F, 8.0F),  pick(5, 0.0F, 8.0F), pick(0, 0.1F, 30.0F)};
    settings.forage = {pick(1, 5.0F, 100.0F), pick(2, 1.0F, 100.0F), pick(3, 0.0F, 10.0F), pick(4, 0.0F, 4.0F)};
    return settings;
}

bool isFinite(const Watch& watch)
{
    const auto finite = [](float value) { return std::isfinite(value); };
    return std::ranges::all_of(watch.coordinates(), finite) && std::ranges::all_of(watch.reading.measures, finite);
}
} // namespace

TEST_CASE("Every instruction set gives the same bits")
{
    const auto [dimensions, gnats] = GENERATE(std::pair{1, 0}, std::pair{2, 33}, std::pair{8, 16}, std::pair{37, 7});
    const auto settings = busy(GENERATE(from_range(allBehaviours)), dimensions, gnats);
    const auto expected = fingerprint(settings, InstructionSet::portable);
    for (const auto set : {InstructionSet::sse2, InstructionSet::avx2, InstructionSet::neon})
        if (kernelsFor(set) != nullptr)
            CHECK(fingerprint(settings, set) == expected);
}

#if defined(__x86_64__)
// While they are in use, Intel's processors run SSE code at as little as half speed: ours, the host's and any plugin's.
TEST_CASE("A pass leaves the upper halves of the AVX registers clear")
{
    unsigned features = 0;
    unsigned unused = 0;
    __get_cpuid_count(0xD, 1, &features, &unused, &unused, &unused);
    const auto areInUse = []
    {
        unsigned states = 0;
        asm volatile("xgetbv" : "=a"(states) : "c"(1) : "edx", "memory");
        return (states & 4U) != 0;
    };
    const auto clear = [] { asm volatile("vzeroupper" ::: "memory"); };
    const bool canTell = kernelsFor(InstructionSet::avx2) != nullptr && (features & 4U) != 0 && (clear(), !areInUse());
    if (!canTell)
    {
        WARN("This processor does not tell.");
        return;
    }

    const ScopedFloatMode floatMode;
    const auto settings = busy(GENERATE(from_range(allBehaviours)), 6, 21);
    Flight flight({.cells = maxDimensions * maxGnats});
    flight.start(settings);
    int leftInUse = 0;
    for (int pass = 0; pass < 200; ++pass)
    {
        clear();
        flight.fly();
        leftInUse += areInUse() ? 1 : 0;
    }
    CHECK(leftInUse == 0);
}
#endif

// A change to one of these changes the take in every saved song that uses the behaviour.
TEST_CASE("Each behaviour flies as it did in the first release, on every compiler and processor")
{
    CHECK(fingerprint(busy(BehaviourKind::chase, 6, 21)) == 0xCCDB96AFC350D9EDU);
    CHECK(fingerprint(busy(BehaviourKind::follow, 6, 21)) == 0xA33B7851181F04D2U);
    CHECK(fingerprint(busy(BehaviourKind::flock, 6, 21)) == 0x28FA891CA4061E48U);
    CHECK(fingerprint(busy(BehaviourKind::guard, 6, 21)) == 0x900CB74060BB4105U);
    CHECK(fingerprint(busy(BehaviourKind::forage, 6, 21)) == 0x0E37FE9381F7BFFEU);
}

TEST_CASE("A start forgets every earlier flight, and another seed gives another one")
{
    auto settings = busy(GENERATE(from_range(allBehaviours)), 5, 11);
    auto earlier = busy(BehaviourKind::chase, 20, 50);
    earlier.seed = {{9, 9, 9}};
    Watch watch(earlier);
    for (const auto behaviour : allBehaviours)
    {
        earlier.behaviour = behaviour;
        fingerprint(watch, earlier);
    }
    const auto expected = fingerprint(settings);
    CHECK(fingerprint(watch, settings) == expected);
    settings.seed = earlier.seed;
    CHECK(fingerprint(settings) != expected);
}

TEST_CASE("Retuning to the same settings, reading and capturing change nothing")
{
    const auto settings = busy(GENERATE(from_range(allBehaviours)), 5, 11);
    Watch untouched(settings);
    untouched.skip(20.0);
    Watch watch(settings);
    watch.during(20.0, [&] { watch.retune(); });
    CHECK(watch.coordinates() == untouched.coordinates());
}

TEST_CASE("Every behaviour stays finite for an hour at extreme settings")
{
    const auto behaviour = GENERATE(from_range(allBehaviours));
    const unsigned ends =
        GENERATE(0b000000U, 0b111111U, 0b111110U, 0b110111U, 0b101011U, 0b011101U, 0b010110U, 0b101100U);
    CAPTURE(behaviour, ends);
    Watch watch(extreme(behaviour, ends), Departure{});
    watch.skip(3600.0);
    CHECK(isFinite(watch));

    watch.settings = extreme(behaviour, ~ends);
    watch.settings.passSeconds = 5.0e-6;
    watch.retune();
    watch.skip(0.01);
    CHECK(isFinite(watch));
}

TEST_CASE("Every behaviour flies at the largest size")
{
    const ScopedFloatMode floatMode;
    Flight flight({.cells = maxDimensions * maxGnats});
    flight.start(busy(GENERATE(from_range(allBehaviours)), maxDimensions, maxGnats));
    flight.fly();
    Reading reading;
    flight.read({}, reading);

    // They have hardly left their starts, which lie evenly within 5 units.
    CHECK(reading.measures[0] == Approx(5.0 / std::sqrt(3.0)).epsilon(0.06));
}

TEST_CASE("No behaviour leaves the default lanes standing still")
{
    Watch watch(lively(GENERATE(from_range(allBehaviours))));
    const auto dimension = toSize(GENERATE(0, 1, 2));
    Tally lane;
    Tally atAnEnd;
    int crossings = 0;
    bool above = false;
    watch.during(600.0, [&] { // five minutes at the default speed, gain and offset
        const double value = std::clamp(5.0 * watch.reading.average[dimension] + 127.5, 0.0, 255.0);
        lane.add(value);
        atAnEnd.add(value == 0.0 || value == 255.0 ? 1.0 : 0.0);
        crossings += above != (value > 127.5) ? 1 : 0;
        above = value > 127.5;
    });
    CHECK(lane.most - lane.least > 0.7 * 255.0);
    CHECK(atAnEnd.mean() < 0.05);
    CHECK(crossings >= 5 * 10);
    CHECK(crossings <= 5 * 120);
}

TEST_CASE("Limiting the work keeps as many gnats as fit, and changes nothing else")
{
    const auto work = [](const FlightSettings& settings)
    { return operationsPerPass(settings) + operationsPerReading(settings); };
    const auto behaviour = GENERATE(from_range(allBehaviours));
    CHECK(limitWork(busy(behaviour, 8, 16), 20000.0) == busy(behaviour, 8, 16));
    CHECK(limitWork(busy(behaviour, 8, 16), 0.0).gnats == 0);
    CHECK(limitWork(busy(behaviour, 256, 1024), 1.0e12).gnats * 256 == maxLiveCells);

    auto limited = limitWork(busy(behaviour, 32, 1024), 20000.0);
    CHECK(limited == busy(behaviour, 32, limited.gnats));
    CHECK(work(limited) <= 20000.0);
    ++limited.gnats;
    CHECK(work(limited) > 20000.0);
}

TEST_CASE("Pairwise rules are charged by the square of the gnats")
{
    const auto growth = [](BehaviourKind behaviour)
    { return operationsPerPass(busy(behaviour, 8, 1024)) / operationsPerPass(busy(behaviour, 8, 512)); };
    CHECK(growth(BehaviourKind::chase) < 2.0);
    for (const auto behaviour : {BehaviourKind::follow, BehaviourKind::flock, BehaviourKind::forage})
        CHECK(growth(behaviour) > 3.0);
}
