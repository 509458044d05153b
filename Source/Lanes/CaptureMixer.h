// Turns where the swarm is among the captured sounds into how much of each is heard.
#pragma once

#include "Lanes/CaptureSettings.h"
#include "Lanes/LaneBank.h"

namespace swarmline
{

/** Takes a mix `share` of the way back to an earlier one. The switches stay with the later. */
void leanBack(CaptureMix& mix, const CaptureMix& earlier, float share) noexcept;

/** Like the lanes, it depends only on a line's own signals and those of the historyLines() before it. */
class CaptureMixer
{
public:
    /** How far out the sounds are drawn, in deviations of the swarm's average. Near there, one is heard alone. */
    static constexpr float placeRadius = 1.4F;

    /** With a count of 0 it fades out. */
    void configure(int captureCount, const CaptureSettings& newSettings, double newAmount) noexcept;

    int historyLines(const LineConditions& conditions) const noexcept;
    void forget() noexcept { fresh = true; }

    void shape(const Signals& signals, const LineConditions& conditions, CaptureMix& mix) noexcept;

private:
    double lagLines(const LineConditions& conditions) const noexcept;
    CaptureMix::Shares sharesAt(const Signals& signals) const noexcept;
    void followNearest(const CaptureMix::Shares& shares, double beats) noexcept;

    CaptureSettings settings;
    int count = 0; ///< Kept while it fades out.
    bool isFlown = false;
    double amount = 1.0;
    std::array<std::array<float, 2>, maxCaptures> directions{};

    bool fresh = true;
    double presence = 0.0;
    std::array<Smoother, maxCaptures> smoothers;
    int nearest = 0;
    double latestCell = 0.0;
};

} // namespace swarmline
