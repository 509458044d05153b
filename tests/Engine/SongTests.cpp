// The Song clock's promise: the same take from any bar, every time.
#include "Engine/FakeHost.h"
#include "Engine/Timing.h"
#include "Support/Catch.h"

#include <algorithm>
#include <numeric>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
Patch randomPatch(std::mt19937& random, ClockMode clock, BehaviourKind behaviour)
{
    const auto toss = [&] { return static_cast<double>(random() % 2); };
    auto patch = withDemandingLanes(patchWith({{ParameterId::clock, choice(clock)},
                                               {ParameterId::behaviour, choice(behaviour)},
                                               {ParameterId::dimensions, between(random, 3, 12)},
                                               {ParameterId::gnats, between(random, 3, 12)},
                                               {ParameterId::speed, between(random, 0.3, 6)},
                                               {ParameterId::drag, toss() * between(random, 0, 2)},
                                               {ParameterId::linesPerSecond, between(random, 12, 90)},
                                               {ParameterId::syncLines, toss()},
                                               {ParameterId::lineNote, between(random, 17, 25)},
                                               {ParameterId::syncPoint, toss()},
                                               {ParameterId::syncSpeed, toss()},
                                               {ParameterId::classicPasses, toss() * toss()},
                                               {ParameterId::loopBars, between(random, 0.25, 5)},
                                               {ParameterId::mutate, toss() * between(random, 0, 100)}}));
    patch.structure.seed.words[0] = static_cast<std::uint16_t>(random());
    return patch;
}

/** Root mean squares of the swing and of the step, in each eighth of a phrase, against those of the whole. */
struct Evenness
{
    double leastSwing = 9.0, mostSwing = 0.0, leastStep = 9.0, mostStep = 0.0;
};

Evenness evennessOf(const Log& log, std::size_t linesPerPhrase)
{
    std::array<double, 8> swings{};
    std::array<double, 8> steps{};
    double allSwings = 0.0;
    double allSteps = 0.0;
    for (std::size_t i = 1; i < log.size(); ++i)
        for (std::size_t d = 0; d < log[i].line.size(); ++d)
        {
            const auto eighth = i % linesPerPhrase * 8 / linesPerPhrase;
            const double swing = log[i].line[d] - 127.5;
            const double step = log[i].line[d] - log[i - 1].line[d];
            swings[eighth] += swing * swing;
            steps[eighth] += step * step;
            allSwings += swing * swing / 8.0;
            allSteps += step * step / 8.0;
        }
    return {std::sqrt(std::ranges::min(swings) / allSwings), std::sqrt(std::ranges::max(swings) / allSwings),
            std::sqrt(std::ranges::min(steps) / allSteps), std::sqrt(std::ranges::max(steps) / allSteps)};
}

constexpr int gnatLane = 3; ///< Of withDemandingLanes().

/** An edit that changes only which gnats are read, and the one lane that it may move. */
struct GnatEdit
{
    int lane;
    Source source;
    bool voices = false;

    Patch appliedTo(Patch patch) const
    {
        patch.structure.lanes[toSize(lane)].source = source;
        patch.structure.voices.on = voices;
        return patch;
    }
};

constexpr std::array gnatEdits{GnatEdit{gnatLane, {SourceKind::gnat, 4, 5}}, GnatEdit{gnatLane, {SourceKind::line, 5}},
                               GnatEdit{0, {SourceKind::gnat, 3, 1}},
                               GnatEdit{gnatLane, {SourceKind::gnat, 1, 2}, true}};

/** Without drag the phrases never converge, so a join that is read wrongly shows. */
Patch gnatPatch(ClockMode clock)
{
    return withDemandingLanes(patchWith({{ParameterId::clock, choice(clock)},
                                         {ParameterId::loopBars, 32},
                                         {ParameterId::drag, 0},
                                         {ParameterId::gain, 1},
                                         {ParameterId::linesPerSecond, 500}}));
}

int linesWithOtherLanesOffTake(Log log, const std::map<std::int64_t, Values>& take, int lane)
{
    for (auto& line : log)
        line.lanes.values[toSize(lane)] = take.at(line.number)[toSize(lane)];
    return linesOffTake(log, take);
}
} // namespace

TEST_CASE("random jumps, block sizes and sample rates give the straight take")
{
    const auto clock = GENERATE(ClockMode::song, ClockMode::loop);
    const int seed = GENERATE(range(0, 15));
    CAPTURE(clock, seed);
    std::mt19937 random(static_cast<unsigned>(seed * 2) + static_cast<unsigned>(clock));
    const auto patch = randomPatch(random, clock, static_cast<BehaviourKind>(seed % behaviourCount));
    const double tempo = between(random, 60, 190);
    const auto take = straightTake(patch, -10.0, 100.0, tempo);

    FakeHost host(patch, std::array{22050.0, 44100.0, 96000.0}[random() % 3]);
    host.tempo = tempo;
    host.nextBlockSize = randomBlocks(random, 3000);
    for (int jump = 0; jump < 6; ++jump)
    {
        host.offline = jump % 2 == 1;
        host.locate(between(random, -9, 85));
        const double lockedAt = host.offline ? 0.0 : host.realSeconds + 1.0;
        REQUIRE(linesOffTake(host.run(2.5), take, lockedAt) == 0);
        REQUIRE(host.engine.status().lock == Lock::locked);
    }
}

TEST_CASE("a jump back into a join that was flown ahead of time is exact")
{
    const auto patch = patchWith({{ParameterId::drag, 0}, {ParameterId::gain, 1}});
    const auto take = straightTake(patch, 0.0, 25.0);
    FakeHost host(patch);
    for (const double landing : {21.0, 20.51, 19.007})
    {
        host.offline = true;
        host.locate(landing);
        CHECK(linesOffTake(host.run(0.1), take) == 0);
        host.offline = false;
        host.run(1.0);
    }
}

TEST_CASE("the default preset is locked within 100 ms of a jump to anywhere")
{
    std::mt19937 random(7);
    FakeHost host(patchWith({}));
    const int blockSize = GENERATE(32, 128, 1024);
    host.nextBlockSize = [=] { return blockSize; };
    host.run(1.0);
    for (int jump = 0; jump < 25; ++jump)
    {
        const double target = between(random, 0, 36000);
        host.locate(target);
        const double jumpedAt = host.realSeconds;
        const auto log = host.run(0.4);
        REQUIRE(consecutive(log));
        REQUIRE(linesOffTake(log, straightTake(host.patch, target - 20.0, 21.0), jumpedAt + 0.1) == 0);
    }
}

TEST_CASE("a DAW loop repeats exactly, even when it wraps inside a block")
{
    auto patch = withDemandingLanes(patchWith({}));
    patch.structure.lanes[1].shaping.smoothingMilliseconds = maxSmoothingMilliseconds;
    const auto take = straightTake(patch, 0.0, 40.0);
    FakeHost host(patch, 44100.0);
    const int blockSize = GENERATE(64, 1000, 8192);
    host.nextBlockSize = [=] { return blockSize; };
    host.loopBeats = {56.0, 60.0};
    host.locate(29.0);
    host.run(1.0);

    const auto log = host.run(8.0);
    CHECK(linesOffTake(log, take) == 0);
    REQUIRE(log.size() == 4 * 64);
    for (std::size_t i = 0; i < log.size(); ++i)
        REQUIRE(log[i].number == 28 * 32 + static_cast<std::int64_t>(i % 64));
}

TEST_CASE("a loop that the host does not announce is exact from its second time round")
{
    const auto take = straightTake(patchWith({}), 0.0, 40.0);
    FakeHost host(patchWith({}));
    host.run(1.0);
    for (int round = 0; round < 4; ++round)
    {
        host.locate(19.0);
        const auto log = host.run(2.0);
        if (round > 0)
            CHECK(linesOffTake(log, take) == 0);
    }
}

TEST_CASE("the swarm flies on while the transport is stopped, and glides back in on play")
{
    const auto patch = patchWith({{ParameterId::linesPerSecond, 500}});
    FakeHost host(patch);
    host.playing = false;
    host.locate(100.0);
    const auto stopped = host.run(20.0);
    CHECK(rangeOf(laneOf(stopped, 0)) > 0.3F);
    CHECK(host.engine.status().lock == Lock::freeFlight);

    host.playing = true;
    auto log = host.run(1.0);
    const auto take = straightTake(patch, 99.0, 3.0);
    CHECK(linesOffTake(log, take, 20.1) == 0);

    log.insert(log.begin(), stopped.back());
    for (int lane = 0; lane < 3; ++lane)
    {
        const float gap = std::abs(stopped.back().lane(lane) - take.at(50000)[toSize(lane)]);
        CHECK(largestStep(laneOf(log, lane)) < 0.05F * gap + 0.003F);
    }
}

TEST_CASE("a heavy swarm holds its lanes while it catches up, and then glides in")
{
    const auto patch = patchWith({{ParameterId::dimensions, 64}, {ParameterId::gnats, 300}});
    FakeHost host(patch);
    host.offline = true;
    const auto held = host.run(0.5).back().lanes.values;

    host.offline = false;
    host.locate(1000.0);
    host.run(0.01);
    REQUIRE(host.engine.status().lock == Lock::catchingUp);
    while (host.engine.status().lock == Lock::catchingUp && host.realSeconds < 5.0)
    {
        REQUIRE(host.log.back().lanes.values == held);
        host.runBlock(512);
    }
    const double landedAt = host.realSeconds;
    host.run(1.0);
    CHECK(largestStep(laneOf(host.log, 0)) < 0.15F);
    CHECK(linesOffTake(host.log, straightTake(patch, 999.0, 8.0), landedAt + 0.5) == 0);
}

TEST_CASE("automation is heard at once, makes no jump, and is forgotten within eight seconds")
{
    using Edit = std::pair<ParameterId, double>;
    const auto [id, value] =
        GENERATE(Edit{ParameterId::speed, 3.1}, Edit{ParameterId::pointDuration, 0.7}, Edit{ParameterId::gnats, 40},
                 Edit{ParameterId::dimensions, 5}, Edit{ParameterId::behaviour, 2},
                 Edit{ParameterId::linesPerSecond, 47}, Edit{ParameterId::drag, 1.5}, Edit{ParameterId::sync, 1},
                 Edit{ParameterId::clock, 2}, Edit{ParameterId::classicPasses, 1});
    CAPTURE(id);
    FakeHost host(withDemandingLanes(patchWith({})));
    host.locate(3000.0);
    host.run(5.0);
    host.set(id, value);
    host.run(0.01);
    CHECK(host.engine.status().lock == Lock::returning);
    host.run(10.0);
    CHECK(largestStep(laneOf(host.log, 0)) < 0.09F);
    CHECK(linesOffTake(host.log, straightTake(host.patch, 2990.0, 30.0), 13.0) == 0);
}

TEST_CASE("choosing another gnat moves one lane over and leaves the rest on the take")
{
    const auto clock = GENERATE(ClockMode::song, ClockMode::loop);
    const double shareOfPhrase = GENERATE(0.25, 0.75, 0.998); // in a join, after it, and just before the next
    const auto edit = GENERATE(from_range(gnatEdits));
    CAPTURE(clock, shareOfPhrase, edit.lane, edit.source.kind, edit.voices);
    FakeHost host(gnatPatch(clock));
    const auto timing = timingFor(host.patch.values.toSettings(), 120.0, {});
    const double phraseSeconds = static_cast<double>(timing.flight.plan.phrasePasses) / timing.nominalPassesPerSecond;
    const double start = (1.0 + shareOfPhrase) * phraseSeconds - 1.0;
    const auto take = straightTake(edit.appliedTo(host.patch), start, 12.0);
    host.locate(start);
    const auto lastBefore = host.run(1.0).back();
    const auto handovers = host.engine.status().handovers;

    host.patch = edit.appliedTo(host.patch);
    host.update();
    host.log.clear();
    while (host.realSeconds < 10.0)
    {
        host.runBlock(512);
        REQUIRE(host.engine.status().lock == Lock::locked);
    }
    CHECK(host.engine.status().handovers == handovers);
    CHECK(linesWithOtherLanesOffTake(host.log, take, edit.lane) == 0);
    CHECK(linesOffTake(host.log, take, 1.11) == 0);

    const float gap = std::abs(lastBefore.lane(edit.lane) - take.at(lastBefore.number)[toSize(edit.lane)]);
    host.log.insert(host.log.begin(), lastBefore);
    CHECK(largestStep(laneOf(host.log, edit.lane)) < 0.05F * gap + 0.002F);
}

TEST_CASE("a jump just after choosing another gnat lands on the take")
{
    const auto clock = GENERATE(ClockMode::song, ClockMode::loop);
    const auto edit = GENERATE(from_range(gnatEdits));
    CAPTURE(clock, edit.lane, edit.source.kind, edit.voices);
    auto patch = gnatPatch(clock);
    patch.values.set(ParameterId::linesPerSecond, 100);
    for (auto& lane : patch.structure.lanes)
        lane.shaping.smoothingMilliseconds = 0.0; // or the lines shaped unheard would hide the landing
    const auto take = straightTake(edit.appliedTo(patch), 0.0, 80.0);
    FakeHost host(patch);
    host.loopBeats = {8.0, 12.0};
    host.locate(4.0);
    host.run(1.98);
    const auto makeEdit = [&]
    {
        host.patch = edit.appliedTo(patch);
        host.update();
    };

    SECTION("at the wrap of the DAW's loop")
    {
        makeEdit();
        const auto log = host.run(1.0);
        CHECK(linesWithOtherLanesOffTake(log, take, edit.lane) == 0);
        CHECK(linesOffTake(log, take, 2.1) == 0);
    }
    SECTION("at a locate, with the edit made before it or while it is catching up")
    {
        host.loopBeats.reset();
        host.locate(70.0);
        if (GENERATE(false, true))
        {
            host.runBlock(16);
            REQUIRE(host.engine.status().lock == Lock::catchingUp);
        }
        makeEdit();
        CHECK(linesOffTake(host.run(1.0), take, 2.2) == 0);
        CHECK(host.engine.status().lock == Lock::locked);
    }
    SECTION("from the first line of a bounce")
    {
        makeEdit();
        host.offline = true;
        host.locate(4.0);
        CHECK(linesOffTake(host.run(1.0), take) == 0);
    }
}

TEST_CASE("notes steer the song's take, and are forgotten 22 seconds after the last is released")
{
    const auto patch = patchWith({{ParameterId::steer, 100}, {ParameterId::steerBy, choice(SteerBy::notes)}});
    const auto take = straightTake(patch, 0.0, 60.0);
    FakeHost host(patch);
    host.run(1.0);
    host.note(84, 100);
    CHECK(host.run(25.0).back().lane(0) > 0.9F);
    host.note(84, 0);
    CHECK(linesOffTake(host.run(5.0), take) > 100);
    CHECK(linesOffTake(host.run(25.0), take, 26.0 + 22.0) == 0);
}

TEST_CASE("audio steers the wasp until it falls silent")
{
    const auto patch = patchWith({{ParameterId::steer, 100}, {ParameterId::steerBy, choice(SteerBy::audio)}});
    const auto take = straightTake(patch, 0.0, 40.0);
    FakeHost host(patch);
    host.audio.resize(std::size_t{48000} * 40);
    for (std::size_t i = 0; i < std::size_t{48000} * 8; ++i)
        host.audio[i] = 0.8F * std::sin(static_cast<float>(i % 480) * 0.0654F);
    CHECK(host.run(8.0).back().lane(0) > 0.75F);
    CHECK(linesOffTake(host.run(30.0), take, 34.0) == 0);
}

TEST_CASE("joins between phrases show as no step, stall or shrunken range", "[long]")
{
    auto patch = GENERATE(
        patchWith({}), patchWith({{ParameterId::drag, 0}}), patchWith({{ParameterId::dimensions, 2}}),
        patchWith(
            {{ParameterId::drag, 0}, {ParameterId::spread, 0}, {ParameterId::dimensions, 32}, {ParameterId::gnats, 7}}),
        patchWith({{ParameterId::maxAcceleration, 1}, {ParameterId::drag, 0.05}, {ParameterId::pointDuration, 10}}),
        patchWith({{ParameterId::behaviour, 1}}), patchWith({{ParameterId::behaviour, 2}}),
        patchWith({{ParameterId::behaviour, 3}}), patchWith({{ParameterId::behaviour, 4}}));
    patch.values.set(ParameterId::gain, 0.5);
    const auto plan = timingFor(patch.values.toSettings(), 120.0, {}).flight.plan;
    patch.values.set(ParameterId::speed,
                     static_cast<double>(plan.phrasePasses) / 32.0 / 4.0); // a phrase in four seconds
    CAPTURE(patch.values.get(ParameterId::behaviour), patch.values.get(ParameterId::drag),
            patch.values.get(ParameterId::dimensions));

    const auto bounce = [&]
    {
        FakeHost host(patch, 8000.0);
        host.offline = true;
        return host.run(4.0 * 150);
    };
    const auto song = bounce();
    const auto evenness = evennessOf(song, 128);
    CHECK(evenness.leastSwing > 0.9);
    CHECK(evenness.mostSwing < 1.1);
    CHECK(evenness.leastStep > 0.9);
    CHECK(evenness.mostStep < 1.1);

    // A flight with no joins at all swings as widely and steps as far.
    patch.values.set(ParameterId::clock, choice(ClockMode::free));
    const auto free = bounce();
    CHECK(rangeOf(laneOf(song, 0)) == Approx(rangeOf(laneOf(free, 0))).epsilon(0.25));

    // At the very worst two flights at top speed point the same way, which at equal power is root 2 as fast, and the
    // fade adds a little. A break in the signal would also show in the change from step to step.
    const auto stepsOf = [](const Log& log)
    {
        auto steps = laneOf(log, 0);
        std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
        steps.erase(steps.begin());
        return steps;
    };
    CHECK(largestStep(laneOf(song, 0)) < 1.6F * largestStep(laneOf(free, 0)));
    CHECK(largestStep(stepsOf(song)) < 2.0F * largestStep(stepsOf(free)));
}

TEST_CASE("the picture's agents average to the line that is sent, through joins and glides")
{
    FakeHost host(patchWith({{ParameterId::drag, 0}, {ParameterId::gain, 1}, {ParameterId::linesPerSecond, 100}}));
    const auto snapshot = std::make_unique<Snapshot>();
    for (int i = 0; i < 2000; ++i)
    {
        if (i == 1700)
            host.set(ParameterId::gnats, 3);
        host.runBlock(480);
        host.engine.capture(*snapshot);
        host.runBlock(480);

        float sum = 0.0F;
        for (int agent = 0; agent < snapshot->agents; ++agent)
            sum += snapshot->position(agent)[0];
        REQUIRE(sum / static_cast<float>(snapshot->agents) + 127.5F == Approx(host.log.back().line[0]).margin(0.01));
    }
}
