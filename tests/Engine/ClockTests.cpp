// When lines land, the Free and Note clocks, sync, Freeze and Restart.
#include "Engine/FakeHost.h"
#include "Patch/NoteValues.h"
#include "Support/Catch.h"

#include <algorithm>
#include <cmath>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr double freeClock = choice(ClockMode::free);
constexpr double noteClock = choice(ClockMode::note);

double noteValue(std::string_view name)
{
    return static_cast<double>(std::ranges::find(noteValueNames, name) - noteValueNames.begin());
}
} // namespace

TEST_CASE("each line lands on its own sample, whatever the blocks")
{
    const int rate = GENERATE(22050, 44100, 192000);
    const int linesPerSecond = GENERATE(7, 32, 2000);
    std::mt19937 random(1);
    FakeHost host(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0)}, {ParameterId::linesPerSecond, linesPerSecond}}),
                  rate);
    host.nextBlockSize = randomBlocks(random, 20000);
    const auto log = host.run(3.0);
    REQUIRE(std::ssize(log) == 3 * linesPerSecond);
    for (std::int64_t n = 0; n < std::ssize(log); ++n)
        REQUIRE(log[toSize(n)].sample == (n * rate + linesPerSecond - 1) / linesPerSecond);
}

TEST_CASE("lines do not drift over ten hours")
{
    FakeHost host(
        patchWith(
            {{ParameterId::clock, GENERATE(0.0, 1.0)}, {ParameterId::linesPerSecond, 0.7}, {ParameterId::speed, 0.05}}),
        44100.0);
    host.tamper = [&](auto& position) { position->seconds = static_cast<double>(host.samplesDone) / 44100.0; };
    host.nextBlockSize = [] { return 4099; };
    const auto log = host.run(36000.0);
    REQUIRE(log.size() == 25200);
    for (std::int64_t n = 0; n < std::ssize(log); ++n)
        REQUIRE(log[toSize(n)].sample == n * 63000);
}

TEST_CASE("the line rate sets only the resolution, unless passes are classic")
{
    const auto agree = [](double clock, double classic)
    {
        const auto at = [&](double rate)
        {
            return straightTake(patchWith({{ParameterId::clock, clock},
                                           {ParameterId::classicPasses, classic},
                                           {ParameterId::linesPerSecond, rate}}),
                                0, 31);
        };
        return at(25).at(750) == at(130).at(3900);
    };
    CHECK(agree(0, 0));
    CHECK(agree(freeClock, 0));
    CHECK_FALSE(agree(freeClock, 1));
}

TEST_CASE("the Note clock rests until a note, and every note restarts the same flight on its own sample")
{
    std::mt19937 random(3);
    const auto flight = straightTake(patchWith({{ParameterId::clock, freeClock}}), 0.0, 3.0);
    FakeHost host(patchWith({{ParameterId::clock, noteClock}}), GENERATE(44100.0, 96000.0));
    host.nextBlockSize = randomBlocks(random, 3000);
    for (const auto& line : host.run(1.0))
        REQUIRE((line.lane(0) == 0.5F && line.lane(2) == 0.0F));

    for (int note = 0; note < 5; ++note)
    {
        const auto sample = static_cast<int>(random() % 500);
        const auto noteSample = host.samplesDone + sample;
        host.log.clear();
        host.note(60 + note, 100, sample);
        host.runBlock(500);
        host.locate(between(random, 0, 99));
        host.run(between(random, 0.5, 2.5));
        std::erase_if(host.log, [&](const SentLine& line) { return line.sample < noteSample; });
        REQUIRE((host.log[0].sample == noteSample && host.log[0].number == 0));
        REQUIRE(linesOffTake(host.log, flight) == 0);
    }
}

TEST_CASE("only the first note of a legato run restarts the flight")
{
    FakeHost host(
        patchWith({{ParameterId::clock, noteClock}, {ParameterId::noteTrigger, choice(NoteTrigger::legato)}}));
    host.note(60, 100);
    host.run(1.0);
    host.note(62, 100);
    host.note(60, 0);
    CHECK(host.run(1.0).front().number == 32);
    host.note(62, 0);
    host.note(64, 100);
    CHECK(host.run(1.0).front().number == 0);
}

TEST_CASE("with everything synced the take holds through tempo ramps and odd meters")
{
    const auto patch =
        withDemandingLanes(patchWith({{ParameterId::sync, 1}, {ParameterId::lineNote, noteValue("1/32T")}}));
    FakeHost host(patch);
    host.beatsPerBar = 3.5;
    for (int block = 0; block < 4000; ++block)
    {
        host.tempo = 130.0 + 70.0 * std::sin(block * 0.004);
        host.runBlock(512);
    }
    CHECK(consecutive(host.log));
    CHECK(linesOffTake(host.log, straightTake(patch, 0.0, 80.0)) == 0);
}

TEST_CASE("a synced wasp turns on the beat and never early")
{
    using Value = std::pair<const char*, int>;
    const auto [name, linesPerTurn] = GENERATE(Value{"1/4", 24}, Value{"1/8D", 18}, Value{"1/2T", 32});
    auto patch = patchWith({{ParameterId::clock, GENERATE(0.0, 1.0)},
                            {ParameterId::dimensions, 1},
                            {ParameterId::syncLines, 1},
                            {ParameterId::lineNote, noteValue("1/64T")},
                            {ParameterId::syncPoint, 1},
                            {ParameterId::pointNote, noteValue(name)}});
    patch.structure.lanes[0].source.kind = SourceKind::destinationPulse;
    FakeHost host(patch);
    host.tempo = 97.0;
    for (const auto& line : host.run(60.0))
        if (line.number > linesPerTurn)
            REQUIRE((line.lane(0) == 1.0F) == (line.number % linesPerTurn == 0));
}

TEST_CASE("slow synced lines are a sample-and-hold, and a jump between two sends the value held there")
{
    const auto patch = patchWith({{ParameterId::syncLines, 1}, {ParameterId::lineNote, noteValue("1/4D")}});
    FakeHost host(patch);
    for (const auto& line : host.run(10.0))
        REQUIRE(line.sample == line.number * 36000);

    host.locate(30.2);
    const auto log = host.run(0.3);
    CHECK(log.back().lanes.values == straightTake(patch, 0.0, 31.0).at(40));
}

TEST_CASE("with no tempo from the host the Tempo setting is used")
{
    FakeHost host(
        patchWith({{ParameterId::syncLines, 1}, {ParameterId::lineNote, noteValue("1/4")}, {ParameterId::tempo, 90}}));
    host.tamper = [](auto& position) { position->tempo = position->beats = std::nullopt; };
    const auto log = host.run(10.0);
    REQUIRE(log.size() == 15);
    CHECK(log.back().sample == 14 * 32000);
    CHECK_FALSE(host.engine.status().hostGivesTempo);
}

TEST_CASE("Freeze holds the swarm, and lets it go without a jump")
{
    const double clock = GENERATE(0.0, 1.0, 2.0);
    FakeHost host(patchWith({{ParameterId::clock, clock}}));
    host.run(3.0);
    host.set(ParameterId::freeze, 1);
    const auto frozen = host.run(5.0);
    CHECK(frozen.size() == 160);
    CHECK(rangeOf(laneOf(frozen, 0)) == 0.0F);
    CHECK(host.engine.status().lock == Lock::frozen);

    host.set(ParameterId::freeze, 0);
    CHECK(rangeOf(laneOf(host.run(10.0), 0)) > 0.1F);
    CHECK(largestStep(laneOf(host.log, 0)) < 0.09F);
    if (clock != freeClock)
        CHECK(linesOffTake(host.log, straightTake(host.patch, 0.0, 20.0), 15.0) == 0);
}

TEST_CASE("Restart starts the flight again each time that it is switched on")
{
    const auto opening = laneOf(FakeHost(patchWith({{ParameterId::clock, freeClock}})).run(2.0), 0);
    FakeHost host(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0)}}));
    host.run(7.0);
    for (int i = 0; i < 2; ++i)
    {
        host.set(ParameterId::restart, 1);
        CHECK(laneOf(host.run(2.0), 0) == opening);
        host.set(ParameterId::restart, 0);
        CHECK(laneOf(host.run(2.0), 0) != opening);
    }
}

TEST_CASE("a new seed or a new preset takes over within 100 ms")
{
    FakeHost host(patchWith({}));
    host.run(3.0);
    host.patch.structure.seed = {{9, 9, 9}};
    host.update();
    CHECK(linesOffTake(host.run(1.0), straightTake(host.patch, 0.0, 5.0), 3.1) == 0);

    host.patch = patchWith({{ParameterId::behaviour, 1}, {ParameterId::speed, 1}, {ParameterId::linesPerSecond, 50}});
    host.engine.load(host.patch.values, host.patch.structure);
    CHECK(linesOffTake(host.run(1.0), straightTake(host.patch, 0.0, 6.0), 4.1) == 0);
}
