// Each rule of Guard and Forage, beside a control with the rule switched off.
#include "Support/Catch.h"
#include "Swarm/Watch.h"

#include <algorithm>
#include <numbers>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** With no enemies but those that a test drops, and nobody firing. */
FlightSettings guarding(GuardState state, int dimensions = 2)
{
    auto settings = lively(BehaviourKind::guard, dimensions, 12);
    settings.guard = {
        .state = state, .enemiesPerSecond = 0.0F, .enemyShotsPerSecond = 0.0F, .waspShotsPerSecond = 0.0F};
    return settings;
}

/** With no food but what a test drops. */
FlightSettings foraging(int dimensions = 2, int ants = 19)
{
    auto settings = lively(BehaviourKind::forage, dimensions, ants);
    settings.forage.foodPerSecond = 0.0F;
    return settings;
}

FlightSettings withWaspStill(FlightSettings settings)
{
    settings.maxVelocity = 0.0F;
    return settings;
}

void drop(Watch& watch, float x, float y)
{
    watch.flight.drop({{0, 1, -1}, {x, y}});
    watch.look();
}

double bearingInTurns(const Watch& watch, int gnat)
{
    return std::atan2(watch.gnat(gnat)[1] - watch.wasp()[1], watch.gnat(gnat)[0] - watch.wasp()[0]) /
           (2.0 * std::numbers::pi);
}

Tally shieldOver(Watch& watch, double seconds)
{
    return watch.tally(seconds, [&](int) { return watch.measure(Measure::shield); });
}
} // namespace

TEST_CASE("The ring holds its radius within 5% through ten turns around a flying wasp")
{
    auto settings = guarding(GuardState::protect, GENERATE(2, 8));
    settings.drag = 0.0F;
    settings.passSeconds = GENERATE(1.0 / 16.0, 1.0 / 256.0);
    settings.guard.ringRadius = GENERATE(1.0F, 10.0F, 50.0F);
    settings.guard.ringTurnsPerSecond = GENERATE(0.2F, 2.0F);
    CAPTURE(settings.dimensions, settings.passSeconds, settings.guard.ringRadius, settings.guard.ringTurnsPerSecond);

    Watch watch(settings);
    watch.skip(15.0);
    const auto radii = watch.tallyFromWasp(10.0 / settings.guard.ringTurnsPerSecond);
    CHECK(radii.least > 0.95 * settings.guard.ringRadius);
    CHECK(radii.most < 1.05 * settings.guard.ringRadius);

    watch.settings.behaviour = BehaviourKind::chase;
    watch.retune();
    const auto chasing = watch.tallyFromWasp(20.0);
    CHECK(chasing.most - chasing.least > 0.1 * settings.guard.ringRadius);
}

TEST_CASE("The ring is evenly spread, and turns at its speed in its direction")
{
    auto settings = guarding(GuardState::protect);
    const auto [direction, turns] =
        GENERATE(std::pair{RingDirection::anticlockwise, 2.0}, std::pair{RingDirection::clockwise, -2.0});
    settings.guard.ringDirection = direction;
    Watch watch(settings);
    watch.skip(10.0);

    double turned = 0.0;
    double bearing = bearingInTurns(watch, 0);
    watch.during(10.0,
                 [&]
                 {
                     turned += std::remainder(bearingInTurns(watch, 0) - bearing, 1.0);
                     bearing = bearingInTurns(watch, 0);
                 });
    CHECK(turned == Approx(turns).margin(0.01));

    const double chord = 2.0 * 10.0 * std::sin(std::numbers::pi / 12.0);
    const auto gaps = watch.tallyNearest(1.0);
    CHECK(gaps.least == Approx(chord).epsilon(0.01));
    CHECK(gaps.most == Approx(chord).epsilon(0.01));
}

TEST_CASE("Attackers latch on to their nearest enemy, wear it down and return")
{
    const auto state = GENERATE(GuardState::attack, GuardState::automatic);
    Watch watch(withWaspStill(guarding(state, GENERATE(2, 8))));
    watch.skip(10.0);
    drop(watch, 30.0F, 1.0F);
    drop(watch, -30.0F, -1.0F);
    const auto enemies = watch.props(Prop::Kind::enemy);
    REQUIRE(enemies.size() == 2);

    std::array<std::size_t, 12> nearest{};
    for (int gnat = 0; gnat < 12; ++gnat)
        nearest[toSize(gnat)] =
            distance(watch.gnat(gnat), enemies[0].position) < distance(watch.gnat(gnat), enemies[1].position) ? 0 : 1;
    CHECK(std::ranges::count(nearest, 0U) == 6);

    watch.skip(5.0);
    CHECK(watch.countIn(AgentState::attacking) == 12);
    for (int gnat = 0; gnat < 12; ++gnat)
        CHECK(distance(watch.gnat(gnat), enemies[nearest[toSize(gnat)]].position) < 3.0);
    CHECK(watch.props(Prop::Kind::enemy).at(0).strength < 0.8F);

    watch.skip(5.0);
    CHECK(watch.props(Prop::Kind::enemy).empty());
    watch.skip(6.0);
    CHECK(watch.tallyFromWasp(1.0).most < 10.5);
}

TEST_CASE("Attackers move on to the next enemy, and protectors leave enemies alone")
{
    const auto enemiesLeft = [](GuardState state)
    {
        Watch watch(withWaspStill(guarding(state)));
        watch.skip(5.0);
        drop(watch, 15.0F, 0.0F);
        drop(watch, 30.0F, 0.0F);
        watch.skip(13.0);
        return watch.props(Prop::Kind::enemy).size();
    };
    CHECK(enemiesLeft(GuardState::attack) == 0);
    CHECK(enemiesLeft(GuardState::protect) == 2);
}

TEST_CASE("Shots from either side cost shield for a while, and each hit is a pulse")
{
    auto settings = guarding(GuardState::protect, GENERATE(2, 32));
    settings.guard.enemiesPerSecond = 0.5F;
    Watch watch(settings);
    CHECK(shieldOver(watch, 30.0).least == 1.0);
    CHECK(watch.age(Pulse::hit) == neverPulsed);

    const bool byWasp = GENERATE(false, true);
    (byWasp ? watch.settings.guard.waspShotsPerSecond : watch.settings.guard.enemyShotsPerSecond) = 1.0F;
    watch.retune();
    int knockOuts = 0;
    int unannounced = 0;
    int misreported = 0;
    int out = 0;
    watch.during(60.0,
                 [&]
                 {
                     const int now = watch.countIn(AgentState::knockedOut);
                     knockOuts += now > out ? 1 : 0;
                     unannounced += now > out && !watch.pulsed(Pulse::hit) ? 1 : 0;
                     misreported += std::lround(12.0F * watch.measure(Measure::shield)) != 12 - now ? 1 : 0;
                     out = now;
                 });
    CHECK(knockOuts > 10);
    CHECK(unannounced == 0);
    CHECK(misreported == 0);

    watch.settings.guard = settings.guard;
    watch.retune();
    watch.skip(5.0);
    CHECK(watch.measure(Measure::shield) == 1.0F);
}

TEST_CASE("The automatic guard falls back when half of its shield is gone")
{
    const auto attackersWhenWeak = [](GuardState state)
    {
        auto settings = guarding(state);
        settings.guard.enemiesPerSecond = 0.5F;
        settings.guard.enemyShotsPerSecond = 2.0F;
        Watch watch(settings);
        Tally attackers;
        watch.during(120.0,
                     [&]
                     {
                         if (watch.measure(Measure::shield) < 0.5F)
                             attackers.add(watch.countIn(AgentState::attacking));
                     });
        return attackers.most;
    };
    CHECK(attackersWhenWeak(GuardState::automatic) == 0.0);
    CHECK(attackersWhenWeak(GuardState::attack) > 0.0);
}

TEST_CASE("A note becomes an enemy or food at its pitch and velocity, unless notes are not to spawn")
{
    const auto [settings, kind] =
        GENERATE(std::pair{guarding(GuardState::protect), Prop::Kind::enemy}, std::pair{foraging(), Prop::Kind::food});
    Watch watch(settings);
    watch.flight.playNote(48, 64);
    watch.settings.notesSpawn = false;
    watch.retune();
    watch.flight.playNote(72, 127);
    watch.look();
    REQUIRE(watch.props(kind).size() == 1);
    CHECK(distance(watch.props(kind)[0].position, std::array{-12.5F, 0.0F}) < 1.0e-4);
}

TEST_CASE("Food is conserved, and all of it is delivered")
{
    Watch watch(foraging(GENERATE(1, 2, 8, 32)));
    watch.settings.forage.sight = GENERATE(12.0F, 100.0F);
    watch.retune();
    CAPTURE(watch.settings.dimensions, watch.settings.forage.sight);
    CHECK(watch.countPulses(Pulse::delivery, 10.0) == 0);

    constexpr int crumbsInPile = 10; // one for every two ants, rounded up
    const float moundY = watch.settings.dimensions > 1 ? watch.wasp()[1] : 0.0F;
    for (const float x : {-15.0F, 10.0F, 500.0F})
        drop(watch, watch.wasp()[0] + x, moundY + 8.0F);

    int delivered = 0;
    Tally crumbs;
    Tally dropDistances;
    Tally shareErrors;
    std::array<bool, 19> carried{};
    watch.during(180.0,
                 [&]
                 {
                     for (int ant = 0; ant < 19; ++ant)
                     {
                         const bool carries = watch.state(ant) == AgentState::carrying;
                         if (carried[toSize(ant)] && !carries && watch.pulsed(Pulse::delivery))
                         {
                             ++delivered;
                             dropDistances.add(distance(watch.gnat(ant), watch.wasp()));
                         }
                         carried[toSize(ant)] = carries;
                     }
                     const int carriers = watch.countIn(AgentState::carrying);
                     long lying = 0;
                     for (const auto& pile : watch.props(Prop::Kind::food))
                         lying += std::lround(pile.strength * crumbsInPile);
                     crumbs.add(static_cast<double>(lying + carriers + delivered));
                     shareErrors.add(std::abs(watch.measure(Measure::carrying) - carriers / 19.0));
                 });
    CHECK(crumbs.least == 3 * crumbsInPile);
    CHECK(crumbs.most == 3 * crumbsInPile);
    CHECK(delivered == 3 * crumbsInPile);
    CHECK(dropDistances.most < 2.0);
    CHECK(shareErrors.most < 1.0e-6);
}

TEST_CASE("No crumb is lost when more food is dropped than there is room for")
{
    Watch watch(foraging(2, 1));
    watch.settings.forage.sight = 100.0F;
    watch.retune();
    for (int pile = 0; pile < 40; ++pile)
        drop(watch, 10.0F, static_cast<float>(pile) / 4.0F);
    CHECK(watch.countPulses(Pulse::delivery, 300.0) == 40);
}

TEST_CASE("Ants that see food fetch it sooner than ants that must stumble on it")
{
    const auto deliveriesWith = [](float sight)
    {
        auto settings = foraging();
        settings.forage.foodPerSecond = 0.5F;
        settings.forage.sight = sight;
        return Watch(settings).countPulses(Pulse::delivery, 30.0);
    };
    CHECK(deliveriesWith(12.0F) > 2 * deliveriesWith(1.0F));
}

TEST_CASE("Ants stay within the leash plus a turn, however the mound moves")
{
    auto settings = lively(BehaviourKind::forage, GENERATE(1, 2, 32), 30);
    settings.drag = 0.0F;
    settings.passSeconds = GENERATE(1.0 / 16.0, 1.0 / 128.0);
    const auto furthestWith = [&](float leash)
    {
        settings.forage.leash = leash;
        return Watch(settings).tallyFromWasp(120.0).most;
    };

    // The fastest ant walks at 32 / 3 and the clumsiest brakes at 40, after one more pass.
    const double pace = 32.0 / 3.0;
    const double turn = pace * pace / (2.0 * 40.0) + pace * settings.passSeconds;
    const double furthest = furthestWith(25.0F);
    CHECK(furthest > 25.0);
    CHECK(furthest < 25.0 + turn);
    CHECK(furthestWith(100.0F) > 50.0);
}

TEST_CASE("Ants turn away from one another")
{
    const auto shareTooClose = [](float personalSpace)
    {
        auto settings = foraging(2, 30);
        settings.forage.personalSpace = personalSpace;
        Watch watch(settings);
        watch.skip(5.0);
        return watch.tally(60.0, [&](int ant) { return watch.distanceToNearest(ant) < 2.0 ? 1.0 : 0.0; }).mean();
    };
    CHECK(shareTooClose(4.0F) < 0.4 * shareTooClose(0.0F));
}

TEST_CASE("Steering moves the mound, and the colony with it")
{
    auto settings = foraging();
    settings.steering = {.amount = 1.0F, .x = 1.0F, .y = -1.0F};
    Watch watch(settings);
    watch.skip(5.0);
    CHECK(distance(watch.props(Prop::Kind::mound).at(0).position, std::array{25.0F, -25.0F}) < 0.1);
    CHECK(watch.tally(60.0, [&](int) { return watch.reading.average[0]; }).mean() == Approx(25.0).margin(3.0));
}
