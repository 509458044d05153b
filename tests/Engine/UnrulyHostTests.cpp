// Hosts misbehave; the output keeps moving, finite and on time.
#include "Engine/FakeHost.h"
#include "Support/Catch.h"

#include <algorithm>
#include <cmath>
#include <limits>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

void checkMovesOnTime(const Log& log, double seconds)
{
    CHECK(consecutive(log));
    CHECK(std::ssize(laneOf(log, 0)) == Approx(seconds * 32).margin(1));
    CHECK(rangeOf(laneOf(log, 0)) > 0.1F);
    CHECK(largestStep(laneOf(log, 0)) < 0.06F);
}
} // namespace

TEST_CASE("with no playhead at all the swarm flies")
{
    FakeHost host(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0, 2.0)}, {ParameterId::sync, GENERATE(0.0, 1.0)}}));
    host.tamper = [](auto& position) { position.reset(); };
    checkMovesOnTime(host.run(20.0), 20.0);
}

TEST_CASE("fields that drop out or are not numbers change nothing")
{
    const auto patch = patchWith({{ParameterId::clock, GENERATE(0.0, 2.0)}, {ParameterId::sync, GENERATE(0.0, 1.0)}});
    std::mt19937 random(5);
    FakeHost host(patch);
    host.tempo = 93.0;
    host.run(0.1);
    host.tamper = [&](std::optional<HostPosition>& position)
    {
        const std::array<std::optional<double>, 5> nonsense{std::nullopt, notANumber, infinity, -infinity, 1.0e300};
        for (auto* field : {&position->seconds, &position->beats, &position->tempo, &position->beatsPerBar})
            if (random() % 3 == 0)
                *field = nonsense[random() % nonsense.size()];
        position->barStartBeats = position->loopStartBeats = position->loopEndBeats = nonsense[random() % 5];
        if (random() % 2 == 0)
            position.reset();
    };
    host.run(20.0);
    CHECK(consecutive(host.log));
    CHECK(linesOffTake(host.log, straightTake(patch, 0.0, 21.0, 93.0)) == 0);
}

TEST_CASE("a position that jitters doubles and loses no line")
{
    const auto patch = patchWith({{ParameterId::sync, 1}, {ParameterId::lineNote, 26}});
    FakeHost host(patch);
    host.nextBlockSize = [] { return 37; };
    host.tamper = [](auto& position) { position->beats = std::floor(*position->beats * 960.0) / 960.0; };
    host.run(10.0);
    CHECK(consecutive(host.log));
    CHECK(linesOffTake(host.log, straightTake(patch, 0.0, 11.0)) == 0);
}

TEST_CASE("a host that gives only seconds, or only beats, plays through a change of tempo without a jump")
{
    const bool givesSeconds = GENERATE(true, false);
    FakeHost host(patchWith({{ParameterId::sync, givesSeconds ? 1.0 : 0.0}}));
    host.tamper = [&](auto& position) { (givesSeconds ? position->beats : position->seconds).reset(); };
    host.run(4.0);
    host.tempo = 100.0;
    host.run(3.0);

    CHECK(consecutive(host.log));
    CHECK(host.log.back().beats == Approx(8.0 + 5.0).margin(0.3));
    CHECK(host.log.back().seconds == Approx(7.0).margin(0.2));
}

TEST_CASE("a count-in plays though the host holds its seconds at zero")
{
    FakeHost host(patchWith({}));
    host.tamper = [](auto& position) { position->seconds = std::max(0.0, *position->seconds); };
    host.locate(-4.0);
    checkMovesOnTime(host.run(8.0), 8.0);
    CHECK(linesOffTake(host.log, straightTake(host.patch, -5.0, 10.0)) == 0);
}

TEST_CASE("the swarm flies on through scrubbing, and locks when it ends")
{
    const bool stuck = GENERATE(true, false);
    std::mt19937 random(9);
    FakeHost host(patchWith({}));
    host.run(1.0);
    const auto scrub = [&](int blocks)
    {
        host.log.clear();
        for (int block = 0; block < blocks; ++block)
        {
            host.locate(stuck ? 50.0 : between(random, 40, 60));
            host.runBlock(480);
        }
    };
    scrub(30);
    scrub(1000);
    checkMovesOnTime(host.log, 10.0);

    const double endedAt = host.realSeconds;
    CHECK(linesOffTake(host.run(1.0), straightTake(host.patch, 39.0, 25.0), endedAt + 0.2) == 0);
}

TEST_CASE("when callbacks stop for a while the take carries on from the song's new place")
{
    FakeHost host(patchWith({}));
    host.run(2.0);
    host.locate(host.seconds + 73.3);
    const auto log = host.run(2.0);
    CHECK(std::ssize(laneOf(log, 0)) == 64);
    CHECK(linesOffTake(log, straightTake(host.patch, 70.0, 10.0), 2.1) == 0);
}

TEST_CASE("bypass sends each rest value once, while the clock runs on")
{
    const auto patch = withDemandingLanes(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0, 2.0)}}));
    FakeHost host(patch);
    host.run(3.01);
    host.midi.clear();
    host.bypassed = true;
    host.run(3.0);
    std::map<int, std::vector<int>> sent;
    for (const auto& [sample, event] : host.midi)
        sent[event.bytes[1]].push_back(event.bytes[2]);
    CHECK(sent == std::map<int, std::vector<int>>{{74, {64}}, {71, {64}}, {1, {0}}});

    host.bypassed = false;
    CHECK(linesOffTake(host.run(1.0), straightTake(patch, 0.0, 8.0)) == 0);
    CHECK(consecutive(host.log));
}

TEST_CASE("a change of sample rate changes nothing")
{
    const auto patch = withDemandingLanes(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0, 2.0)}}));
    FakeHost host(patch);
    for (const double rate : {44100.0, 192000.0, 8000.0, 48000.0})
    {
        host.run(2.013);
        host.setSampleRate(rate);
    }
    CHECK(consecutive(host.log));
    CHECK(linesOffTake(host.log, straightTake(patch, 0.0, 9.0)) == 0);
    for (const auto& line : host.log)
        REQUIRE(line.realSeconds == Approx(static_cast<double>(line.number) / 32.0).margin(1.0 / 7999.0));
}

TEST_CASE("play and locate resend every controller")
{
    FakeHost host(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0)}, {ParameterId::gain, 0}}));
    host.playing = false;
    host.run(1.0);
    for (int i = 0; i < 2; ++i)
    {
        host.midi.clear();
        host.run(1.0);
        CHECK(host.midi.empty());
        host.playing = true;
        host.locate(10.01 + 30.0 * i);
        host.run(0.1);
        CHECK(host.midi.size() == 3);
    }
}

TEST_CASE("any mixture of edits, loads, notes and transport keeps every value in range", "[long]")
{
    const int seed = GENERATE(range(0, 12));
    CAPTURE(seed);
    std::mt19937 random(static_cast<unsigned>(seed));
    FakeHost host(withDemandingLanes(patchWith({})));
    host.nextBlockSize = randomBlocks(random, 4000);
    const auto snapshot = std::make_unique<Snapshot>();
    const auto settings = toSize(laneDepthId(0));

    for (int step = 0; step < 400; ++step)
    {
        const auto id = random() % 4 == 0 ? ParameterId::clock : static_cast<ParameterId>(random() % settings);
        const double travel = random() % 4 == 0 ? static_cast<double>(random() % 2) : between(random, 0, 1);
        host.patch.values.set(id, parameterOf(id).denormalise(travel));
        if (seed > 0)
            host.patch.values.set(ParameterId::gnats,
                                  std::min(host.patch.values.get(ParameterId::gnats), 24.0)); // one heavy run will do
        switch (random() % 12)
        {
            case 0: host.locate(between(random, -10, 40000)); break;
            case 1: host.playing = !host.playing; break;
            case 2: host.tempo = between(random, 20, 400); break;
            case 3: host.note(static_cast<int>(random() % 128), static_cast<int>(random() % 2) * 99); break;
            case 4: host.engine.load(host.patch.values, host.patch.structure); break;
            case 5: host.patch.structure.keptLoop = host.engine.keep(0.25, host.patch.structure.lanes); break;
            case 6: host.engine.drop({}); break;
            default: break;
        }
        host.update();
        host.log.clear();
        host.run(between(random, 0.001, 0.1));
        host.engine.capture(*snapshot);

        const auto inRange = [](float top) { return [top](float value) { return value >= 0.0F && value <= top; }; };
        const bool allInRange = std::ranges::all_of(host.log,
                                                    [&](const SentLine& line)
                                                    {
                                                        return std::ranges::all_of(line.lanes.values, inRange(1)) &&
                                                               std::ranges::all_of(line.line, inRange(255));
                                                    });
        REQUIRE(allInRange);
        REQUIRE(std::isfinite(snapshot->position(0)[0]));
    }

    // Whatever has gone before is forgotten.
    host.patch = withDemandingLanes(defaultPatch());
    host.update();
    host.playing = true;
    host.run(30.0);
    CHECK(host.engine.status().lock == Lock::locked);
    const double from = host.seconds;
    CHECK(linesOffTake(host.run(1.0), straightTake(host.patch, from - 1.0, 3.0, host.tempo)) == 0);
}

TEST_CASE("a note played while the swarm is catching up still steers it")
{
    FakeHost host(patchWith({{ParameterId::steer, 100}, {ParameterId::steerBy, choice(SteerBy::notes)}}));
    host.nextBlockSize = [] { return 32; };
    host.run(1.0);
    host.locate(500.0);
    host.note(84, 100);
    host.runBlock(32);
    REQUIRE(host.engine.status().lock == Lock::catchingUp);
    CHECK(host.run(8.0).back().lane(0) > 0.9F);
}

TEST_CASE("a bounce that plays through a loop that is switched on is the straight take")
{
    FakeHost host(patchWith({}));
    host.offline = true;
    host.nextBlockSize = [] { return 4096; };
    host.tamper = [](auto& position)
    {
        position->loopStartBeats = 0.0;
        position->loopEndBeats = 8.0;
    };
    checkMovesOnTime(host.run(10.0), 10.0);
}

TEST_CASE("a host that gives beats but no tempo is followed at the Tempo setting")
{
    FakeHost host(patchWith({{ParameterId::sync, 1}}));
    host.tempo = 80.0;
    host.tamper = [](auto& position) { position->tempo.reset(); };
    checkMovesOnTime(host.run(10.0), 10.0);
    CHECK(linesOffTake(host.log, straightTake(host.patch, 0.0, 11.0)) == 0);
}

TEST_CASE("two bounces agree though the host never says that it stopped between them")
{
    const auto patch = GENERATE(
        patchWith({{ParameterId::clock, choice(ClockMode::note)}, {ParameterId::steer, 80}, {ParameterId::steerBy, 1}}),
        patchWith({{ParameterId::freeze, 1}}));
    FakeHost host(patch);
    host.offline = true;
    const auto bounce = [&](int lastPitch)
    {
        host.setSampleRate(48000.0);
        host.locate(0.0);
        const auto opening = laneOf(host.run(1.0), 0);
        host.note(60, 100);
        const auto flight = laneOf(host.run(2.0), 0);
        host.note(lastPitch, 100);
        host.locate(50.0);
        host.run(1.0);
        return std::pair(opening, flight);
    };
    const auto first = bounce(36);
    CHECK(bounce(96) == first);
    CHECK(bounce(36) == first);
}
