#include "Sound/Effects/Reverb.h"

namespace swarmline
{
namespace
{
using std::numbers::pi;

/** They add up to a second, which gives a resonance for every hertz. No two are in a simple ratio. */
constexpr std::array loopMilliseconds{23.3, 71.9, 41.3,  97.1, 29.9, 83.3, 52.7, 109.7,
                                      77.3, 26.3, 103.1, 46.9, 89.9, 35.3, 64.7, 58.1};
constexpr double meanLoopSeconds = 0.063;
constexpr double longestPathSeconds = 0.2;

constexpr std::array<std::array<double, 6>, 2> diffuserMilliseconds{
    {{1.3, 2.3, 4.7, 6.1, 8.9, 14.3}, {1.1, 2.9, 4.1, 6.7, 9.7, 13.1}}};
constexpr float diffusion = 0.62F;
constexpr double lowCutHertz = 90.0;

constexpr std::array rotationHertz{0.13, -0.17, 0.19, -0.23, 0.29, -0.31, 0.37, -0.41};

/** This frequency dies away twice as fast as the lows. */
constexpr double dampingHertz = 6000.0;

/** Makes a full send of three seconds about as loud as what is sent. */
constexpr double wetLevel = 1.3;

/** Hadamard's matrix, without its factor of a quarter. */
template <std::size_t Size>
void mixAll(float* values) noexcept
{
    if constexpr (Size > 1)
    {
        constexpr std::size_t half = Size / 2;
        for (std::size_t index = 0; index < half; ++index)
        {
            const float other = values[index + half];
            values[index + half] = values[index] - other;
            values[index] += other;
        }
        mixAll<half>(values);
        mixAll<half>(values + half);
    }
}

double gainAfter(double seconds, double decaySeconds) noexcept
{
    return std::pow(0.001, seconds / decaySeconds);
}
} // namespace

float Reverb::Diffuser::process(float sample) noexcept
{
    sample = lowCut.highPass(sample);
    for (auto& line : allPasses)
    {
        const float delayed = line.oldest();
        const float fed = sample + diffusion * delayed;
        line.push(fed);
        sample = delayed - diffusion * fed;
    }
    return sample;
}

double Reverb::tailSeconds(const SoundSettings& settings) noexcept
{
    // A held tone can build up above its own level, and then has further to fall.
    constexpr double buildUp = 1.2;
    return settings.reverb > 0.0 ? buildUp * settings.reverbSeconds + longestPathSeconds : 0.0;
}

void Reverb::prepare(const Tick& tick)
{
    reset();
    const double samplesPerMillisecond = tick.sampleRate / 1000.0;
    for (std::size_t side = 0; side < diffusers.size(); ++side)
    {
        auto& [lowCut, allPasses] = diffusers[side];
        lowCut.setCutoff(lowCutHertz, tick.sampleRate);
        for (std::size_t stage = 0; stage < allPasses.size(); ++stage)
            allPasses[stage].setLength(diffuserMilliseconds[side][stage] * samplesPerMillisecond);
    }
    for (std::size_t index = 0; index < loopCount; ++index)
        loops[index].line.setLength(loopMilliseconds[index] * samplesPerMillisecond);
    sleep.setMemory(2.0 * longestPathSeconds);
    decaySeconds = 0.0;
}

void Reverb::reset() noexcept
{
    if (sleep.isAsleep())
        return;
    for (auto& [lowCut, allPasses] : diffusers)
    {
        lowCut.clear();
        for (auto& line : allPasses)
            line.clear();
    }
    for (auto& loop : loops)
    {
        loop.line.clear();
        loop.damped = 0.0F;
    }
    sleep.reset();
}

void Reverb::setDecay(double seconds, double sampleRate) noexcept
{
    decaySeconds = seconds;
    const double sine = std::sin(pi * std::min(dampingHertz / sampleRate, 0.5));
    for (auto& loop : loops)
    {
        const double gain = gainAfter(static_cast<double>(loop.line.length()) / sampleRate, seconds);
        loop.wantedGain = gain / 4.0;

        // The pole that loses as much again at dampingHertz. Beyond 6 dB a pass, it would shorten the middle too.
        const double kept = std::max(gain, 0.5);
        const double root = std::sqrt(1.0 + (1.0 / (kept * kept) - 1.0) / (sine * sine));
        loop.wantedPole = (root - 1.0) / (root + 1.0);
    }

    // A longer hall stores more power. Half of that, in decibels, is taken back.
    const double gain = gainAfter(meanLoopSeconds, seconds);
    inputGain = wetLevel * std::pow(1.0 - gain * gain, 0.25);
}

void Reverb::update(const SoundSettings& settings, const Tick& tick) noexcept
{
    if (sleep.isDue(tick))
        reset();
    if (settings.reverbSeconds != decaySeconds)
        setDecay(settings.reverbSeconds, tick.sampleRate);

    send.aim(settings.reverb * inputGain, tick);
    for (auto& loop : loops)
    {
        loop.gain.aim(loop.wantedGain, tick);
        loop.pole.aim(loop.wantedPole, tick);
    }

    if (tick.isFirst)
        for (std::size_t index = 0; index < rotations.size(); ++index)
            rotations[index].turns = rotationHertz[index];
    else if (sleep.isAsleep() && send.staysAt(0.0F))
        return;

    for (std::size_t index = 0; index < rotations.size(); ++index)
    {
        auto& [turns, cosine, sine] = rotations[index];
        turns += rotationHertz[index] * tick.seconds;
        turns -= std::floor(turns);
        cosine.aim(std::cos(2.0 * pi * turns), tick);
        sine.aim(std::sin(2.0 * pi * turns), tick);
    }
}

void Reverb::process(Run& run) noexcept
{
    if (!sleep.wakesFor(run, send))
        return;

    for (auto sample = run.first; sample < run.last; ++sample)
    {
        std::array<float, loopCount> values{};
        for (std::size_t index = 0; index < loopCount; ++index)
        {
            auto& loop = loops[index];
            const float arriving = loop.line.oldest();
            loop.damped = arriving + loop.pole.at(sample) * (loop.damped - arriving);
            values[index] = loop.gain.at(sample) * loop.damped;
        }
        mixAll<loopCount>(values.data());

        // Each of these is now a different sum of all the loops.
        const float left = values[5];
        const float right = values[10];
        const float leftIn = diffusers[0].process(send.at(sample) * run.left[sample]);
        const float rightIn = diffusers[1].process(send.at(sample) * run.right[sample]);

        for (std::size_t index = 0; index < rotations.size(); ++index)
        {
            const float cosine = rotations[index].cosine.at(sample);
            const float sine = rotations[index].sine.at(sample);
            const float first = values[index] + leftIn;
            const float second = values[index + rotations.size()] + rightIn;
            loops[2 * index].line.push(cosine * first - sine * second);
            loops[2 * index + 1].line.push(sine * first + cosine * second);
        }

        sleep.hear(std::abs(left) + std::abs(right) + std::abs(leftIn) + std::abs(rightIn));
        run.left[sample] += left;
        run.right[sample] += right;
    }
}

} // namespace swarmline
