// The oscillators of one note, one for each soloist.
#pragma once

#include "Sound/Voice/Formation.h"
#include "Sound/Voice/Wavetables.h"

namespace swarmline
{

/** Oscillators at one pitch keep whatever phases they had, which may cancel. So each is drawn toward the note's own
    phase, too weakly to matter unless it is almost in tune: a swarm that gathers becomes a single wave. The power of
    the sum is worked out from the phases and held at 1, however many there are and however they lie. */
class Cluster
{
public:
    /** Before the first tick. Two notes of one pitch then add up, where they might have cancelled. */
    void alignWith(const Cluster& other) noexcept { centre = other.centre; }

    void update(double hertz, Waveform waveform, const Formation& formation, const Tick& tick) noexcept;

    /** Replaces the run's samples. */
    void render(Run& run) noexcept;

private:
    struct Oscillator
    {
        std::uint32_t phase = 0;
        std::uint32_t increment = 0;
        Ramp left;
        Ramp right;
    };

    double tune(double hertz, const Formation& formation, const Tick& tick) noexcept;
    void chooseTable(Waveform waveform, double highestHertz, const Tick& tick) noexcept;
    double powerOf(double hertz, Waveform waveform, const Formation& formation) const noexcept;
    void addOscillators(Run& run, const auto& wave) noexcept;

    std::array<Oscillator, maxSoloists> oscillators{};
    std::size_t count = 0;
    std::uint32_t centre = 0;
    std::uint32_t centreIncrement = 0;
    Slew gain;

    const Wavetable* table = nullptr;
    const Wavetable* fadingTable = nullptr;
    double fadeDone = 1.0;
    Ramp fade;
};

} // namespace swarmline
