#include "Engine/SwitchTimer.h"

#include <limits>

namespace swarmline
{
namespace
{
/** A hand or an automation point that is this little late still means the bar line that has just gone. */
constexpr double graceSeconds = 0.03;
constexpr double longestUnseenSeconds = 0.1;
} // namespace

void SwitchTimer::beginBlock(SwitchOn newSwitchOn) noexcept
{
    const auto& transport = timeline.transport;
    const bool hasChanged = newSwitchOn != switchOn || transport.meter() != meter;
    switchOn = newSwitchOn;
    meter = transport.meter();

    if (due && samplesUntilDue() > 0.0 && (hasChanged || !transport.playing()))
        ask(0.0);
}

void SwitchTimer::noteJump() noexcept
{
    jumpSeconds = timeline.realSeconds();
    if (due)
        askForNow();
}

void SwitchTimer::ask(double unseenSeconds) noexcept
{
    const auto now = timeline.song();
    const double lateSeconds = graceSeconds + std::min(unseenSeconds, longestUnseenSeconds);
    const double sinceJump =
        jumpSeconds ? timeline.realSeconds() - *jumpSeconds : std::numeric_limits<double>::infinity();

    if (switchOn == SwitchOn::atOnce || !timeline.transport.playing())
        askForNow();
    else if (sinceJump <= lateSeconds)
        due = now.beats - sinceJump * now.beatsPerSecond();
    else
        due = firstSwitchFrom(now.beats - lateSeconds * now.beatsPerSecond());
}

double SwitchTimer::firstSwitchFrom(double beats) const noexcept
{
    const double barStart =
        meter.barOrigin + meter.beatsPerBar * std::floor((beats - meter.barOrigin) / meter.beatsPerBar);
    const double barEnd = barStart + meter.beatsPerBar;
    return switchOn == SwitchOn::beat ? std::min(barStart + std::ceil(beats - barStart), barEnd) : barEnd;
}

double SwitchTimer::samplesUntilDue() const noexcept
{
    return due ? timeline.samplesInBeats(*due - timeline.song().beats) : std::numeric_limits<double>::infinity();
}
} // namespace swarmline
