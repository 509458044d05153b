// The chase against its model, what is read from it, and changes in flight.
#include "Support/Catch.h"
#include "Swarm/ReferenceChase.h"
#include "Swarm/Watch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
double furthestFromReference(const FlightSettings& settings, double seconds)
{
    reference::Chase<double> chase({.dimensions = toSize(settings.dimensions),
                                    .gnats = toSize(settings.gnats),
                                    .maxVelocity = settings.maxVelocity,
                                    .maxAcceleration = settings.maxAcceleration,
                                    .accelerationFactor = settings.accelerationFactor,
                                    .pointDuration = settings.pointDuration,
                                    .passSeconds = settings.passSeconds,
                                    .drag = settings.drag,
                                    .gnatSpeed = settings.gnatSpeed,
                                    .gnatAcceleration = settings.gnatAcceleration});
    Watch watch(settings);
    Tally errors;
    watch.during(seconds,
                 [&]
                 {
                     chase.pass();
                     const auto& expected = chase.average();
                     for (std::size_t dimension = 0; dimension < expected.size(); ++dimension)
                         errors.add(std::abs(watch.reading.average[dimension] - expected[dimension]));
                 });
    return errors.most;
}
} // namespace

TEST_CASE("The classic chase gives the model's table")
{
    struct Row
    {
        int line;
        std::array<double, 4> average;
        std::array<int, 8> bytes;
    };
    const auto row = GENERATE(Row{1, {-1.0841, -1.4517, -1.1242, 0.6650}, {0, 0, 0, 6, 0, 0, 0, 0}},
                              Row{32, {-0.5707, -0.8796, 0.0471, 0.0092}, {0, 0, 0, 0, 0, 0, 0, 0}},
                              Row{96, {-2.8925, -4.0492, 6.9386, -0.2335}, {0, 0, 69, 0, 0, 61, 0, 93}},
                              Row{320, {-19.3503, 21.4528, 2.1291, 16.2314}, {0, 214, 21, 162, 0, 0, 0, 128}});
    Watch watch({});
    watch.skip(row.line / 32.0);
    for (std::size_t dimension = 0; dimension < row.average.size(); ++dimension)
        CHECK(std::abs(watch.reading.average[dimension] - row.average[dimension]) < 1.5e-4);
    for (std::size_t dimension = 0; dimension < row.bytes.size(); ++dimension)
        CHECK(std::clamp(static_cast<int>(watch.reading.average[dimension] * 10.0F), 0, 255) == row.bytes[dimension]);
}

TEST_CASE("The chase stays within a byte step of double precision for a minute")
{
    CHECK(furthestFromReference({}, 60.0) < 0.1);
}

TEST_CASE("The chase follows the reference at any size")
{
    FlightSettings settings;
    settings.dimensions = GENERATE(1, 2, 7, 8, 9, 144, 256);
    settings.gnats = GENERATE(0, 1, 8, 63);
    CAPTURE(settings.dimensions, settings.gnats);
    CHECK(furthestFromReference(settings, 10.0) < 0.01);
}

TEST_CASE("The chase follows the reference with every setting changed")
{
    FlightSettings settings;
    settings.dimensions = 5;
    settings.maxVelocity = 12.0F;
    settings.maxAcceleration = 40.0F;
    settings.accelerationFactor = 2.5F;
    settings.pointDuration = 0.7;
    settings.passSeconds = GENERATE(1.0 / 16.0, 1.0 / 500.0);
    settings.drag = 0.4F;
    settings.gnatSpeed = 15.0F;
    settings.gnatAcceleration = 25.0F;
    CHECK(furthestFromReference(settings, 120.0) < 0.01);
}

TEST_CASE("Gnats keep to their top speed after hours of flight")
{
    FlightSettings settings;
    settings.dimensions = 3;
    Watch watch(settings);
    watch.skip(4.0 * 3600.0);

    auto before = watch.coordinates();
    Tally speeds;
    watch.during(120.0,
                 [&]
                 {
                     for (int gnat = 0; gnat < settings.gnats; ++gnat)
                         speeds.add(32.0 * distance(watch.gnat(gnat), Vector(before).subspan(toSize(3 + 3 * gnat), 3)));
                     before = watch.coordinates();
                 });
    CHECK(speeds.most > 26.0);
    CHECK(speeds.most < 32.01);
}

TEST_CASE("Drag brings the gnats in to the wasp, and spread keeps them apart")
{
    const auto meanOf = [](Measure measure, float drag, float spread)
    {
        auto settings = lively();
        settings.drag = drag;
        settings.spread = spread;
        Watch watch(settings);
        watch.skip(200.0);
        return watch.tally(60.0, [&](int) { return watch.measure(measure); }).mean();
    };
    CHECK(meanOf(Measure::lag, 0.5F, 0.0F) < 0.5 * meanOf(Measure::lag, 0.0F, 0.0F));
    CHECK(meanOf(Measure::spread, 0.5F, 8.0F) > 2.0 * meanOf(Measure::spread, 0.5F, 0.0F));
}

TEST_CASE("Aims fill the spread evenly, and change with the destination")
{
    auto settings = lively(BehaviourKind::follow, 16, 200);
    settings.maxVelocity = 0.0F;
    settings.pointDuration = 20.0;
    Watch watch(settings);
    watch.skip(19.0);
    const auto first = watch.coordinates();
    watch.skip(20.0);
    const auto second = watch.coordinates();

    Tally aims;
    Tally changes;
    for (std::size_t cell = 16; cell < first.size(); ++cell)
    {
        aims.add(first[cell]);
        changes.add(second[cell] - first[cell]);
    }
    CHECK(aims.least >= -8.0);
    CHECK(aims.most <= 8.0);
    CHECK(std::abs(aims.mean()) < 0.3);
    CHECK(aims.rms() == Approx(8.0 / std::sqrt(3.0)).epsilon(0.05));
    CHECK(changes.rms() == Approx(aims.rms() * std::sqrt(2.0)).epsilon(0.05));
}

TEST_CASE("A reading agrees with the snapshot")
{
    Watch watch(lively(GENERATE(from_range(allBehaviours)), 11, 13));
    watch.probes[0] = {12, 10};
    watch.probes[1] = {13, 0};
    watch.probes[2] = {0, 11};
    watch.skip(5.0);
    const auto before = watch.coordinates();
    watch.pass();

    Tally spread;
    Tally lag;
    Tally speed;
    std::array<float, 11> average{};
    watch.flight.readAverage(average);
    for (std::size_t dimension = 0; dimension < average.size(); ++dimension)
    {
        Tally gnats;
        for (int gnat = 0; gnat < 13; ++gnat)
        {
            gnats.add(watch.gnat(gnat)[dimension]);
            spread.add(watch.gnat(gnat)[dimension] - average[dimension]);
        }
        lag.add(gnats.mean() - watch.wasp()[dimension]);
        CHECK(average[dimension] == Approx((gnats.sum + watch.wasp()[dimension]) / 14.0).margin(1.0e-4));
        CHECK(watch.reading.average[dimension] == average[dimension]);
        CHECK(watch.reading.wasp[dimension] == watch.wasp()[dimension]);
    }
    const auto after = watch.coordinates();
    for (std::size_t cell = 0; cell < after.size(); ++cell)
        speed.add(32.0 * (after[cell] - before[cell]));

    CHECK(watch.measure(Measure::spread) == Approx(spread.rms()).epsilon(1.0e-3));
    CHECK(watch.measure(Measure::lag) == Approx(lag.rms()).margin(1.0e-4));
    CHECK(watch.measure(Measure::speed) == Approx(speed.rms()).epsilon(1.0e-3));
    CHECK(watch.reading.probes[0] == watch.gnat(12)[10]);
    CHECK(watch.reading.probes[1] == 0.0F);
    CHECK(watch.reading.probes[2] == 0.0F);
}

TEST_CASE("A snapshot can be wound back a pass, and blended with another flight")
{
    Watch watch(lively());
    watch.skip(3.0);
    const auto before = watch.coordinates();
    watch.pass();
    const auto snapshot = std::make_unique<Snapshot>();
    watch.flight.capture(*snapshot, 1.0F);
    CHECK(distance(before, snapshot->coordinates) < 1.0e-4);

    Watch other(lively(), {.phrase = 4, .firstPass = 1000});
    const auto theirs = other.coordinates();
    other.flight.blendInto(*snapshot, 0.25F, 0.0F);
    CHECK(distance(before, snapshot->coordinates) == Approx(0.25 * distance(before, theirs)));
    CHECK(distance(theirs, snapshot->coordinates) == Approx(0.75 * distance(before, theirs)));
}

TEST_CASE("Changing the gnats or the dimensions moves nobody who stays")
{
    Watch watch(lively(GENERATE(from_range(allBehaviours))));
    for (const auto& [dimensions, gnats] : {std::pair{8, 21}, {19, 21}, {3, 40}, {64, 5}, {64, 0}, {1, 9}, {256, 256}})
    {
        CAPTURE(dimensions, gnats);
        watch.skip(2.0);
        const auto before = std::make_unique<Snapshot>(watch.snapshot());
        watch.settings.dimensions = dimensions;
        watch.settings.gnats = gnats;
        watch.retune();

        REQUIRE(watch.snapshot().agents == gnats + 1);
        Tally moved;
        Tally fromSwarm;
        Tally sum;
        for (int agent = 0; agent <= gnats; ++agent)
        {
            const auto position = watch.snapshot().position(agent);
            sum.add(position[0]);
            if (agent < before->agents)
                moved.add(distance(position, before->position(agent)));
            else
                fromSwarm.add(std::abs(position[0] - before->average[0]));
        }
        CHECK(moved.most == 0.0);
        CHECK(fromSwarm.most <= 5.0);
        CHECK(watch.reading.average[0] == Approx(sum.mean()).margin(1.0e-3));
    }
}

TEST_CASE("A flight leaves out the gnats that it has no room for")
{
    Flight flight({.cells = 100});
    flight.start(lively(BehaviourKind::chase, 8, 1000));
    flight.fly();
    const auto snapshot = std::make_unique<Snapshot>();
    flight.capture(*snapshot, 0.0F);
    CHECK(snapshot->agents == 13);
}

TEST_CASE("Switching behaviour makes no jump")
{
    auto settings = lively(GENERATE(from_range(allBehaviours)), 3);
    settings.follow = {.stage = true, .stageSize = 5.0F};
    Watch watch(settings);
    watch.skip(20.0);
    auto before = watch.coordinates();
    watch.settings.behaviour = GENERATE(from_range(allBehaviours));
    watch.retune();
    CHECK(watch.coordinates() == before);

    // Nobody goes further in a pass than a gnat at twice its top speed would.
    Tally steps;
    watch.during(2.0,
                 [&]
                 {
                     const auto after = watch.coordinates();
                     for (std::size_t cell = 0; cell < after.size(); ++cell)
                         steps.add(std::abs(after[cell] - before[cell]));
                     before = after;
                 });
    CHECK(steps.most < 2.0);
}
