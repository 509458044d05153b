#include "Lanes/Gestures.h"

#include "Core/ExactMath.h"

#include <utility>

namespace swarmline
{
namespace
{
constexpr double usualFallSeconds = 0.15;
constexpr double steepestPower = 5.0;

/** A line this near a step is on it: the difference is rounding. */
constexpr double slackBeats = 1.0e-6;

double fallSeconds(const PulseShape& shape, double secondsPerBeat) noexcept
{
    if (shape.lengthBeats > 0.0)
        return shape.lengthBeats * secondsPerBeat;

    return shape.lengthMilliseconds > 0.0 ? shape.lengthMilliseconds / 1000.0 : usualFallSeconds;
}

std::int64_t stepAt(const Hold& hold, double beats) noexcept
{
    const double pairs = beats / (2.0 * hold.beats);
    const double whole = std::floor(pairs);
    return 2 * static_cast<std::int64_t>(whole) + (pairs - whole >= hold.swing ? 1 : 0);
}
} // namespace

double pulseSeconds(const PulseShape& shape, double secondsPerBeat) noexcept
{
    return shape.attackMilliseconds / 1000.0 + fallSeconds(shape, secondsPerBeat);
}

double pulseEnvelope(const PulseShape& shape, const PulseAges& ages, double secondsPerBeat) noexcept
{
    const double attack = shape.attackMilliseconds / 1000.0;
    const auto at = [&](double age)
    {
        if (age < attack)
            return age / attack;

        const double left = 1.0 - (age - attack) / fallSeconds(shape, secondsPerBeat);
        if (left <= 0.0 || shape.curve == 0.0)
            return std::max(left, 0.0);

        const double power = exact::pow(steepestPower, std::abs(shape.curve));
        return shape.curve > 0.0 ? exact::pow(left, power) : 1.0 - exact::pow(1.0 - left, power);
    };

    return std::max(at(ages[0]), at(ages[1]));
}

void PulseCounter::push(float plainPulse) noexcept
{
    const bool isRising = plainPulse > previous;
    const bool starts = (isRising && !wasRising) || (plainPulse >= 1.0F && previous >= 1.0F);
    lines = starts ? PulseAges{0.0, lines[0] + 1.0} : PulseAges{lines[0] + 1.0, lines[1] + 1.0};
    previous = plainPulse;
    wasRising = isRising;
}

void SampleAndHold::push(const Hold& hold, double beats, double value) noexcept
{
    if (hold.beats <= 0.0 || !hasStarted)
    {
        hasStarted = hold.beats > 0.0;
        step = hasStarted ? stepAt(hold, beats + slackBeats) : 0;
        held = latest = value;
        return;
    }

    // A step that fell since the last line, and then one that falls on this line.
    if (stepAt(hold, beats + slackBeats) != step)
        moveTo(hold, beats - 2.0 * slackBeats);

    latest = value;
    moveTo(hold, beats);
}

void SampleAndHold::moveTo(const Hold& hold, double beats) noexcept
{
    if (const auto now = stepAt(hold, beats + slackBeats); std::exchange(step, now) != now)
        held = latest;
}

double SampleAndHold::nextStepBeats(const Hold& hold) const noexcept
{
    const auto pair = static_cast<double>(exact::floorDivide(step, 2));
    return 2.0 * hold.beats * (pair + (step % 2 == 0 ? hold.swing : 1.0));
}
} // namespace swarmline
