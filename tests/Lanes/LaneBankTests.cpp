// Sources and shaping.
#include "Core/Draws.h"
#include "Lanes/LaneBank.h"
#include "Lanes/Sources.h"
#include "Support/Catch.h"

#include <algorithm>
#include <limits>
#include <set>
#include <vector>

using namespace swarmline;

namespace
{
/** One lane on the line's first dimension, with a gain that makes the average the lane's input. */
struct Rig
{
    LaneSlots lanes{};
    LaneSettings& lane = lanes[0];
    VoiceSettings voices;
    LaneControls controls;
    Signals signals;
    LineConditions conditions{100.0, 0.01};
    LaneValues values;
    LaneBank bank;

    Rig()
    {
        lane.used = true;
        controls.line.gain = 255.0F;
        controls.depth.fill(1.0F);
        controls.centre.fill(0.5F);
        signals.dimensions = 4;
        signals.gnats = 3;
    }

    float shape()
    {
        bank.configure(lanes, voices, controls);
        bank.shape(signals, conditions, values);
        return values.values[0];
    }

    float shape(float average)
    {
        signals.reading.average[0] = average;
        return shape();
    }
};

float noise(int line)
{
    return Draws(Seed{}, 0, line).unit(0);
}

Approx near(double value)
{
    return Approx(value).margin(1.0e-6);
}
} // namespace

TEST_CASE("With neutral shaping a lane is exactly the line over 255")
{
    Rig rig;
    rig.controls.line = {7.0F, GENERATE(false, true), 20.5F};
    for (int line = 0; line < 1000; ++line)
    {
        const float average = 80.0F * noise(line) - 40.0F;
        const float folded = rig.controls.line.abs ? std::abs(average) : average;
        REQUIRE(rig.shape(average) == std::clamp(folded * 7.0F + 20.5F, 0.0F, 255.0F) / 255.0F);
    }
    CHECK(rig.values.states[0] == LaneState::flying);
    CHECK(rig.values.states[1] == LaneState::unused);
}

TEST_CASE("Each source reads its own signal")
{
    Rig rig;
    auto& reading = rig.signals.reading;
    reading.average[2] = 0.01F;
    reading.wasp[2] = 0.02F;
    reading.probes[2] = 0.03F;
    reading.measures = {1.0F, 1.25F, 1.5F, 0.08F, 0.10F};
    rig.signals.pulses = {0.07F, 0.09F, 0.11F};
    for (int slot = 0; slot < sourceKindCount; ++slot)
        rig.lanes[toSize(slot)] = {true, false, {static_cast<SourceKind>(slot), 2, 1}, {}, {}, {}, false};

    rig.lanes[static_cast<std::size_t>(SourceKind::notePulse)].shaping.pulse.lengthMilliseconds = 1000.0;
    rig.conditions.sinceNotes[0] = 0.88;
    rig.shape();
    for (int slot = 0; slot < sourceKindCount; ++slot)
        CHECK(rig.values.values[toSize(slot)] == near(0.01 * (slot + 1)));
    CHECK(probesFor(rig.lanes, rig.voices, 3, 4)[2] == Probe{1, 2});
    CHECK(probesFor(rig.lanes, rig.voices, 3, 4)[1] == Probe{});
    CHECK(describeSource(rig.lanes[2].source) == "Gnat 2, dimension 3");
    CHECK(describeSource(rig.lanes[4].source) == "Mean Speed");
}

TEST_CASE("Shaping applies invert, depth and centre, curve, steps, range and amount in that order")
{
    Rig rig;
    auto& shaping = rig.lane.shaping;
    shaping.invert = true;
    CHECK(rig.shape(0.1F) == near(0.9));
    rig.controls.depth[0] = 0.5F;
    rig.controls.centre[0] = 0.3F;
    CHECK(rig.shape() == near(0.5));
    shaping.curve = 1.0;
    CHECK(rig.shape() == near(0.1));
    shaping.curve = -1.0;
    CHECK(rig.shape() == near(0.9));
    shaping.curve = -0.5;
    CHECK(rig.shape() == near(0.75));
    shaping.steps = 5;
    shaping.curve = -0.4;
    CHECK(rig.shape() == near(0.75));
    shaping.minimum = 0.2;
    shaping.maximum = 0.6;
    CHECK(rig.shape() == near(0.5));
    shaping.rest = 0.1;
    rig.controls.amount = 0.25F;
    CHECK(rig.shape() == near(0.2));
    rig.controls.amount = 0.0F;
    CHECK(rig.shape() == 0.1F);
}

TEST_CASE("Steps share the range equally and reach both ends")
{
    Rig rig;
    rig.lane.shaping.steps = 4;
    std::multiset<float> seen;
    for (int index = 0; index < 100; ++index)
        seen.insert(rig.shape((static_cast<float>(index) + 0.5F) / 100));
    for (const float level : {0.0F, 1.0F / 3, 2.0F / 3, 1.0F})
        CHECK(seen.count(level) == 25);
    CHECK(rig.shape(1.0F) == 1.0F);
}

TEST_CASE("Auto-range fills the lane whatever the size of the swing and the gain")
{
    Rig rig;
    rig.lane.shaping.autoRange = true;
    const float size = GENERATE(0.05F, 3.0F, 400.0F);
    rig.signals.swings[0] = {0.0F, size};
    CHECK(rig.shape(0.0F) == near(0.5));
    CHECK(rig.shape(1.4F * size) == near(0.84375));
    CHECK(rig.shape(-2.8F * size) == near(0.0));
    CHECK(rig.shape(50.0F * size) == 1.0F);
    rig.controls.line.abs = true;
    CHECK(rig.shape(-1.4F * size) == near(0.6875));

    rig.lane.source.kind = SourceKind::lag;
    rig.signals.swings[5] = {10.0F * size, size};
    rig.signals.reading.measures[2] = 8.6F * size;
    CHECK(rig.shape() == Approx(0.15625).margin(1.0e-5));
}

TEST_CASE("A lane stays in range whatever its signal is")
{
    using Limits = std::numeric_limits<float>;
    Rig rig;
    rig.lane.shaping = {GENERATE(false, true), false, 0.7, 0, 50.0};
    rig.signals.swings[0].deviation = GENERATE(0.0F, Limits::quiet_NaN());
    for (const float signal : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), Limits::max(), 0.5F})
    {
        const float value = rig.shape(signal);
        CHECK((value >= 0.0F && value <= 1.0F));
    }
}

TEST_CASE("Smoothing is a triangular average over its time")
{
    Rig rig;
    rig.lane.shaping.smoothingMilliseconds = 40.0;
    rig.shape(0.0F);
    for (const double ninths : {1, 3, 6, 8, 9, 9})
        CHECK(rig.shape(1.0F) == near(ninths / 9));
    CHECK(rig.bank.historyLines({.linesPerSecond = 100.0}) == 4);
}

TEST_CASE("Smoothing that is shorter than a line still smooths in proportion")
{
    Rig rig;
    rig.lane.shaping.smoothingMilliseconds = 5.0;
    rig.shape(0.0F);
    CHECK(rig.shape(1.0F) == near(0.75));
    CHECK(rig.shape(1.0F) == 1.0F);
}

TEST_CASE("After forgetting, the lines of history make a smoothed lane exact")
{
    const double linesPerSecond = GENERATE(0.1, 32.0, 441.3, 2000.0);
    const double milliseconds = GENERATE(0.0, 33.0, 2000.0);
    Rig straight;
    Rig jumped;
    for (Rig* rig : {&straight, &jumped})
    {
        rig->lane.shaping.smoothingMilliseconds = milliseconds;
        rig->conditions = {linesPerSecond, 1.0 / linesPerSecond};
    }

    constexpr int joinAt = 9000;
    for (int line = 0; line < joinAt; ++line)
        straight.shape(noise(line));
    jumped.shape(1.0F);
    jumped.bank.forget();
    for (int line = joinAt - jumped.bank.historyLines({.linesPerSecond = linesPerSecond}); line < joinAt; ++line)
        jumped.shape(noise(line));

    int differences = 0;
    for (int line = joinAt; line < joinAt + 5000; ++line)
        differences += jumped.shape(noise(line)) != straight.shape(noise(line)) ? 1 : 0;
    CHECK(differences == 0);
}

TEST_CASE("Changing the smoothing makes no jump, and is soon forgotten")
{
    const auto [before, after] = GENERATE(std::pair(0.0, 2000.0), std::pair(2000.0, 0.0));
    Rig changed;
    Rig always;
    changed.conditions = always.conditions = {1000.0, 0.001};
    changed.lane.shaping.smoothingMilliseconds = before;
    always.lane.shaping.smoothingMilliseconds = after;

    float previous = 0.0F;
    float largestStep = 0.0F;
    for (int line = 0; line < 2102; ++line)
    {
        if (line == 2000)
            changed.lane.shaping.smoothingMilliseconds = after;
        const float input = static_cast<float>(line) / 2200;
        always.shape(input);
        largestStep = std::max(largestStep, std::abs(changed.shape(input) - previous));
        previous = changed.values.values[0];
    }
    CHECK(largestStep < 0.006F); // the two lengths are 0.45 apart
    CHECK(changed.values == always.values);
}

TEST_CASE("A lane whose dimension or gnat is gone is flagged, and fades to rest and back in 100 ms")
{
    Rig rig;
    rig.conditions = {80.0, 0.0125};
    rig.lane.source = {SourceKind::gnat, 3, 2};
    rig.lane.shaping.rest = 0.2;
    rig.signals.reading.probes[0] = 1.0F;
    CHECK(rig.shape() == 1.0F);

    int& count = GENERATE(true, false) ? rig.signals.gnats : rig.signals.dimensions;
    const auto fade = [&]
    {
        std::vector<float> values(8);
        std::ranges::generate(values, [&] { return rig.shape(); });
        return values;
    };

    --count;
    rig.signals.reading.probes[0] = 0.0F;
    const auto out = fade();
    CHECK(rig.values.states[0] == LaneState::sourceGone);
    CHECK(out[0] > 0.95F);
    CHECK(out[3] == near(0.6));
    CHECK(out[7] == near(0.2));

    ++count;
    rig.signals.reading.probes[0] = 1.0F;
    const auto in = fade();
    CHECK(in[0] < 0.25F);
    CHECK(in[7] == near(1.0));

    --count;
    rig.bank.forget();
    CHECK(rig.shape() == 0.2F);
}

TEST_CASE("A muted or resting lane has its rest value")
{
    Rig rig;
    rig.lane.shaping.rest = 0.3;
    rig.lane.shaping.smoothingMilliseconds = 500.0;
    rig.shape(1.0F);
    (GENERATE(true, false) ? rig.lane.muted : rig.conditions.resting) = true;
    CHECK(rig.shape() == 0.3F);
    CHECK(rig.values.states[0] == LaneState::resting);
}

TEST_CASE("A soloed lane wiggles, however still it was, while the others stand")
{
    Rig rig;
    const double lineSeconds = GENERATE(0.001, 2.0 / 3.0, 2.0);
    rig.conditions = {1.0 / lineSeconds, lineSeconds};
    rig.lanes[1] = rig.lane;
    rig.lanes[1].muted = true;
    rig.lanes[1].shaping.maximum = 0.0;
    rig.shape(0.25F);

    rig.conditions.soloLane = 1;
    std::set<float> wiggle;
    for (int line = 0; line < 1000; ++line)
    {
        REQUIRE(rig.shape(noise(line)) == 0.25F);
        wiggle.insert(rig.values.values[1]);
    }
    CHECK(*wiggle.rbegin() - *wiggle.begin() > 0.09F);
    CHECK(rig.values.states[0] == LaneState::silenced);
    CHECK(rig.values.states[1] == LaneState::soloed);

    rig.conditions.soloLane = 7; // an empty slot
    CHECK(rig.shape(1.0F) == 1.0F);
}

TEST_CASE("Voices read gnats of their own, or the wasp when there are none")
{
    Rig rig;
    rig.voices.on = true;
    rig.voices.timbre.dimension = GENERATE(2, 6); // one that is not flown counts on round the four that are
    const auto probes = probesFor(rig.lanes, rig.voices, 3, 4);
    for (int voice = 0; voice < maxVoices; ++voice)
        CHECK(probes[toSize(voiceProbe(voice, 0))] == Probe{voice % 3, 2});

    rig.signals.reading.probes[toSize(voiceProbe(1, 0))] = 2.8F;
    rig.signals.reading.wasp[2] = -2.8F;
    rig.shape();
    CHECK(rig.values.voices[0].timbre == 0.0F);
    CHECK(rig.values.voices[1].timbre == near(1.0));

    rig.signals.gnats = 0;
    rig.controls.amount = 0.5F;
    rig.shape();
    CHECK(rig.values.voices[0].timbre == near(-0.5));
}
