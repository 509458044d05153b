// A hall: all-passes that diffuse the input, and sixteen delays that feed one another.
#pragma once

#include "Patch/SoundSettings.h"
#include "Sound/Effects/Echoes.h"

namespace swarmline
{

/** The matrix that mixes the delays turns slowly, so no resonance stays in one place for long enough to ring. Unlike
    wobbling the delays, that bends no pitch and loses no energy, so the decay is just what Reverb Time says. */
class Reverb
{
public:
    static double tailSeconds(const SoundSettings& settings) noexcept;

    void prepare(const Tick& tick);
    void reset() noexcept;
    void update(const SoundSettings& settings, const Tick& tick) noexcept;

    /** Adds the reverberation to the run. */
    void process(Run& run) noexcept;

private:
    static constexpr std::size_t loopCount = 16;

    struct Diffuser
    {
        OnePole lowCut;
        std::array<DelayLine, 6> allPasses;

        float process(float sample) noexcept;
    };

    struct Loop
    {
        DelayLine line;
        double wantedGain = 0.0;
        double wantedPole = 0.0;
        Ramp gain, pole;
        float damped = 0.0F;
    };

    struct Rotation
    {
        double turns = 0.0;
        Ramp cosine, sine;
    };

    void setDecay(double seconds, double sampleRate) noexcept;

    std::array<Diffuser, 2> diffusers;
    std::array<Loop, loopCount> loops;
    std::array<Rotation, loopCount / 2> rotations;
    Sleep sleep;
    Ramp send;
    double decaySeconds = 0.0;
    double inputGain = 0.0;
};

} // namespace swarmline
