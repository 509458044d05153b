#include "Engine/LineGrid.h"

#include "Core/ExactMath.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** A line this little after a sample is on it: the difference is rounding. */
constexpr double slackSamples = 1.0e-3;
} // namespace

void LineGrid::retime(const LineTiming& newTiming, const Moment& now) noexcept
{
    if (newTiming == timing)
        return;

    const double shareLeft = (positionOf(nextLine) - now.along(timing.inBeats)) * timing.linesPerUnit;
    timing = newTiming;
    linesPerLoop = static_cast<std::int64_t>(std::ceil(timing.loopBeats * timing.linesPerUnit - 1.0e-6));
    align(now);
    if (!timing.synced)
        shift =
            now.along(timing.inBeats) + std::clamp(shareLeft, 0.0, 1.0) / timing.linesPerUnit - positionOf(nextLine);
}

void LineGrid::align(const Moment& now) noexcept
{
    shift = 0.0;
    nextLine = firstLineFrom(now);
}

double LineGrid::samplesUntilNext(const Moment& now) const noexcept
{
    const double seconds = (positionOf(nextLine) - now.along(timing.inBeats)) / unitsPerSecond(now.tempo);
    return std::max(0.0, std::ceil(seconds * sampleRate - slackSamples));
}

std::int64_t LineGrid::firstLineFrom(const Moment& moment) const noexcept
{
    const double sinceLastSample = (1.0 - slackSamples) / sampleRate * unitsPerSecond(moment.tempo);
    const double position = moment.along(timing.inBeats) - sinceLastSample - timing.origin - shift;
    if (linesPerLoop == 0)
        return static_cast<std::int64_t>(std::floor(position * timing.linesPerUnit)) + 1;

    const double loops = std::floor(position / timing.loopBeats);
    const auto line = static_cast<std::int64_t>((position - loops * timing.loopBeats) * timing.linesPerUnit) + 1;
    return static_cast<std::int64_t>(loops) * linesPerLoop + std::min(line, linesPerLoop);
}

Moment LineGrid::momentOf(std::int64_t line, const Moment& near) const noexcept
{
    return near.movedTo(positionOf(line), timing.inBeats);
}

double LineGrid::secondsAfter(std::int64_t line, double tempo) const noexcept
{
    const bool endsLoop = linesPerLoop > 0 && (line + 1) % linesPerLoop == 0;
    const double length = endsLoop ? timing.loopBeats - static_cast<double>(linesPerLoop - 1) / timing.linesPerUnit
                                   : 1.0 / timing.linesPerUnit;
    return length / unitsPerSecond(tempo);
}

double LineGrid::positionOf(std::int64_t line) const noexcept
{
    const auto loops = linesPerLoop > 0 ? exact::floorDivide(line, linesPerLoop) : 0;
    return shift + timing.origin + static_cast<double>(loops) * timing.loopBeats +
           static_cast<double>(line - loops * linesPerLoop) / timing.linesPerUnit;
}
} // namespace swarmline
