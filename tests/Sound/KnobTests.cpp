// How lanes and automation move the built-in sound's knobs.
#include "Lanes/Sources.h"
#include "Preset/FactoryBank.h"
#include "Studio.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("Lanes add to a knob's travel, and give its own value back exactly when they rest")
{
    ParameterValues values;
    values.set(ParameterId::cutoff, 1234.5);
    const std::array targets{SoundTarget{ParameterId::cutoff, KnobSwing::aboutRest(0, 0.5, 0.2)},
                             SoundTarget{ParameterId::cutoff, KnobSwing::aboutRest(1, 0.0, -0.1)}};
    SoundKnobs knobs;
    knobs.setValues(values);
    knobs.setTargets(targets);

    LaneValues lanes;
    lanes.states = {LaneState::flying, LaneState::flying};
    Tick tick;
    const auto cutoffAt = [&](float first, float second)
    {
        lanes.values = {first, second};
        for (int count = 0; count < 500; ++count, tick.isFirst = false)
            knobs.update(lanes, tick);
        return knobs.update(lanes, tick).cutoffHertz;
    };

    // The knob spans three decades.
    CHECK(cutoffAt(1.0F, 0.0F) == Approx(1234.5 * std::pow(10.0, 0.6)));
    CHECK(cutoffAt(0.0F, 1.0F) == Approx(1234.5 * std::pow(10.0, -0.9)));
    CHECK(cutoffAt(0.5F, 0.0F) == 1234.5);
    CHECK(knobs.update(lanes, tick) == values.toSettings().sound);
}

TEST_CASE_METHOD(Studio, "A filter that is swept by a lane or by automation shows no zipper lines")
{
    set(cutoff, 1000);
    set(resonance, 30);
    feedSine(1000.0, 0.25);
    const auto sweep = [](double seconds) { return std::sin(twoPi * 0.7 * seconds); };
    if (GENERATE(true, false))
    {
        aimLane(cutoff, 0.2);
        moveLanes = [&](double seconds) { lanes.values[0] = static_cast<float>(0.5 + 0.5 * sweep(seconds)); };
        play(3.0);
    }
    else
    {
        for (int block = 0; block < 300; ++block)
        {
            set(cutoff, 1000.0 * std::pow(4.0, sweep(block / 100.0)));
            play(0.01);
        }
    }

    // Steps would put lines at every multiple of their rate either side of the tone.
    const Spectrum spectrum(between(0.25, 3.0));
    CHECK(spectrum.shareWhere([](double hertz) { return std::abs(hertz - 1000.0) > 2.0; }) > -20.0);
    CHECK(spectrum.shareWhere([](double hertz) { return std::abs(hertz - 1000.0) > 80.0; }) < -60.0);
    CHECK(spectrum.shareWhere([](double hertz) { return std::abs(hertz - 1000.0) > 500.0; }) < -90.0);
}

TEST_CASE_METHOD(Studio, "A lane ramps to each line, but one with steps or a pulse's attack is there in milliseconds")
{
    auto& lane = configuration.structure.lanes[0];
    const int kind = GENERATE(0, 1, 2);
    lane.shaping.steps = kind == 1 ? 4 : 0;
    lane.shaping.pulse.attackMilliseconds = 0.0;
    if (kind == 2)
        lane.source.kind = SourceKind::notePulse;
    lanes.gaits[0] = gaitOf(lane);
    set(volume, -24);
    aimLane(volume, 12.0 / 72.0);
    input = [](double) { return 0.5; };
    moveLanes = [this](double seconds) { lanes.values[0] = seconds < 0.5 ? 0.0F : 1.0F; };
    play(1.0);

    const auto gainAt = [&](std::size_t sample) { return decibels(left[24000 + sample] / 0.5); };
    CHECK(gainAt(0) == Approx(-36.0).margin(0.01));

    // Ten milliseconds into a line of 31.25, less two of smoothing and two thirds of one for the tick.
    CHECK(gainAt(480) == Approx(kind == 0 ? -36.0 + 24.0 * 7.33 / 31.25 : -12.0).margin(0.2));
    CHECK(gainAt(2400) == Approx(-12.0).margin(0.01));
    CHECK(clickOf(left) < -50.0);
}

TEST_CASE_METHOD(Studio, "A preset that trades a lane's swing for the knob's own place is never louder between the two")
{
    aimLane(volume, 0.5);
    feedSine(1000.0, 0.5);
    const double before = peakOf(steady());
    configuration.soundTargets.clear();
    sound.configure(configuration);
    set(volume, -36);
    CHECK(peakOf(play(0.2)) == Approx(before).epsilon(0.01));
}

TEST_CASE_METHOD(Studio, "The longest tail allows for where the lanes can take the knobs")
{
    aimLane(reverb, 0.3);
    aimLane(reverbTime, -0.25);
    const auto longest = BuiltInSound::longestRinging(values, configuration);
    CHECK(longest.reverb == Approx(0.3));
    CHECK(longest.reverbSeconds == Approx(3.0 * std::sqrt(10.0)));
}

TEST_CASE("The built-in knobs fly to each captured sound, its choices too, and come back when the flight ends")
{
    auto preset = defaultPreset();
    for (auto& lane : preset.lanes)
        lane.targets.clear();
    preset.patch.structure.captures = std::make_shared<const Captures>(
        Captures{.sounds = {{"A", {{"cutoff", 0.0}, {"Filter", 0.0}}}, {"B", {{"cutoff", 1.0}, {"Filter", 0.4}}}},
                 .builtIn = true});
    const auto configuration = configurationOf(preset, {});
    SoundKnobs knobs;
    knobs.setValues(preset.patch.values);
    knobs.setTargets(configuration.soundTargets, configuration.flownSound);

    auto tick = Tick::at(48000.0);
    const auto settledAt = [&](float presence, int sound)
    {
        LaneValues lanes;
        lanes.captures = {.presence = presence, .nearest = sound};
        for (auto& shares : lanes.captures.lagged)
            shares[toSize(sound)] = 1.0F;
        for (int ticks = 0; ticks < 3000; ++ticks, tick.isFirst = false)
            knobs.update(lanes, tick);
        const auto& settings = knobs.update(lanes, tick);
        return std::pair(std::lround(settings.cutoffHertz), settings.filterType);
    };
    CHECK(settledAt(1.0F, 0) == std::pair(20L, FilterType::low));
    CHECK(settledAt(1.0F, 1) == std::pair(20000L, FilterType::high));
    CHECK(settledAt(0.0F, 1) == std::pair(1500L, FilterType::low));
}
