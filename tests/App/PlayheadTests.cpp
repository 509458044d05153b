// The app's playhead, by itself and following MIDI clock.
#include "App/AppPlayhead.h"
#include "Core/Draws.h"
#include "Support/Catch.h"

#include <algorithm>
#include <cmath>

using namespace swarmline;

namespace
{
constexpr double rate = 48000.0;
constexpr int block = 240;

/** A transport, and a drum machine that sends it clock. */
struct Rig
{
    AppPlayhead transport;
    juce::MidiBuffer midi;
    double now = 0.0;
    double nextTick = 0.0;
    int ticks = 0;
    double largestLeap = 0.0; ///< Of the beats from where the previous block's tempo would have taken them.

    juce::AudioPlayHead::PositionInfo position() const { return *transport.getPosition(); }
    double beats() const { return *position().getPpqPosition(); }

    void send(const juce::MidiMessage& message) { midi.addEvent(message, 0); }

    /** A tempo of 0 sends no clock. Each tick is up to `jitter` seconds late. */
    void run(double seconds, double bpm = 0.0, double jitter = 0.0)
    {
        for (auto blocks = std::lround(seconds * rate / block); blocks > 0; --blocks)
        {
            while (bpm > 0.0)
            {
                const double due = nextTick + jitter * rate * Draws(Seed{}, 0, ticks).unit(0);
                if (due >= now + block)
                    break;
                midi.addEvent(juce::MidiMessage::midiClock(), static_cast<int>(due - now));
                ++ticks;
                nextTick += rate * 2.5 / bpm;
            }
            nextTick = bpm > 0.0 ? nextTick : now + block;

            const auto before = position();
            transport.beginBlock(midi, block, rate);
            midi.clear();
            if (before.getIsPlaying())
                largestLeap = std::max(
                    largestLeap, std::abs(*before.getPpqPosition() + *before.getBpm() / 60 * block / rate - beats()));
            now += block;
        }
    }

    /** Where the drum machine was at the start of the latest block, if its count began at 0. */
    double machineBeats(double bpm) const { return ticks / 24.0 - (nextTick - now + block) / rate * bpm / 60; }
};
} // namespace

TEST_CASE("The transport runs at its tempo, stops where it is, and rewinds")
{
    Rig rig;
    rig.transport.tempo = 90.0;
    rig.transport.beatsPerBar = 7;
    rig.run(1.0);
    CHECK_FALSE(rig.position().getIsPlaying());
    CHECK(*rig.position().getBpm() == 90.0);

    rig.transport.playing = true;
    rig.run(10.0);
    rig.transport.playing = false;
    rig.run(1.0);
    CHECK(rig.beats() == Approx(15.0));
    CHECK(*rig.position().getTimeInSamples() == 480000);
    CHECK(*rig.position().getPpqPositionOfLastBarStart() == 14.0);
    CHECK(rig.position().getTimeSignature()->numerator == 7);

    rig.transport.rewind();
    rig.run(0.1);
    CHECK(rig.beats() == 0.0);
    CHECK(*rig.position().getTimeInSeconds() == 0.0);
}

TEST_CASE("MIDI clock is ignored until it is asked for")
{
    Rig rig;
    rig.send(juce::MidiMessage::midiStart());
    rig.run(2.0, 77.0);
    CHECK_FALSE(rig.position().getIsPlaying());
    CHECK(*rig.position().getBpm() == 120.0);
}

TEST_CASE("The transport locks to a jittery MIDI clock, through changes of tempo, and never leaps")
{
    Rig rig;
    rig.transport.followsClock = true;
    rig.send(juce::MidiMessage::midiStart());
    for (const double bpm : {97.0, 140.0, 60.0})
    {
        rig.run(10.0, bpm, 0.002);
        CHECK(rig.position().getIsPlaying());
        CHECK(rig.transport.tempo == Approx(bpm).margin(0.4));
        CHECK(rig.beats() == Approx(rig.machineBeats(bpm)).margin(0.01));
    }
    CHECK(rig.largestLeap < 1.0e-9);
}

TEST_CASE("The transport obeys Stop, Song Position, Continue and Start")
{
    Rig rig;
    rig.transport.followsClock = true;
    rig.run(1.0, 100.0);
    CHECK(rig.transport.hearsClock());
    CHECK_FALSE(rig.position().getIsPlaying());

    rig.send(juce::MidiMessage::songPositionPointer(16 * 56));
    rig.run(1.0);
    CHECK(rig.beats() == 224.0);

    rig.send(juce::MidiMessage::midiContinue());
    rig.run(3.0, 100.0);
    rig.send(juce::MidiMessage::midiStop());
    rig.run(2.0, 100.0);
    CHECK_FALSE(rig.position().getIsPlaying());
    CHECK(rig.beats() == Approx(229.0).margin(0.001));

    rig.send(juce::MidiMessage::midiContinue());
    rig.run(3.0, 100.0);
    CHECK(rig.beats() == Approx(234.0).margin(0.01));

    rig.send(juce::MidiMessage::midiStart());
    rig.run(3.0, 100.0);
    CHECK(rig.beats() == Approx(5.0).margin(0.01));
}

TEST_CASE("When MIDI clock drops out the transport runs on, and takes it up again without a leap")
{
    Rig rig;
    rig.transport.followsClock = true;
    rig.send(juce::MidiMessage::midiStart());
    rig.run(3.0, 100.0);
    rig.run(6.0);
    CHECK_FALSE(rig.transport.hearsClock());
    CHECK(rig.beats() == Approx(15.0).margin(0.02));

    rig.run(3.0, 100.0);
    CHECK(rig.beats() == Approx(20.0).margin(0.02));
    CHECK(rig.largestLeap < 1.0e-9);
}
