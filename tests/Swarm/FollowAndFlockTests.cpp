// Each rule of Follow and Flock, beside a control with the rule switched off.
#include "Support/Catch.h"
#include "Swarm/Watch.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
FlightSettings following(int dimensions, int gnats)
{
    auto settings = lively(BehaviourKind::follow, dimensions, gnats);
    settings.spread = 0.0F;
    return settings;
}

/** The k at which each gnat closes on a wasp that stands still. */
std::vector<double> measureLags(FlightSettings settings)
{
    settings.maxVelocity = 0.0F;
    Watch watch(settings);
    std::vector<double> lags(toSize(settings.gnats));
    for (int gnat = 0; gnat < settings.gnats; ++gnat)
        lags[toSize(gnat)] = distance(watch.gnat(gnat), watch.wasp());
    watch.skip(1.0);
    for (int gnat = 0; gnat < settings.gnats; ++gnat)
    {
        auto& lag = lags[toSize(gnat)];
        lag = 1.0 / (1.0 - std::pow(distance(watch.gnat(gnat), watch.wasp()) / lag, 1.0 / 30.0));
    }
    return lags;
}

FlightSettings flocking(int dimensions, FlockSettings flock)
{
    auto settings = lively(BehaviourKind::flock, dimensions, 40);
    settings.flock = flock;
    return settings;
}

/** The length of the mean of the gnats' headings: 1 when all fly the same way. */
double meanPolarisation(const FlightSettings& settings)
{
    Watch watch(settings);
    watch.skip(30.0);
    const auto dimensions = toSize(settings.dimensions);
    auto before = watch.coordinates();
    Tally polarisation;
    watch.during(30.0,
                 [&]
                 {
                     std::vector<float> headings(dimensions);
                     for (int gnat = 0; gnat < settings.gnats; ++gnat)
                     {
                         const auto from = Vector(before).subspan(toSize(gnat + 1) * dimensions, dimensions);
                         const auto step = static_cast<float>(distance(from, watch.gnat(gnat)));
                         for (std::size_t dimension = 0; dimension < dimensions; ++dimension)
                             headings[dimension] += (watch.gnat(gnat)[dimension] - from[dimension]) / step;
                     }
                     polarisation.add(distance(headings, std::vector<float>(dimensions)) / settings.gnats);
                     before = watch.coordinates();
                 });
    return polarisation.mean();
}

double meanSpread(const FlightSettings& settings)
{
    Watch watch(settings, Departure{});
    watch.skip(30.0);
    return watch.tally(30.0, [&](int) { return watch.measure(Measure::spread); }).mean();
}
} // namespace

TEST_CASE("Follow's gap decays by one part in 11 to 40 each thirtieth of a second, at any pass length")
{
    auto settings = following(3, 200);
    const auto lags = measureLags(settings);
    CHECK(std::ranges::min(lags) == Approx(11.0).epsilon(0.001));
    CHECK(std::ranges::max(lags) == Approx(40.0).epsilon(0.001));

    settings.passSeconds = GENERATE(1.0 / 16.0, 1.0 / 2000.0);
    settings.follow.lagFrames = GENERATE(25.0F, 100.0F);
    const auto others = measureLags(settings);
    Tally ratios;
    for (std::size_t gnat = 0; gnat < lags.size(); ++gnat)
        ratios.add(others[gnat] / lags[gnat]);
    CHECK(ratios.least == Approx(settings.follow.lagFrames / 25.0).epsilon(0.001));
    CHECK(ratios.most == Approx(settings.follow.lagFrames / 25.0).epsilon(0.001));
}

TEST_CASE("No body crosses the edge of the stage")
{
    auto settings = lively(BehaviourKind::follow, GENERATE(1, 2, 9), 5);
    settings.follow = {.stageSize = 10.0F, .noOverlap = GENERATE(false, true), .bodyRadius = 1.0F};
    const auto reachWithStage = [&](bool stage)
    {
        settings.follow.stage = stage;
        Watch watch(settings);
        return watch
            .tally(120.0,
                   [&](int gnat)
                   {
                       const auto [lowest, highest] = std::ranges::minmax(watch.gnat(gnat));
                       return std::max(-lowest, highest) + settings.follow.bodyRadius;
                   })
            .most;
    };
    CHECK(reachWithStage(true) == 10.0);
    CHECK(reachWithStage(false) > 12.0);
}

TEST_CASE("Gnats walk back on to a stage that closes behind them")
{
    auto settings = following(2, 9);
    settings.steering = {.amount = 1.0F, .x = 1.0F};
    Watch watch(settings);
    watch.skip(10.0);
    watch.settings.follow = {.stage = true, .stageSize = 5.0F};
    watch.retune();
    watch.pass();
    CHECK(watch.gnat(0)[0] > 23.0F);
    watch.skip(1.0);
    CHECK(watch.gnat(0)[0] == 3.5F);
}

TEST_CASE("Gnats that start overlapped get free, and then wait rather than overlap again")
{
    auto settings = following(GENERATE(2, 3, 8), 30);
    settings.passSeconds = GENERATE(1.0 / 16.0, 1.0 / 100.0);
    settings.maxVelocity = GENERATE(0.0F, 30.0F);
    CAPTURE(settings.dimensions, settings.passSeconds, settings.maxVelocity);
    const double diameter = 2.0 * settings.follow.bodyRadius;

    Watch watch(settings);
    watch.skip(60.0);
    CHECK(watch.tallyNearest(5.0).least < 0.1 * diameter);

    watch.settings.follow.noOverlap = true;
    watch.retune();
    watch.skip(10.0);
    CHECK(watch.tallyNearest(20.0).least > 0.899 * diameter);
    CHECK(watch.countIn(AgentState::waiting) > 0);
    CHECK(watch.tallyFromWasp(10.0).mean() < 25.0);
}

TEST_CASE("Alignment takes the flock's polarisation above 0.9")
{
    // A wide neighbourhood, since two flocks out of each other's sight need not agree.
    const int dimensions = GENERATE(2, 3, 32);
    CHECK(meanPolarisation(flocking(dimensions, {.neighbourhood = 30.0F, .followWasp = 0.0F})) > 0.9);
    CHECK(meanPolarisation(flocking(dimensions, {.neighbourhood = 30.0F, .alignment = 0.0F, .followWasp = 0.0F})) <
          0.6);
}

TEST_CASE("Cohesion shrinks the flock")
{
    const int dimensions = GENERATE(2, 3, 32);
    const auto spreadWith = [&](float cohesion)
    {
        return meanSpread(flocking(
            dimensions,
            {.neighbourhood = 30.0F, .alignment = 0.0F, .cohesion = cohesion, .separation = 0.0F, .followWasp = 0.0F}));
    };
    CHECK(spreadWith(3.0F) < 0.5 * spreadWith(0.0F));
}

TEST_CASE("Separation keeps a distance")
{
    const int dimensions = GENERATE(2, 3, 32);
    const auto nearestWith = [&](float separation)
    {
        auto settings = flocking(dimensions, {.separation = separation});
        settings.spread = 0.0F;
        Watch watch(settings);
        watch.skip(20.0);
        return watch.tallyNearest(20.0).least / watch.snapshot().neighbourhoodRadius;
    };
    CHECK(nearestWith(1.0F) > 0.1);
    CHECK(nearestWith(0.0F) < 0.02);
}

TEST_CASE("The flock heads for the wasp, and stays in range without it")
{
    const auto centreWith = [](float followWasp)
    {
        auto settings = flocking(2, {.followWasp = followWasp});
        settings.steering = {.amount = 1.0F, .x = 1.0F};
        Watch watch(settings);
        watch.skip(10.0);
        return watch.tally(300.0, [&](int) { return watch.reading.average[0]; });
    };
    CHECK(centreWith(1.0F).mean() == Approx(25.0).margin(2.0));
    const auto free = centreWith(0.0F);
    CHECK(std::abs(free.mean()) < 10.0);
    CHECK(std::max(-free.least, free.most) < 35.0);
}

TEST_CASE("The neighbourhood takes in as many gnats at 32 dimensions as at 2")
{
    // At the start gnats lie evenly within 5 units, so about half of all pairs are within this radius in a plane.
    const auto shareInReach = [](int dimensions, float neighbourhood)
    {
        auto settings = flocking(dimensions, {.neighbourhood = neighbourhood});
        settings.gnats = 200;
        const Watch watch(settings);
        Tally inReach;
        for (int gnat = 0; gnat < settings.gnats; ++gnat)
            for (int other = 0; other < gnat; ++other)
                inReach.add(distance(watch.gnat(gnat), watch.gnat(other)) < watch.snapshot().neighbourhoodRadius ? 1.0
                                                                                                                 : 0.0);
        return inReach.mean();
    };
    CHECK(shareInReach(2, 5.7F) == Approx(0.5).margin(0.12));
    CHECK(shareInReach(32, 5.7F) == Approx(0.5).margin(0.12));
}

TEST_CASE("Cohesion counts every neighbour within the radius, and nobody beyond it")
{
    const int dimensions = GENERATE(1, 3, 4, 10);
    auto settings =
        flocking(dimensions, {.neighbourhood = 5.0F, .alignment = 0.0F, .separation = 0.0F, .followWasp = 0.0F});
    settings.gnats = 37;
    settings.gnatAcceleration = 1000.0F;
    Watch watch(settings);
    const auto start = std::make_unique<Snapshot>(watch.snapshot());
    watch.pass();

    // From rest, the first step is the acceleration times the square of the pass. Cohesion pulls at 0.5 a unit.
    Tally errors;
    for (int agent = 1; agent < start->agents; ++agent)
    {
        const auto own = start->position(agent);
        for (std::size_t dimension = 0; dimension < own.size(); ++dimension)
        {
            Tally gaps;
            for (int other = 1; other < start->agents; ++other)
                if (other != agent && distance(own, start->position(other)) < start->neighbourhoodRadius)
                    gaps.add(start->position(other)[dimension] - own[dimension]);
            const double acceleration = 1024.0 * (watch.gnat(agent - 1)[dimension] - own[dimension]);
            errors.add(std::abs(acceleration - (gaps.count > 0 ? 0.5 * gaps.mean() : 0.0)));
        }
    }
    CHECK(errors.most < 0.002);
}
