// The built-in sound on its own, with lines, MIDI and input that a test writes, and a record of what comes out.
#pragma once

#include "Core/FloatMode.h"
#include "Measures.h"
#include "Sound/BuiltInSound.h"
#include "Support/Blocks.h"
#include "Support/Catch.h"

#include <random>

namespace swarmline::test
{
/** It starts with a plain sine, no envelope to speak of, and every effect out of the way. */
struct Studio
{
    using enum ParameterId;

    explicit Studio(double sampleRate = 48000.0) : rate(sampleRate)
    {
        configuration.sound = true;
        lanes.states[0] = LaneState::flying;
        sound.prepare({rate});
        sound.configure(configuration);
        set(waveform, Waveform::sine);
        set(smear, 0);
        set(attack, 5);
        set(sustain, 100);
        set(release, 50);
    }

    void set(ParameterId id, auto value)
    {
        values.set(id, value);
        sound.setValues(values);
    }

    void switchSound(bool on)
    {
        configuration.sound = on;
        sound.configure(configuration);
    }

    /** Lane 1 moves the knob by `depth` of its travel either way. */
    void aimLane(ParameterId knob, double depth)
    {
        configuration.soundTargets.push_back({knob, KnobSwing::aboutRest(0, 0.5, depth)});
        sound.configure(configuration);
    }

    void send(MidiEvent event, int samplesLater = 0) { events.emplace_back(now() + samplesLater, event); }
    void press(int key, int channel = 1, int velocity = 90)
    {
        send(midi::message(midi::noteOn, channel, key, velocity));
    }
    void lift(int key, int channel = 1) { send(midi::message(midi::noteOff, channel, key)); }

    void sendRegistered(int channel, int parameter, int value)
    {
        for (const auto& [number, data] : {std::pair{101, 0}, {100, parameter}, {6, value}})
            send(midi::controller(channel, number, data));
    }

    void feedSine(double hertz, double amplitude)
    {
        input = [=](double seconds) { return amplitude * std::sin(twoPi * hertz * seconds); };
    }

    void feedNoise(double amplitude)
    {
        input = [amplitude, random = std::minstd_rand()](double) mutable
        { return amplitude * (static_cast<double>(random() % 20001) / 10000.0 - 1.0); };
    }

    /** Eight soloists, each on orbits of its own. */
    void scatter(int soloists = maxSoloists)
    {
        lanes.soloists = soloists;
        moveLanes = [this](double seconds)
        {
            for (double turn = 1.0; auto& stray : lanes.strays)
            {
                const auto orbit = [&](double pace)
                { return static_cast<float>(0.7 * std::sin(turn * (pace * seconds + turn))); };
                stray = {orbit(0.31), orbit(0.43), orbit(0.57)};
                turn += 1.0;
            }
        };
    }

    /** Returns the left channel of this stretch. */
    std::vector<float> play(double seconds)
    {
        const ScopedFloatMode floatMode;
        const int start = now();
        const int end = start + static_cast<int>(std::lround(seconds * rate));
        while (now() < end)
            playOneBlock(std::min(blockSizes[blocksPlayed++ % blockSizes.size()], end - now()));
        return {left.begin() + start, left.end()};
    }

    /** Lets things settle, and then plays. */
    std::vector<float> steady(double seconds = 0.25)
    {
        play(0.25);
        return play(seconds);
    }

    Samples between(double from, double to) const
    {
        return Samples(left).first(static_cast<std::size_t>(to * rate)).subspan(static_cast<std::size_t>(from * rate));
    }

    int now() const { return static_cast<int>(left.size()); }

    const double rate;
    bool hasVoice = true;
    bool bypassed = false;
    std::size_t channels = 2;
    std::vector<int> blockSizes{480};
    int lineSamples = static_cast<int>(rate / 32.0);

    std::function<double(double seconds)> input = [](double) { return 0.0; };
    std::function<void(double seconds)> moveLanes = [](double) {}; ///< Sets the lanes for a line.
    LaneValues lanes;
    ParameterValues values;
    Configuration configuration;
    BuiltInSound sound{[this] { return hasVoice; }};
    std::vector<float> left, right;

private:
    void playOneBlock(int samples)
    {
        const int start = now();
        for (int sample = start; sample < start + samples; ++sample)
            right.push_back(left.emplace_back(static_cast<float>(input(sample / rate))));

        std::vector<MidiEvent> due;
        for (auto [time, event] : events)
            if (event.sample = time - start; event.sample >= 0 && event.sample < samples)
                due.push_back(event);

        const std::array buffers{left.data() + start, right.data() + start};
        Block block;
        block.samples = samples;
        block.main = std::span(buffers).first(channels);
        block.bypassed = bypassed;
        const auto sendLines = [&]
        {
            for (; nextLine < start + samples; nextLine += lineSamples)
            {
                moveLanes(nextLine / rate);
                sound.onLine(
                    {.sample = nextLine - start, .lengthSeconds = lineSamples / rate, .values = {}, .lanes = lanes});
            }
        };
        playBlock(sound, block, sendLines, due);
    }

    std::vector<std::pair<int, MidiEvent>> events;
    std::size_t blocksPlayed = 0;
    int nextLine = 0;
};

inline double hertzOfKey(double key)
{
    return 440.0 * std::pow(2.0, (key - 69.0) / 12.0);
}

inline auto everyWaveform()
{
    return Catch::Generators::values({Waveform::saw, Waveform::square, Waveform::triangle, Waveform::sine});
}
} // namespace swarmline::test
