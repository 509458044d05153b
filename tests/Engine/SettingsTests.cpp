// The parameter table, the default patch, and settings that change in flight.
#include "Engine/FakeHost.h"
#include "Patch/NoteValues.h"
#include "Support/Catch.h"

#include <algorithm>
#include <set>

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("a note value's name gives its length")
{
    const auto beats = [](std::string_view name)
    { return beatsOfNoteValue(toSize(std::ranges::find(noteValueNames, name) - noteValueNames.begin())); };
    CHECK(beats("4/1") == 16.0);
    CHECK(beats("1/4") == 1.0);
    CHECK(beats("1/8D") == 0.75);
    CHECK(beats("1/8T") == Approx(1.0 / 3.0));
    for (std::size_t i = 1; i < noteValueNames.size(); ++i)
        CHECK(beatsOfNoteValue(i) < beatsOfNoteValue(i - 1));
}

TEST_CASE("a new instance is lively on CC 74, 71 and 1, whatever its seed, with the transport stopped")
{
    auto patch = patchWith({});
    patch.structure.seed.words[1] = static_cast<std::uint16_t>(GENERATE(range(0, 30)));
    FakeHost host(patch, 8000.0);
    host.playing = false;
    const auto log = host.run(300.0);
    REQUIRE(log.size() == 300 * 32);

    for (const int controller : {74, 71, 1})
    {
        int low = 127;
        int high = 0;
        int crossings = 0;
        std::int64_t samplesAtAnEnd = 0;
        std::optional<std::pair<std::int64_t, int>> previous;
        for (const auto& [sample, event] : host.midi)
        {
            if (event.bytes[0] != 0xB0 || event.bytes[1] != controller)
                continue;
            const int value = event.bytes[2];
            low = std::min(low, value);
            high = std::max(high, value);
            if (previous)
            {
                REQUIRE(value != previous->second);
                crossings += (value >= 64) != (previous->second >= 64) ? 1 : 0;
                samplesAtAnEnd += previous->second % 127 == 0 ? sample - previous->first : 0;
            }
            previous = {sample, value};
        }
        CHECK(high - low >= 0.7 * 127);
        CHECK(static_cast<double>(samplesAtAnEnd) < 0.05 * 300 * 8000);
        CHECK((crossings >= 10 * 5 && crossings <= 120 * 5));
    }
}

TEST_CASE("gnats fade out of the average over 100 ms, however slow the passes")
{
    const auto patch = patchWith({{ParameterId::clock, GENERATE(0.0, 1.0)},
                                  {ParameterId::speed, 8},
                                  {ParameterId::linesPerSecond, 1000},
                                  {ParameterId::gain, 5}});
    FakeHost host(patch);
    host.run(3.0);
    host.set(ParameterId::speed, 0.01);
    const float before = host.run(0.1).back().lane(0);
    host.set(ParameterId::gnats, 0);
    const auto values = laneOf(host.run(0.2), 0);

    const float change = values.back() - before;
    REQUIRE(std::abs(change) > 0.02F);
    CHECK(values.front() == Approx(before).margin(0.001));
    CHECK((values[50] - before) / change == Approx(0.5).margin(0.1));
    CHECK((values[100] - before) / change == Approx(1.0).margin(0.05));
}

TEST_CASE("a lane whose dimension is gone is flagged, fades to rest, and comes back")
{
    FakeHost host(patchWith({{ParameterId::linesPerSecond, 1000}}));
    REQUIRE(host.run(3.0).back().lane(2) > 0.1F);
    host.set(ParameterId::dimensions, 2);
    const auto gone = host.run(0.15);
    CHECK(gone.back().lanes.states[2] == LaneState::sourceGone);
    CHECK(gone.back().lane(2) == 0.0F);
    CHECK(gone.back().line.size() == 2);

    host.set(ParameterId::dimensions, 8);
    CHECK(host.run(0.5).back().lanes.states[2] == LaneState::flying);
    CHECK(host.log.back().lane(2) > 0.1F);
    for (int lane = 0; lane < 3; ++lane)
        CHECK(largestStep(laneOf(host.log, lane)) < 0.02F);
}

TEST_CASE("sweeping the line rate keeps the lines even")
{
    FakeHost host(patchWith({}));
    host.locate(5000.0);
    host.run(0.5);
    for (int i = 0; i < 2000; ++i)
    {
        host.set(ParameterId::linesPerSecond, 32.0 + i * 0.004);
        host.runBlock(128);
    }
    for (std::size_t i = 1; i < host.log.size(); ++i)
    {
        const auto gap = host.log[i].sample - host.log[i - 1].sample;
        REQUIRE((gap >= 1199 && gap <= 1501));
    }
}

TEST_CASE("auto-range keeps a lane filling its range when the swarm changes")
{
    auto patch = patchWith({{ParameterId::dimensions, GENERATE(1.0, 8.0, 144.0)},
                            {ParameterId::behaviour, GENERATE(0.0, 2.0, 4.0)},
                            {ParameterId::drag, 0}});
    patch.structure.lanes[0].shaping.autoRange = true;
    FakeHost host(patch, 8000.0);
    host.offline = true;
    const auto values = laneOf(host.run(200.0), 0);
    CHECK(rangeOf(values) > 0.8F);
    CHECK(std::ranges::count_if(values, [](float value) { return value < 0.005F || value > 0.995F; }) < 320);
}

TEST_CASE("the cap on work drops the same gnats live and offline, and says so")
{
    const auto flown = [](double speed, bool offline)
    {
        FakeHost host(patchWith({{ParameterId::clock, 1},
                                 {ParameterId::dimensions, 256},
                                 {ParameterId::gnats, 1024},
                                 {ParameterId::speed, speed}}));
        host.offline = offline;
        host.run(0.01);
        CHECK(host.engine.status().gnatsWanted == 1024);
        return host.engine.status().gnatsFlown;
    };
    CHECK(flown(64, false) == flown(64, true));
    CHECK(flown(64, false) < flown(1, false));
    CHECK(flown(1, false) > 100);
}
