// Shaped pulses, pulses on notes, and lanes that hold.
#include "Engine/FakeHost.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** A pulse on every beat, and a line every millisecond. */
Patch pulsing(const PulseShape& shape)
{
    auto patch = patchWith({{ParameterId::syncPoint, 1}, {ParameterId::linesPerSecond, 1000}});
    patch.structure.lanes[0].source.kind = SourceKind::destinationPulse;
    patch.structure.lanes[0].shaping.pulse = shape;
    return patch;
}

/** What the first lane last sent at this time. */
float valueAt(const Log& log, double realSeconds)
{
    return std::prev(std::ranges::upper_bound(log, realSeconds + 1.0e-6, {}, &SentLine::realSeconds))->lane(0);
}

std::vector<std::int64_t> samplesOfChanges(const Log& log)
{
    std::vector<std::int64_t> samples;
    for (std::size_t index = 1; index < log.size(); ++index)
        if (log[index].lane(0) != log[index - 1].lane(0))
            samples.push_back(log[index].sample);

    return samples;
}
} // namespace

TEST_CASE("A pulse rises over its attack and falls over its length")
{
    const auto log = FakeHost(pulsing({.attackMilliseconds = 40, .lengthMilliseconds = 200})).run(2.0);
    for (const auto& [seconds, value] :
         {std::pair(1.0, 0.0), {1.02, 0.5}, {1.04, 1.0}, {1.09, 0.75}, {1.24, 0.0}, {1.49, 0.0}})
        CHECK(valueAt(log, seconds) == Approx(value).margin(0.001));
}

TEST_CASE("A pulse's length can be a note value, which follows the tempo")
{
    FakeHost host(pulsing({.lengthBeats = 0.5}));
    host.tempo = 60.0;
    const auto log = host.run(3.0);
    CHECK(valueAt(log, 2.0) == 1.0F);
    CHECK(valueAt(log, 2.25) == Approx(0.5).margin(0.001));
}

TEST_CASE("A pulse's curve makes it sag or bulge")
{
    const auto halfWay = [](double curve)
    { return valueAt(FakeHost(pulsing({.lengthMilliseconds = 200, .curve = curve})).run(2.0), 1.1); };
    CHECK(halfWay(1.0) == Approx(1.0 / 32.0).margin(0.001));
    CHECK(halfWay(-1.0) == Approx(31.0 / 32.0).margin(0.001));
}

TEST_CASE("A pulse that comes before the last has ended makes no drop")
{
    const auto lane = laneOf(FakeHost(pulsing({.attackMilliseconds = 100, .lengthMilliseconds = 800})).run(4.0), 0);
    CHECK(rangeOf(lane) > 0.4F);
    CHECK(largestStep(lane) < 0.011F);
}

TEST_CASE("A kept loop's pulses are shaped as the flight's were")
{
    FakeHost host(pulsing({.lengthMilliseconds = 400}));
    host.run(4.2);
    host.patch.structure.keptLoop = host.engine.keep(1.0, host.patch.structure.lanes);
    host.patch.values.set(ParameterId::syncPoint, 0);
    host.set(ParameterId::clock, choice(ClockMode::loop));

    const auto log = host.run(4.0);

    // A loop is kept at 128 frames a bar, and a pulse's start is known to two of them.
    constexpr double twoFrames = 2.0 * (2.0 / 128.0) / 0.4;
    CHECK(valueAt(log, 6.2) == Approx(0.5).margin(twoFrames));
    CHECK(valueAt(log, 6.7) == Approx(0.5).margin(twoFrames));
}

TEST_CASE("A note's pulse starts on the note's own sample, and is shaped finely between slow lines")
{
    auto patch = patchWith({{ParameterId::linesPerSecond, 2}});
    patch.structure.lanes[0].source.kind = SourceKind::notePulse;
    patch.structure.lanes[0].shaping.pulse.lengthMilliseconds = 100;

    FakeHost host(patch);
    CHECK(rangeOf(laneOf(host.run(1.1), 0)) == 0.0F);
    host.note(60, 100, 77);
    host.run(1.0);

    const double struck = 1.1 + 77 / 48000.0;
    CHECK(samplesOfChanges(host.log).front() == 52800 + 77);
    CHECK(valueAt(host.log, struck) == 1.0F);
    CHECK(valueAt(host.log, struck + 0.05) == Approx(0.5).margin(0.04));
    CHECK(valueAt(host.log, struck + 0.11) == 0.0F);
}

TEST_CASE("A held lane steps on the samples of its own swung grid, while the others fly on")
{
    auto patch = patchWith({{ParameterId::behaviour, choice(BehaviourKind::guard)}, {ParameterId::linesPerSecond, 29}});
    patch.structure.lanes[0].shaping.hold = {0.5, 0.625};

    std::mt19937 random(GENERATE(1U, 2U));
    FakeHost host(patch);
    host.offline = true;
    host.nextBlockSize = randomBlocks(random, 3000);
    const auto log = host.run(1.6);
    CHECK(samplesOfChanges(log) == std::vector<std::int64_t>{15000, 24000, 39000, 48000, 63000, 72000});

    patch.structure.lanes[0].shaping.hold = {};
    FakeHost unheld(patch);
    unheld.offline = true;
    const auto free = unheld.run(1.6);
    CHECK(laneOf(log, 1) == laneOf(free, 1));
    CHECK(valueAt(log, 0.6) == valueAt(free, 0.5));
}

TEST_CASE("Held lanes and long pulses are the same from any bar")
{
    auto patch = patchWith({{ParameterId::clock, choice(GENERATE(ClockMode::song, ClockMode::loop))}});
    auto& lanes = patch.structure.lanes;
    lanes[0].shaping.hold = {4.0, 0.7};
    lanes[1].source.kind = SourceKind::destinationPulse;
    lanes[1].shaping.pulse = {300, 3000, 0, 0.4};
    lanes[2].shaping.hold = {1.0 / 3.0, 0.6};
    lanes[2].shaping.smoothingMilliseconds = 100;

    FakeHost straight(patch);
    straight.offline = true;
    std::map<std::int64_t, Values> take;
    for (const auto& line : straight.run(60.0))
        if (line.onGrid)
            take[line.number] = line.lanes.values;

    std::mt19937 random(6);
    FakeHost host(patch, 44100.0);
    for (int jump = 0; jump < 12; ++jump)
    {
        host.locate(between(random, 0.0, 55.0));
        const double exactFrom = host.realSeconds + 0.15;
        auto log = host.run(3.0);
        std::erase_if(log, [](const SentLine& line) { return !line.onGrid; });
        CHECK(linesOffTake(log, take, exactFrom) == 0);
    }
}
