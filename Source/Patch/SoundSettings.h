// The knobs of the built-in voice and effects.
#pragma once

namespace swarmline
{

enum class Waveform
{
    saw,
    square,
    triangle,
    sine
};

enum class FilterType
{
    low,
    band,
    high
};

/** Whatever has no unit in its name is a share, from 0 to 1. */
struct SoundSettings
{
    /** At this Volume or below, there is silence. */
    static constexpr double silentDecibels = -60.0;

    Waveform waveform = Waveform::saw;
    double smear = 0.0;
    double width = 0.0;
    double tuneSemitones = 0.0;
    double attackSeconds = 0.01;
    double decaySeconds = 0.5;
    double sustain = 1.0;
    double releaseSeconds = 0.5;

    FilterType filterType = FilterType::low;
    double cutoffHertz = 20000.0;
    double resonance = 0.0;
    double drive = 0.0;
    double volumeDecibels = 0.0;
    double pan = 0.0; ///< -1 to 1.
    double delay = 0.0;
    double delayBeats = 0.75;
    double feedback = 0.0;
    double reverb = 0.0;
    double reverbSeconds = 2.5;

    bool operator==(const SoundSettings&) const = default;
};

} // namespace swarmline
