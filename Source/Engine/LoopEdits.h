// What can be done to a kept loop. Each gives a new one, within the limits on its size.
#pragma once

#include "Engine/KeptLane.h"

#include <optional>
#include <span>

namespace swarmline
{
struct StrokePoint
{
    double phase = 0.0; ///< 0 to 1 round the loop.
    double value = 0.0; ///< 0 to 1, as the lane sends it.

    bool operator==(const StrokePoint&) const = default;
};

/** Makes the lane send the lines between the points, the later over the earlier, and eases both ends into the rest of
    its curve. That changes its source, and so every lane that reads it. `lane` must be of this loop. */
Recording withStroke(const Recording& loop, const KeptLane& lane, std::span<const StrokePoint> stroke);

/** An exact part of the loop's length. */
struct LoopShare
{
    int steps = 0;
    int stepsInLoop = 1;
};

LoopShare shareOfLoop(const Recording& loop, double beats, double beatsPerBar) noexcept;

/** Blends each moment with those up to `reach` before and after. With no source, does it to all but the pulses. */
Recording smoothed(const Recording& loop, LoopShare reach, std::optional<Source> only = {});

/** Later, or earlier for negative steps. Nothing is lost, but for one resampling of a track whose frames do not divide
    into such steps. */
Recording shifted(const Recording& loop, LoopShare by, std::optional<Source> only = {});

// Each of these gives nothing if Loop Bars cannot have the length that would result.

/** The first half, with its end bent to meet its start. */
std::optional<Recording> halved(const Recording& loop);

/** Twice round. */
std::optional<Recording> doubled(const Recording& loop);

std::optional<Recording> atHalfSpeed(const Recording& loop);

/** In half the bars, or twice round in a number that cannot be halved. */
std::optional<Recording> atDoubleSpeed(const Recording& loop);
} // namespace swarmline
