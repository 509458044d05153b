// Phrases: how they start, how they keep to the schedule's time and how they vary.
#include "Support/Catch.h"
#include "Swarm/Watch.h"

#include <set>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
double distanceOfAverages(const Watch& one, const Watch& other)
{
    return distance(one.reading.average, other.reading.average);
}

std::vector<float> destinationsOf(double variation)
{
    Watch watch(lively(BehaviourKind::chase, 256, 0), {.variation = variation});
    std::vector<float> values;
    for (int turn = 0; turn < 20; ++turn)
    {
        watch.skip(1.5);
        values.insert(values.end(), watch.snapshot().destination.begin(), watch.snapshot().destination.end());
    }
    return values;
}
} // namespace

TEST_CASE("With drag, overlapping phrases converge, and phrases elsewhere in the schedule do not")
{
    const auto settings = lively(GENERATE(from_range(allBehaviours)));
    const std::int64_t firstPass = GENERATE(-3000, 40'000'000);
    Watch early(settings, {.phrase = 1, .firstPass = firstPass});
    early.skip(64.0);
    Watch late(settings, {.phrase = 2, .firstPass = firstPass + 2048});
    Watch elsewhere(settings, {.phrase = 2, .firstPass = firstPass + 9000});
    CHECK(distanceOfAverages(early, late) > 10.0);

    for (auto* watch : {&early, &late, &elsewhere})
        watch->skip(40.0);
    CHECK(distance(early.wasp(), late.wasp()) < 0.1);
    CHECK(distanceOfAverages(early, late) < 0.25 * distanceOfAverages(early, elsewhere));
}

TEST_CASE("Phrases converge although the wasp keeps arriving early, and no destination comes twice")
{
    const auto settings = lively(BehaviourKind::chase, 2, 4);
    const std::int64_t phrase = GENERATE(1, 2, 3);
    Watch early(settings, {.phrase = phrase, .firstPass = 1024 * phrase});
    early.skip(32.0);
    Watch late(settings, {.phrase = phrase + 1, .firstPass = 1024 * (phrase + 1)});

    std::set<float> destinations;
    int turns = 0;
    early.during(150.0,
                 [&]
                 {
                     late.pass();
                     turns += early.pulsed(Pulse::destination) ? 1 : 0;
                     if (early.pulsed(Pulse::destination))
                         destinations.insert(early.snapshot().destination[0]);
                 });
    CHECK(turns > 110); // the grid alone gives 100
    CHECK(std::ssize(destinations) == turns);
    CHECK(distance(early.wasp(), late.wasp()) < 0.1);
}

TEST_CASE("A phrase has the range of a swarm that has always flown")
{
    auto settings = lively(BehaviourKind::chase, GENERATE(2, 32), 8);
    SECTION("with drag") {}
    SECTION("with none")
    {
        settings.drag = settings.spread = 0.0F;
    }
    SECTION("in slow flight")
    {
        settings.maxVelocity = 3.0F;
        settings.pointDuration = 20.0;
    }
    const auto addAverages = [&](const Watch& watch, Tally& tally)
    {
        for (int dimension = 0; dimension < settings.dimensions; ++dimension)
            tally.add(watch.reading.average[toSize(dimension)]);
    };

    Watch watch(settings);
    watch.skip(600.0);
    Tally settled;
    for (int sample = 0; sample < 1000; ++sample)
    {
        watch.skip(4.0);
        addAverages(watch, settled);
    }

    Tally fresh;
    for (std::int64_t phrase = 0; phrase < 150; ++phrase)
    {
        watch.flight.start(settings, {.phrase = phrase, .firstPass = 2048 * phrase});
        watch.skip(16.0);
        addAverages(watch, fresh);
    }
    // With no drag in a plane, gnats take a minute to fall out of step, and until then the average swings wider.
    CHECK(fresh.rms() / settled.rms() > 0.8);
    CHECK(fresh.rms() / settled.rms() < (settings.drag > 0.0F ? 1.2 : 1.35));
}

TEST_CASE("Turns on the beat fall in the right pass, with their exact age, hours into the schedule")
{
    auto settings = lively(BehaviourKind::chase, 1, 0);
    settings.turnsOnTheBeat = true;

    // A turn every `passes` / `turns` passes.
    const auto [passes, turns] = GENERATE(std::pair{16, 1}, std::pair{32, 3}, std::pair{48, 5});
    settings.pointDuration = settings.passSeconds * passes / turns;
    const std::int64_t firstPass = GENERATE(0, 1'000'003);
    auto watch = firstPass == 0 ? std::make_unique<Watch>(settings)
                                : std::make_unique<Watch>(settings, Departure{.firstPass = firstPass});

    Tally errors;
    for (auto pass = firstPass; pass < firstPass + 100'000; ++pass)
    {
        watch->pass();
        const auto latestTurn = ((pass + 1) * turns - 1) / passes;
        const double expected = static_cast<double>((pass + 1) * turns - latestTurn * passes) / turns;
        errors.add(std::abs(watch->age(Pulse::destination) - expected));
    }
    CHECK(errors.most < 1.0e-3);
}

TEST_CASE("Automating the point duration late in a song does not make the wasp race")
{
    Watch watch(lively(BehaviourKind::chase, 32, 0), {.firstPass = 10'000'000});
    int turns = 0;
    watch.during(60.0,
                 [&]
                 {
                     turns += watch.pulsed(Pulse::destination) ? 1 : 0;
                     watch.settings.pointDuration += 1.0e-4;
                     watch.flight.retune(watch.settings);
                 });
    CHECK(turns >= 36);
    CHECK(turns <= 39);
}

TEST_CASE("Variation morphs the schedule at equal power")
{
    const auto plain = destinationsOf(0.0);
    const double size = distance(plain, std::vector<float>(plain.size()));
    CHECK(distance(plain, destinationsOf(0.05)) < 0.1 * size);
    CHECK(distance(plain, destinationsOf(-0.05)) < 0.1 * size);
    CHECK(distance(destinationsOf(0.999), destinationsOf(1.0)) < 0.01 * size);
    CHECK(distance(plain, destinationsOf(1.0)) == Approx(std::sqrt(2.0) * size).epsilon(0.05));
    CHECK(distance(destinationsOf(0.5), std::vector<float>(plain.size())) == Approx(size).epsilon(0.05));
}

TEST_CASE("Enemies and food arrive at their rate and at the same moments in every phrase")
{
    const auto [behaviour, kind] = GENERATE(std::pair{BehaviourKind::guard, Prop::Kind::enemy},
                                            std::pair{BehaviourKind::forage, Prop::Kind::food});
    auto settings = lively(behaviour, 2, 16);
    settings.guard.enemiesPerSecond = settings.forage.foodPerSecond = 0.25F;
    settings.forage.sight = 100.0F;

    const auto arrivalsFrom = [&, wanted = kind](std::int64_t firstPass)
    {
        Watch watch(settings, {.phrase = firstPass, .firstPass = firstPass});
        std::set<std::uint32_t> seen;
        std::vector<std::int64_t> passes;
        for (auto pass = firstPass; pass < 6400; ++pass)
        {
            watch.pass();
            for (const auto& prop : watch.props(wanted))
                if (seen.insert(prop.id).second && pass >= 0)
                    passes.push_back(pass);
        }
        return passes;
    };
    const auto arrivals = arrivalsFrom(-777);
    CHECK(arrivals.size() == 50);
    CHECK(arrivals == arrivalsFrom(-50));
}
