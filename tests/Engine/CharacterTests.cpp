// What is heard of each behaviour on a new instance's settings, and of its knobs.
#include "Engine/FakeHost.h"
#include "Patch/MainKnobs.h"
#include "Support/Catch.h"
#include "Support/Qualities.h"
#include "Support/Take.h"

#include <map>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int twoSeconds = 64;
constexpr std::array behaviours{BehaviourKind::chase, BehaviourKind::follow, BehaviourKind::flock, BehaviourKind::guard,
                                BehaviourKind::forage};

Patch newInstance(BehaviourKind behaviour, int seed, Edits edits = {})
{
    auto patch = defaultPatch();
    patch.structure.seed = {{static_cast<std::uint16_t>(seed), 7, 11}};
    patch.values.set(ParameterId::behaviour, behaviour);
    for (const auto& [id, value] : edits)
        patch.values.set(id, value);

    return patch;
}

std::array<Curve, 3> lanesOf(const Patch& patch, double seconds = 60.0)
{
    const test::Take take(patch, seconds, {.sampleRate = 3200.0});
    std::array<Curve, 3> lanes;
    for (const auto& row : take.rows)
        for (std::size_t slot = 0; slot < lanes.size(); ++slot)
            lanes[slot].push_back(row.lanes[slot]);

    return lanes;
}

Curve laneOf(const Patch& patch, double seconds = 60.0)
{
    return lanesOf(patch, seconds).front();
}

Qualities meanQualities(BehaviourKind behaviour, Edits edits = {})
{
    constexpr int seeds = 6;
    Qualities mean{};
    for (int seed = 0; seed < seeds; ++seed)
        std::ranges::transform(mean, qualitiesOf(laneOf(newInstance(behaviour, seed, edits))), mean.begin(),
                               [](double sum, double value) { return sum + value / seeds; });

    return mean;
}
} // namespace

TEST_CASE("No two behaviours give the same curve, at any lag within two seconds")
{
    const int seed = GENERATE(range(0, 8));
    std::vector<Curve> lanes;
    for (const auto behaviour : behaviours)
    {
        lanes.push_back(laneOf(newInstance(behaviour, seed)));
        for (std::size_t other = 0; other + 1 < lanes.size(); ++other)
        {
            CAPTURE(seed, behaviour, other);
            CHECK(bestCorrelation(lanes[other], lanes.back(), twoSeconds) < 0.6);
        }
    }
}

TEST_CASE("The nearest of five mean qualities names the behaviour of a minute from another seed", "[long]")
{
    std::vector<Qualities> typical;
    typical.reserve(behaviours.size());
    for (const auto behaviour : behaviours)
        typical.push_back(meanQualities(behaviour));

    for (const auto behaviour : behaviours)
    {
        int named = 0;
        for (int seed = 100; seed < 120; ++seed)
        {
            const auto heard = qualitiesOf(laneOf(newInstance(behaviour, seed)));
            const auto distance = [&](const Qualities& other)
            {
                return std::inner_product(heard.begin(), heard.end(), other.begin(), 0.0, std::plus{},
                                          [](double a, double b) { return std::pow(std::log(a / b), 2); });
            };
            named += std::ranges::min_element(typical, {}, distance) - typical.begin() == static_cast<int>(behaviour)
                         ? 1
                         : 0;
        }

        CAPTURE(behaviour);
        CHECK(named >= 18);
    }
}

TEST_CASE("Each behaviour has the quality that it is named for")
{
    const auto chase = meanQualities(BehaviourKind::chase);
    const auto follow = meanQualities(BehaviourKind::follow);
    const auto flock = meanQualities(BehaviourKind::flock);
    const auto guard = meanQualities(BehaviourKind::guard);
    const auto forage = meanQualities(BehaviourKind::forage);

    CHECK(chase[overshoot] > 2.0 * follow[overshoot]);
    CHECK(follow[rest] > 0.4);
    CHECK((flock[rest] < 0.15 && flock[pace] < 0.5 * chase[pace]));
    CHECK(guard[periodicity] > 0.5);
    CHECK(forage[rest] > 0.4);

    // Follow rests anywhere, and Forage only at home.
    const auto shareAtHome = [](const Curve& lane)
    {
        return static_cast<double>(
                   std::ranges::count_if(lane, [](double value) { return std::abs(value - 0.5) < 0.02; })) /
               static_cast<double>(lane.size());
    };
    CHECK(shareAtHome(laneOf(newInstance(BehaviourKind::forage, 1))) > 0.4);
    CHECK(shareAtHome(laneOf(newInstance(BehaviourKind::follow, 1))) < 0.2);
}

TEST_CASE("Every big knob changes a quality by half again, the way that its tooltip says", "[long]")
{
    struct Promise
    {
        Quality quality;
        bool rises;
    };
    using enum ParameterId;
    const std::map<ParameterId, Promise> promises{{speed, {pace, true}},
                                                  {drag, {test::overshoot, false}},
                                                  {pointDuration, {pace, false}},
                                                  {spread, {rest, false}},
                                                  {accelerationFactor, {pace, true}},
                                                  {gnatSpeed, {roughness, true}},
                                                  {followLag, {pace, false}},
                                                  {maxVelocity, {pace, true}},
                                                  {maxAcceleration, {pace, true}},
                                                  {followWasp, {roughness, true}},
                                                  {alignment, {pace, false}},
                                                  {cohesion, {pace, true}},
                                                  {separation, {roughness, true}},
                                                  {ringSpeed, {pace, true}},
                                                  {ringRadius, {periodicity, true}},
                                                  {enemyRate, {periodicity, false}},
                                                  {knockOut, {rest, true}},
                                                  {foodRate, {rest, false}},
                                                  {leash, {pace, false}},
                                                  {sight, {roughness, false}},
                                                  {gnatAcceleration, {roughness, true}}};

    const auto kind = GENERATE(from_range(behaviours));
    for (const auto id : mainKnobsOf(kind))
    {
        const auto& row = parameterOf(id);
        const auto [quality, rises] = promises.at(id);
        const double ratio = meanQualities(kind, {{id, row.denormalise(0.9)}})[quality] /
                             meanQualities(kind, {{id, row.denormalise(0.1)}})[quality];
        CAPTURE(kind, row.key);
        CHECK(row.usedBy(kind));
        CHECK((rises ? ratio : 1.0 / ratio) >= 1.5);
    }
}

TEST_CASE("Nineteen in twenty random settings of the big knobs and the dimensions are alive", "[long]")
{
    const auto behaviour = GENERATE(from_range(behaviours));
    std::mt19937 random(3);
    int alive = 0;
    for (int trial = 0; trial < 100; ++trial)
    {
        auto patch = newInstance(behaviour, trial);
        for (const auto knob : mainKnobsOf(behaviour))
        {
            const auto id = knob == ParameterId::speed ? ParameterId::dimensions : knob;
            patch.values.set(id, parameterOf(id).denormalise(between(random, 0, 1)));
        }

        alive += isAlive(laneOf(patch)) ? 1 : 0;
    }

    CAPTURE(behaviour);
    CHECK(alive >= 95);
}

TEST_CASE("With Auto Level a loop of one bar covers half the range and one of four 70%")
{
    const auto behaviour = GENERATE(from_range(behaviours));
    const double character = GENERATE(0.0, 100.0);

    // Without Character, a fight or a hunt does not close into a loop, and its level is set by what came before.
    if (character == 0.0 && (behaviour == BehaviourKind::guard || behaviour == BehaviourKind::forage))
        return;
    for (const auto& [bars, least] : {std::pair(1.0, 0.5), std::pair(4.0, 0.7)})
    {
        for (int seed = 0; seed < 6; ++seed)
        {
            CAPTURE(behaviour, character, bars, seed);
            for (const auto& lane : lanesOf(newInstance(behaviour, seed,
                                                        {{ParameterId::character, character},
                                                         {ParameterId::clock, choice(ClockMode::loop)},
                                                         {ParameterId::loopBars, bars}}),
                                            2.0 * bars))
                CHECK(spanOf(lane) >= least);
        }
    }
}

TEST_CASE("Auto Level comes before Abs and Gain, which still fold the lane and drive it into the clip")
{
    const auto plain = laneOf(newInstance(BehaviourKind::chase, 1));
    const auto halved = laneOf(newInstance(BehaviourKind::chase, 1, {{ParameterId::gain, 2.5}}));
    const auto driven = laneOf(newInstance(BehaviourKind::chase, 1, {{ParameterId::gain, 40}}));
    const auto folded = laneOf(newInstance(BehaviourKind::chase, 1, {{ParameterId::abs, 1}}));

    CHECK(deviationOf(halved) == Approx(deviationOf(plain) / 2.0).epsilon(0.02));
    CHECK(2 * (std::ranges::count(driven, 0.0) + std::ranges::count(driven, 1.0)) > std::ssize(driven));
    CHECK(std::ranges::min(folded) >= 0.5);
}

TEST_CASE("Auto Level holds the swing where Drag would otherwise take most of it")
{
    const auto spanWith = [](double autoLevel)
    {
        double mean = 0.0;
        for (int seed = 0; seed < 6; ++seed)
            mean += spanOf(laneOf(newInstance(
                        BehaviourKind::chase, seed,
                        {{ParameterId::character, 0}, {ParameterId::drag, 8}, {ParameterId::autoLevel, autoLevel}}))) /
                    6.0;
        return mean;
    };
    CHECK(spanWith(0) < 0.4);
    CHECK(spanWith(1) > 0.65);
}

TEST_CASE("Together runs from independent lanes, through related ones, to one gesture")
{
    const auto behaviour = GENERATE(from_range(behaviours));
    const auto correlations = [&](double together, int mostLag)
    {
        std::vector<double> all;
        for (int seed = 0; seed < 6; ++seed)
        {
            const auto lanes = lanesOf(newInstance(behaviour, seed, {{ParameterId::together, together}}));
            for (std::size_t slot = 0; slot < lanes.size(); ++slot)
                all.push_back(bestCorrelation(lanes[slot], lanes[(slot + 1) % lanes.size()], mostLag));
        }

        return all;
    };
    const auto mean = [](const std::vector<double>& all)
    { return std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()); };

    CAPTURE(behaviour);
    CHECK(std::ranges::min(correlations(100, twoSeconds)) > 0.8);

    // Guard's lanes are one circle at different phases, and so are alike at some lag whatever Together is.
    if (behaviour != BehaviourKind::guard)
    {
        const double atFirst = mean(correlations(parameterOf(ParameterId::together).defaults.initial, twoSeconds));
        CHECK((atFirst > 0.35 && atFirst < 0.7));
        CHECK(mean(correlations(0, 0)) < 0.25);
    }
}

TEST_CASE("In character, the take is the same from any bar")
{
    const auto behaviour = GENERATE(from_range(behaviours));
    const auto clock = GENERATE(ClockMode::song, ClockMode::loop);
    const auto patch =
        withDemandingLanes(newInstance(behaviour, 2, {{ParameterId::clock, choice(clock)}, {ParameterId::mutate, 40}}));
    const auto take = straightTake(patch, 0.0, 90.0);

    std::mt19937 random(4);
    FakeHost host(patch, 44100.0);
    host.nextBlockSize = randomBlocks(random, 2000);
    for (int jump = 0; jump < 6; ++jump)
    {
        host.locate(between(random, 0.0, 85.0));
        const double exactFrom = host.realSeconds + 0.4;
        CAPTURE(behaviour, clock, jump);
        CHECK(linesOffTake(host.run(2.0), take, exactFrom) == 0);
    }
}

TEST_CASE("Switching behaviour, Character, Together or Auto Level makes no jump")
{
    using enum ParameterId;
    FakeHost host(newInstance(BehaviourKind::chase, 3,
                              {{clock, choice(GENERATE(ClockMode::song, ClockMode::free))}, {linesPerSecond, 1000}}));
    host.run(3.0);

    std::mt19937 random(5);
    for (int change = 0; change < 60; ++change)
    {
        const auto id = std::array{behaviour, behaviour, character, together, autoLevel}[random() % 5];
        host.set(id, id == behaviour ? static_cast<double>(random() % 5) : 100.0 * static_cast<double>(random() % 2));
        host.run(between(random, 0.1, 3.0));
    }

    // Two CC steps in a millisecond.
    for (int slot = 0; slot < 3; ++slot)
        CHECK(largestStep(laneOf(host.log, slot)) < 2.0F / 127.0F);
}

TEST_CASE("The picture's average is the line that is heard, and lies among the favoured gnats")
{
    const auto behaviour = GENERATE(from_range(behaviours));
    FakeHost host(newInstance(behaviour, 4,
                              {{ParameterId::clock, choice(ClockMode::free)}, {ParameterId::linesPerSecond, 2000}}));
    const auto snapshot = std::make_unique<Snapshot>();
    for (int look = 0; look < 20; ++look)
    {
        const auto line = host.run(0.7).back().line;
        host.engine.capture(*snapshot);
        CAPTURE(behaviour, look);
        REQUIRE((snapshot->favouredGnats == 1 && snapshot->favour == 1.0F));
        CHECK(std::clamp(5.0F * snapshot->average[0] + 127.5F, 0.0F, 255.0F) == Approx(line[0]).margin(2.0));
        CHECK(snapshot->position(1)[0] == Approx(snapshot->average[0]).margin(2.0));
    }
}

TEST_CASE("Steering leads a lane to its place whatever Auto Level and Together would do")
{
    const auto lanes = lanesOf(newInstance(BehaviourKind::follow, 1,
                                           {{ParameterId::steer, 100},
                                            {ParameterId::steerX, 40},
                                            {ParameterId::steerY, -20},
                                            {ParameterId::together, 100}}),
                               10.0);
    CHECK(lanes[0].back() == Approx(0.5 + 0.4 * 125 / 255).margin(0.02));
    CHECK(lanes[1].back() == Approx(0.5 - 0.2 * 125 / 255).margin(0.02));
}
