// Steering the wasp by pointer, notes, audio and path.
#include "Support/Catch.h"
#include "Swarm/AudioFollower.h"
#include "Swarm/Steering.h"
#include "Swarm/Watch.h"

#include <numbers>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int sampleRate = 48000;

FlightSettings steeredBy(SteerBy source, float amount = 1.0F)
{
    auto settings = lively();
    settings.steering.by = source;
    settings.steering.amount = amount;
    return settings;
}

Tally waspAlong(Watch& watch, int dimension, double seconds)
{
    Tally tally;
    watch.during(seconds, [&] { tally.add(watch.wasp()[toSize(dimension)]); });
    return tally;
}

Path square()
{
    return {{Keyframe{1.0, -0.4F, -0.4F}, {5.0, 0.4F, -0.4F}, {9.0, 0.4F, 0.4F}, {13.0, -0.4F, 0.4F}}, 4, 16.0};
}

/** A sine whose amplitude is envelope(seconds). */
template <typename Envelope>
std::vector<float> tone(double hertz, int seconds, Envelope envelope)
{
    std::vector<float> samples;
    for (int sample = 0; sample < seconds * sampleRate; ++sample)
    {
        const double time = static_cast<double>(sample) / sampleRate;
        samples.push_back(static_cast<float>(envelope(time) * std::sin(2.0 * std::numbers::pi * hertz * time)));
    }
    return samples;
}

std::vector<float> kicks(double amplitude)
{
    return tone(55.0, 4, [=](double time) { return amplitude * (0.1 + std::exp(-std::fmod(time, 0.5) / 0.08)); });
}

struct Heard
{
    std::vector<int> onsetBlocks;
    float level = 0.0F;
};

Heard hear(const std::vector<float>& samples, int blockSize, float sensitivity = 0.5F)
{
    const std::vector<float> silence(samples.size());
    const std::array channels{silence.data(), samples.data()};
    AudioFollower follower;
    follower.prepare(sampleRate);
    Heard heard;
    const auto length = static_cast<int>(samples.size());
    for (int from = 0; from < length; from += blockSize)
        if (follower.listen(channels, from, std::min(from + blockSize, length), sensitivity))
            heard.onsetBlocks.push_back(from / blockSize);
    heard.level = follower.level();
    return heard;
}
} // namespace

TEST_CASE("Full steering settles the wasp on the pointer with no drag, while other dimensions wander")
{
    auto settings = steeredBy(SteerBy::pointer);
    settings.behaviour = GENERATE(from_range(allBehaviours));
    settings.passSeconds = GENERATE(1.0 / 16.0, 1.0 / 512.0);
    settings.drag = 0.0F;
    settings.steering.x = 0.8F;
    settings.steering.y = -0.4F;
    settings.steering.dimensionY = 5;
    Watch watch(settings);
    watch.skip(3.0);
    CHECK(watch.wasp()[0] == Approx(20.0).margin(0.1));
    CHECK(watch.wasp()[5] == Approx(-10.0).margin(0.1));
    const auto free = waspAlong(watch, 1, 30.0);
    CHECK(free.most - free.least > 10.0);
}

TEST_CASE("The amount blends steering with wandering")
{
    const auto flyWith = [](float amount)
    {
        auto settings = steeredBy(SteerBy::pointer, amount);
        settings.steering.x = 1.0F;
        Watch watch(settings);
        return waspAlong(watch, 0, 600.0);
    };
    const auto half = flyWith(0.5F);
    CHECK(flyWith(0.0F).mean() == Approx(0.0).margin(2.0));
    CHECK(half.mean() == Approx(12.5).margin(2.0));
    CHECK(half.most - half.least > 15.0);
}

TEST_CASE("A held wasp does not turn on every pass, and a steered dimension that is not flown is ignored")
{
    auto settings = steeredBy(SteerBy::pointer);
    settings.dimensions = 1;
    Watch watch(settings);
    CHECK(watch.countPulses(Pulse::destination, 60.0) < 100);
    CHECK(watch.wasp()[0] == Approx(0.0).margin(0.01));
}

TEST_CASE("Pitch and velocity set the destination, and until a note comes the wasp wanders")
{
    Watch watch(steeredBy(SteerBy::notes));
    Watch unsteered(lively());
    watch.skip(5.0);
    unsteered.skip(5.0);
    CHECK(watch.coordinates() == unsteered.coordinates());

    watch.input = {.pitch = 72, .velocity = 1};
    watch.skip(4.0);
    CHECK(watch.snapshot().destination[0] == Approx(12.5));
    CHECK(watch.wasp()[0] == Approx(12.5).margin(0.1));
    CHECK(watch.wasp()[1] == Approx(-25.0).margin(0.1));
}

TEST_CASE("The audio's level pushes the wasp, and an onset turns it")
{
    const auto meanAt = [](float level)
    {
        Watch watch(steeredBy(SteerBy::audio));
        watch.input.level = level;
        return waspAlong(watch, 0, 300.0).mean();
    };
    CHECK(meanAt(0.0F) == Approx(0.0).margin(2.5));
    CHECK(meanAt(0.5F) == Approx(12.5).margin(2.5));
    CHECK(meanAt(1.0F) == Approx(25.0).margin(0.5));

    auto settings = steeredBy(SteerBy::audio);
    settings.turnsOnTheBeat = GENERATE(false, true);
    Watch watch(settings);
    watch.skip(0.5);
    const auto before = watch.snapshot().destination;
    CHECK_FALSE(watch.pulsed(Pulse::destination));
    watch.flight.turnNow();
    watch.pass();
    CHECK(watch.pulsed(Pulse::destination));
    CHECK(distance(before, watch.snapshot().destination) > 10.0);
}

TEST_CASE("A path runs straight between keyframes and closes on itself")
{
    CHECK(pointOnPath(square(), 3.0) == SteeringPoint{0.0F, -0.4F});
    CHECK(pointOnPath(square(), 15.0) == SteeringPoint{-0.4F, 0.0F});
    CHECK(pointOnPath(square(), 0.0)[1] == Approx(-0.2));
    CHECK(pointOnPath(square(), -7.0) == SteeringPoint{0.4F, 0.4F});
    CHECK(pointOnPath({{Keyframe{2.0, 0.5F, 1.0F}}, 1, 4.0}, 1.0) == SteeringPoint{0.5F, 1.0F});
}

TEST_CASE("The wasp is at each keyframe on its beat, wherever the phrase starts")
{
    auto settings = steeredBy(SteerBy::path);
    settings.steering.path = square();
    settings.beatsPerPass = 1.0 / 16.0;
    Watch watch(settings, {.firstPass = 1000 * 256 + 5 * 16});
    watch.skip(6.0);
    for (const auto& keyframe : std::span(settings.steering.path.keyframes).first(4))
    {
        CHECK(watch.snapshot().pathBeat == keyframe.beat);
        CHECK(distance(watch.wasp(), std::array{25.0F * keyframe.x, 25.0F * keyframe.y}) < 0.5);
        watch.skip(2.0);
    }
}

TEST_CASE("A flight heeds notes and audio only when they would change it")
{
    CHECK_FALSE(heedsNotes(lively()));
    CHECK_FALSE(heedsNotes(steeredBy(SteerBy::notes, 0.0F)));
    CHECK(heedsNotes(steeredBy(SteerBy::notes)));
    CHECK(heedsNotes(lively(BehaviourKind::guard)));
    CHECK(heedsNotes(lively(BehaviourKind::forage)));
    CHECK_FALSE(heedsAudio(steeredBy(SteerBy::notes)));
    CHECK(heedsAudio(steeredBy(SteerBy::audio)));
}

TEST_CASE("Each kick is one prompt onset, and a steady bass note is only one")
{
    const auto heard = hear(kicks(0.5), sampleRate / 100);
    CHECK(heard.onsetBlocks == std::vector{0, 50, 100, 150, 200, 250, 300, 350});
    CHECK(hear(tone(30.0, 4, [](double) { return 0.5; }), 64, 1.0F).onsetBlocks.size() == 1);
}

TEST_CASE("Sensitivity decides how quiet a kick can be")
{
    CHECK(hear(kicks(0.01), 64, 0.0F).onsetBlocks.empty());
    CHECK(hear(kicks(0.01), 64, 1.0F).onsetBlocks.size() == 8);
}

TEST_CASE("The level follows decibels, whatever the block size")
{
    const auto at = [](double amplitude) { return tone(1000.0, 1, [=](double) { return amplitude; }); };
    CHECK(hear(at(1.0), 64).level == 1.0F);
    CHECK(hear(at(std::pow(10.0, -30.0 / 20.0)), 64).level == Approx(0.5).margin(0.01));
    CHECK(hear(at(0.001), 64).level == 0.0F);
    CHECK(hear(kicks(0.5), 1).level == hear(kicks(0.5), 999).level);
}

TEST_CASE("The level is exactly zero a second after the wildest audio")
{
    std::vector<float> samples(sampleRate + 3, 0.0F);
    samples[0] = 1.0e30F;
    samples[1] = std::numeric_limits<float>::infinity();
    samples[2] = std::numeric_limits<float>::quiet_NaN();
    CHECK(hear(samples, 64).level == 0.0F);
    samples[0] = 0.0F;
    CHECK(hear(samples, 64).onsetBlocks.empty());
}
