// The built-in sound as an output: its switches, its blocks and its resets.
#include "Plugin/HeapWatch.h"
#include "Studio.h"

#include <limits>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** Every part at work, with a silence that is long enough for the delay and the reverb to fall asleep. */
void playEverything(Studio& studio)
{
    using enum ParameterId;
    studio.values = ParameterValues::initial();
    for (const auto& [id, value] :
         {std::pair{drive, 40.0}, {delay, 60.0}, {feedback, 0.0}, {reverbTime, 0.4}, {release, 100.0}})
        studio.set(id, value);
    studio.aimLane(cutoff, 0.3);
    studio.scatter();
    studio.lineSamples = 1477;
    studio.moveLanes = [&studio, strays = studio.moveLanes](double seconds)
    {
        strays(seconds);
        studio.lanes.values[0] = 0.5F + studio.lanes.strays[7].level / 2.0F;
    };
    for (const int start : {0, 230011})
    {
        for (int note = 0; note < 20; ++note)
            studio.send(midi::message(midi::noteOn, 1, 40 + 3 * note, 127), start + 317 * note);
        studio.send(midi::bend(1, start % 16384), start + 7001);
        studio.send(midi::controller(1, 123, 0), start + 12345);
    }
    studio.play(5.5);
}
} // namespace

TEST_CASE_METHOD(Studio, "While it is off or bypassed it touches no sample, whatever that is")
{
    set(drive, 50);
    set(reverb, 100);
    press(60);
    feedNoise(0.1);
    const bool byBypass = GENERATE(true, false);
    if (GENERATE(true, false))
        play(0.2);
    bypassed = byBypass;
    switchSound(byBypass);
    play(0.02);

    using Limits = std::numeric_limits<float>;
    const std::array odd{-0.0F, 100.0F, Limits::quiet_NaN(), Limits::infinity(), 0.3F};
    input = [&, next = odd.begin()](double) mutable { return *next++; };
    const auto heard = play(5.0 / rate);
    for (std::size_t index = 0; index < odd.size(); ++index)
        CHECK(std::bit_cast<std::uint32_t>(heard[index]) == std::bit_cast<std::uint32_t>(odd[index]));
}

TEST_CASE("No switch clicks")
{
    using enum ParameterId;
    using Flick = std::function<void(Studio&, bool)>;
    const auto between = [](ParameterId id, auto from, auto to) -> Flick
    { return [=](Studio& studio, bool on) { studio.set(id, on ? to : from); }; };
    const auto loadPreset = [](Studio& studio, bool on)
    {
        studio.configuration.soundTargets.clear();
        studio.aimLane(on ? volume : pan, 0.1);
        for (const auto& row : parameters())
            if (isSoundKnob(row) && row.id != drive)
                studio.set(*row.id, row.denormalise(on ? 0.6 : 0.35));
    };
    const std::vector<std::pair<std::string, Flick>> switches{
        {"Sound", [](Studio& studio, bool on) { studio.switchSound(!on); }},
        {"bypass", [](Studio& studio, bool on) { studio.bypassed = on; }},
        {"a hosted synth", [](Studio& studio, bool on) { studio.hasVoice = !on; }},
        {"soloists", [](Studio& studio, bool on) { studio.lanes.soloists = on ? 8 : 1; }},
        {"a preset", loadPreset},
        {"waveform", between(waveform, Waveform::sine, Waveform::square)},
        {"band", between(filterType, FilterType::low, FilterType::band)},
        {"high", between(filterType, FilterType::low, FilterType::high)},
        {"drive", between(drive, 0, 30)},
        {"volume", between(volume, 0, -60)},
        {"delay time", between(delayTime, 8, 13)},
        {"reverb time", between(reverbTime, 30.0, 0.3)}};

    for (const auto& [name, flick] : switches)
    {
        Studio studio;
        studio.set(cutoff, 300);
        studio.set(delay, 30);
        studio.set(reverb, 30);
        studio.feedSine(131.0, 0.2);
        studio.press(57, 1, 127);
        studio.play(1.0);
        for (int flicks = 0; flicks < 8; ++flicks)
        {
            flick(studio, flicks % 2 == 0);
            studio.play(flicks < 4 ? 0.2013 : 0.0071);
        }
        studio.play(0.5);

        // Switched with no fade, these tones would give about -15 dB.
        CAPTURE(name);
        CHECK(clickOf(studio.between(0.99, 2.3)) < -66.0);
    }
}

TEST_CASE("The samples do not depend on how the blocks are cut")
{
    Studio usual;
    playEverything(usual);
    REQUIRE(peakOf(usual.between(4.0, 4.7)) == 0.0);
    REQUIRE(peakOf(usual.between(4.8, 5.5)) > 0.1);

    Studio other;
    other.blockSizes = GENERATE(std::vector{0, 1, 31, 0, 7, 1000, 33}, std::vector{100000});
    playEverything(other);
    CHECK((other.left == usual.left));
    CHECK((other.right == usual.right));
}

TEST_CASE("A reset ends every note and tail, and what follows is as from a new instance")
{
    Studio used;
    Studio fresh;
    for (auto* studio : {&used, &fresh})
    {
        studio->values = ParameterValues::initial();
        studio->set(Studio::delay, 80);
        studio->set(Studio::drive, 80);
    }
    used.send(midi::controller(1, 64, 127));
    used.send(midi::bend(1, 0));
    used.press(50);
    used.play(0.7771);
    if (GENERATE(true, false))
        used.sound.reset();
    else
        used.sound.prepare({used.rate});

    for (auto* studio : {&used, &fresh})
    {
        studio->send(midi::message(midi::noteOn, 1, 60, 90), 500);
        studio->send(midi::message(midi::noteOff, 1, 60), 5000);
    }
    CHECK((used.play(1.0) == fresh.play(1.0)));
}

TEST_CASE_METHOD(Studio, "With no main bus it follows the keys all the same, and a mono bus hears the voice")
{
    channels = 0;
    press(69);
    CHECK(peakOf(play(0.1)) == 0.0);
    channels = 1;
    CHECK(hertzOf(steady()) == Approx(440.0).epsilon(1.0e-4));
    CHECK(peakOf(right) == 0.0);
}

TEST_CASE_METHOD(Studio, "Playing, switching and resetting never touch the heap")
{
    playEverything(*this);
    std::array<MidiEvent, 128> notes{};
    for (int key = 0; key < 128; ++key)
        notes[toSize(key)] = midi::message(midi::noteOn, 1, key, 100);
    const std::array buffers{left.data(), right.data()};
    Block block;
    block.samples = 5000;
    block.main = buffers;
    const auto moreLinesThanFit = [&]
    {
        for (int sample = 0; sample < block.samples; ++sample)
            sound.onLine({.sample = sample, .values = {}, .lanes = lanes});
    };

    playBlock(sound, block, moreLinesThanFit); // the first call makes the engine that it passes on
    const auto work = [&]
    {
        for (int round = 0; round < 6; ++round)
        {
            switchSound(round % 3 != 1);
            set(waveform, round % 4);
            playBlock(sound, block, moreLinesThanFit, notes);
        }
        sound.reset();
    };
    CHECK(countHeapCalls(work) == 0);
}
