// The Loop clock, Mutate and Keep.
#include "Engine/FakeHost.h"
#include "Support/Catch.h"

#include <algorithm>
#include <cmath>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr double loopClock = choice(ClockMode::loop);

/** The mean difference between each value and the one a loop later. */
double changePerLoop(const std::vector<float>& values, std::size_t linesPerLoop)
{
    double sum = 0.0;
    for (std::size_t i = linesPerLoop; i < values.size(); ++i)
        sum += std::abs(values[i] - values[i - linesPerLoop]);
    return sum / static_cast<double>(values.size() - linesPerLoop);
}

void keep(FakeHost& host, double bars)
{
    host.patch.structure.keptLoop = host.engine.keep(bars, host.patch.structure.lanes);
    REQUIRE(host.patch.structure.keptLoop != nullptr);
    host.patch.values.set(ParameterId::loopBars, bars);
    host.set(ParameterId::clock, loopClock);
}
} // namespace

TEST_CASE("a loop repeats exactly, and its seam is like the rest")
{
    const double bars = GENERATE(0.25, 1.0, 3.0, 16.0, 64.0);
    const double drag = GENERATE(0.0, 0.5);
    CAPTURE(bars, drag);
    const auto linesPerLoop = static_cast<std::size_t>(bars * 64);

    double seamSteps = 0.0;
    double otherSteps = 0.0;
    for (std::uint16_t seed = 0; seed < 12; ++seed)
    {
        auto patch = withDemandingLanes(patchWith({{ParameterId::clock, loopClock},
                                                   {ParameterId::loopBars, bars},
                                                   {ParameterId::drag, drag},
                                                   {ParameterId::gain, 1}}));
        patch.structure.seed.words[0] = seed;
        FakeHost host(patch, 8000.0);
        host.offline = true;
        const auto log = host.run(bars * 4.0 + 0.1);
        for (int lane = 0; lane < 6; ++lane)
            REQUIRE(changePerLoop(laneOf(log, lane), linesPerLoop) == 0.0);
        REQUIRE(rangeOf(laneOf(log, 0)) > 0.0F);

        // The seam is the bar line and the blend that follows it.
        const auto seamLines = std::min<std::size_t>(linesPerLoop * 3 / 4, 256);
        for (std::size_t i = 0; i < linesPerLoop; ++i)
            for (std::size_t d = 0; d < 8; ++d)
            {
                const double step = log[linesPerLoop + i].line[d] - log[linesPerLoop + i - 1].line[d];
                if (i < seamLines)
                    seamSteps += step * step / static_cast<double>(seamLines);
                else
                    otherSteps += step * step / static_cast<double>(linesPerLoop - seamLines);
            }
    }
    CHECK(std::sqrt(seamSteps / otherSteps) == Approx(1.0).margin(0.35));
}

TEST_CASE("a loop keeps to the bar line of an odd meter that began mid-song")
{
    FakeHost host(patchWith({{ParameterId::clock, loopClock}, {ParameterId::loopBars, 1}, {ParameterId::sync, 1}}));
    host.offline = true;
    host.beatsPerBar = 3.5;
    const auto fromZero = laneOf(host.run(1.75), 0);

    host.tamper = [&](auto& position) { position->barStartBeats = 16.0 + 3.5 * std::floor((host.beats - 16.0) / 3.5); };
    host.locate(8.0 + 1.75 * 5);
    CHECK(laneOf(host.run(1.75), 0) == fromZero);
}

TEST_CASE("Mutate goes from small changes to always new")
{
    const auto changeAt = [](double mutate, std::size_t loopsApart)
    {
        FakeHost host(
            patchWith({{ParameterId::clock, loopClock}, {ParameterId::loopBars, 4}, {ParameterId::mutate, mutate}}),
            8000.0);
        host.offline = true;
        const auto values = laneOf(host.run(8.0 * 80), 0);
        CHECK(largestStep(values) < 0.06F);
        return changePerLoop(values, 256 * loopsApart);
    };
    const double unrelated = changeAt(100, 20);
    CHECK(changeAt(100, 1) > 0.75 * unrelated);
    CHECK(changeAt(15, 1) > 0.0);
    CHECK(changeAt(15, 1) < 0.2 * unrelated);
    CHECK(changeAt(50, 1) > changeAt(15, 1));
    CHECK(changeAt(15, 40) > 0.6 * unrelated);
}

TEST_CASE("a loop goes on repeating while its speed is swept")
{
    FakeHost host(patchWith({{ParameterId::clock, loopClock}, {ParameterId::loopBars, 1}}));
    for (int i = 0; i < 400; ++i)
    {
        host.set(ParameterId::speed, 2.0 + i * 0.005);
        host.run(0.01);
    }
    host.run(8.0);
    CHECK(consecutive(host.log));
    CHECK(largestStep(laneOf(host.log, 0)) < 0.1F);
    CHECK(linesOffTake(host.log, straightTake(host.patch, 0.0, 13.0), 5.5) == 0);
}

TEST_CASE("Keep repeats the bars just heard, steering and all, on the same beats")
{
    FakeHost host(
        withDemandingLanes(patchWith({{ParameterId::clock, GENERATE(0.0, 1.0, 2.0)}, {ParameterId::steer, 60}})));
    host.run(5.0);
    CHECK(host.engine.keep(4, host.patch.structure.lanes) == nullptr);
    for (int i = 0; i < 830; ++i)
    {
        host.set(ParameterId::steerX, 90.0 * std::sin(i * 0.02));
        host.run(0.01);
    }
    const auto heard = host.log;
    keep(host, 4);
    host.set(ParameterId::steer, 0);
    const auto log = host.run(32.0);
    CHECK(largestStep(laneOf(host.log, 0)) < 1.5F * largestStep(laneOf(heard, 0)));

    // The start of the stretch is bent to meet its end, so the later half is compared.
    const auto take = straightTake(host.patch, 0.0, 46.0);
    for (auto line = heard.end() - 128; line != heard.end(); ++line)
        for (const std::size_t lane : {0U, 2U, 3U, 4U})
        {
            CAPTURE(line->number, lane);
            REQUIRE(take.at(line->number + 512)[lane] == Approx(line->lanes.values[lane]).margin(0.02));
        }
    CHECK(linesOffTake(log, take, 20.0) == 0);
}

TEST_CASE("the longest kept loop of the widest swarm is of bounded size")
{
    auto patch =
        patchWith({{ParameterId::dimensions, 64}, {ParameterId::gnats, 2}, {ParameterId::linesPerSecond, 200}});
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        patch.structure.lanes[toSize(slot)].used = true;
        patch.structure.lanes[toSize(slot)].source.dimension = 32 + slot;
    }
    FakeHost host(patch, 8000.0);
    host.offline = true;
    const auto heard = host.run(300.0);
    keep(host, 64);

    std::size_t frames = 0;
    for (const auto& track : host.patch.structure.keptLoop->tracks)
        frames += track.frames.size();
    CHECK(frames <= Recording::maxFrames);

    const auto& line = heard[heard.size() - 2000];
    CHECK(straightTake(host.patch, line.seconds, 0.1).at(line.number)[31] == Approx(line.lane(31)).margin(0.01));
}

TEST_CASE("the Loop clock engages, and Keep plays on the right beats, while a note is steering")
{
    FakeHost host(patchWith(
        {{ParameterId::steer, 50}, {ParameterId::steerBy, choice(SteerBy::notes)}, {ParameterId::loopBars, 2}}));
    host.run(1.3);
    host.set(ParameterId::restart, 1);
    host.note(70, 100);
    const auto heard = host.run(9.0);

    const bool keeps = GENERATE(false, true);
    if (keeps)
        keep(host, 2);
    else
        host.set(ParameterId::clock, loopClock);
    host.run(12.0);
    const auto log = host.run(12.0);
    CHECK(changePerLoop(laneOf(log, 2), 128) < 1.0e-4);
    if (keeps)
        CHECK(log.back().lane(2) == Approx(heard.back().lane(2)).margin(1.0e-3));
}

TEST_CASE("Keep leaves out a source that a lane took up part of the way through")
{
    FakeHost host(patchWith({}));
    const auto keepsSpread = [&]
    {
        const auto recording = host.engine.keep(2, host.patch.structure.lanes);
        return std::ranges::any_of(
            recording->tracks, [](const auto& track)
            { return track.source.kind == SourceKind::spread && track.part == Recording::Part::value; });
    };
    host.run(5.0);
    host.patch.structure.lanes[0].source.kind = SourceKind::spread;
    host.update();
    host.run(2.0);
    CHECK_FALSE(keepsSpread());
    host.run(2.5);
    CHECK(keepsSpread());
}
