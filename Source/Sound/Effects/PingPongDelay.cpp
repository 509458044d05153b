#include "Sound/Effects/PingPongDelay.h"

#include "Core/ExactMath.h"

namespace swarmline
{
namespace
{
/** At the top of the knob, so that echoes always end. */
constexpr double mostFeedback = 0.95;

constexpr double highCutHertz = 6000.0;
constexpr double lowCutHertz = 60.0;
constexpr double tapFadeSeconds = 0.05;

/** A tempo that wavers by less than this share, as MIDI clock's does, leaves the time alone. */
constexpr double timeTolerance = 0.001;

/** An echo is mostly on its own side. The squares add up to 1. */
constexpr float nearGain = 0.96F;
constexpr float farGain = 0.28F;

double secondsOf(const SoundSettings& settings, double tempo) noexcept
{
    double seconds = settings.delayBeats * 60.0 / std::max(tempo, 1.0);
    while (seconds > PingPongDelay::longestSeconds)
        seconds /= 2.0;
    return seconds;
}
} // namespace

double PingPongDelay::tailSeconds(const SoundSettings& settings, double tempo) noexcept
{
    if (settings.delay <= 0.0)
        return 0.0;

    // A steady tone can build up to 1 / (1 - gain) of itself, and then has that much further to fall.
    constexpr double fall = 0.001;
    constexpr double lowCutRingSeconds = 0.02;
    const double gain = mostFeedback * settings.feedback;
    const double repeats = gain > 0.0 ? std::floor(std::log(fall * (1.0 - gain)) / std::log(gain)) : 0.0;
    return (1.0 + repeats) * secondsOf(settings, tempo) + lowCutRingSeconds;
}

void PingPongDelay::prepare(const Tick& tick)
{
    reset();
    for (auto& side : sides)
    {
        side.line.setLength(longestSeconds * tick.sampleRate);
        side.highCut.setCutoff(highCutHertz, tick.sampleRate);
        side.lowCut.setCutoff(lowCutHertz, tick.sampleRate);
    }
    sleep.setMemory(longestSeconds);
}

void PingPongDelay::reset() noexcept
{
    if (sleep.isAsleep())
        return;
    for (auto& side : sides)
    {
        side.line.clear();
        side.highCut.clear();
        side.lowCut.clear();
    }
    sleep.reset();
}

void PingPongDelay::update(const SoundSettings& settings, double tempo, const Tick& tick) noexcept
{
    if (sleep.isDue(tick))
        reset();
    send.aim(settings.delay, tick);
    feedback.aim(mostFeedback * settings.feedback, tick);
    moveTap(secondsOf(settings, tempo), tick);
}

void PingPongDelay::moveTap(double seconds, const Tick& tick) noexcept
{
    const auto longest = static_cast<double>(sides[0].line.length());
    const double wanted = std::clamp(std::round(seconds * tick.sampleRate), 1.0, longest);
    if (sleep.isAsleep())
    {
        tap = static_cast<std::size_t>(wanted);
        fadeDone = 1.0;
    }

    if (fadeDone >= 1.0)
    {
        fadingTap = tap;
        fade = {};
        if (std::abs(wanted - static_cast<double>(tap)) <= timeTolerance * wanted)
            return;
        tap = static_cast<std::size_t>(wanted);
        fadeDone = 0.0;
    }
    fadeDone += tick.seconds / tapFadeSeconds;
    fade.aim(exact::smoothStep(fadeDone), tick);
}

void PingPongDelay::process(Run& run) noexcept
{
    if (!sleep.wakesFor(run, send))
        return;

    for (auto sample = run.first; sample < run.last; ++sample)
    {
        const auto echoOf = [&](const Side& side)
        { return exact::lerp(side.line.ago(fadingTap), side.line.ago(tap), fade.at(sample)); };
        const auto feed = [&](Side& side, float input)
        {
            const float dulled = side.lowCut.highPass(side.highCut.lowPass(input));
            side.line.push(dulled);
            sleep.hear(dulled);
        };

        const float ping = echoOf(sides[0]);
        const float pong = echoOf(sides[1]);
        feed(sides[0], send.at(sample) * (run.left[sample] + run.right[sample]) / 2.0F + feedback.at(sample) * pong);
        feed(sides[1], feedback.at(sample) * ping);
        run.left[sample] += nearGain * ping + farGain * pong;
        run.right[sample] += nearGain * pong + farGain * ping;
    }
}

} // namespace swarmline
