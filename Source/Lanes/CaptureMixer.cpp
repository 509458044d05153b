#include "Lanes/CaptureMixer.h"

#include "Core/Index.h"
#include "Swarm/CapturePlaces.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace swarmline
{

namespace
{

constexpr double fadeSeconds = 0.1;
constexpr double widestDrift = 0.3;

/** A sound that leads by this much takes the switches at once. Otherwise they wait for the edge of a cell, which is
    the same edge from wherever the song began. */
constexpr float clearLead = 0.4F;
constexpr double cellBeats = 4.0;

/** However short Knob Lag is, the switches go by shares that are smoothed over this long. */
constexpr double switchSeconds = 0.6;

} // namespace

void leanBack(CaptureMix& mix, const CaptureMix& earlier, float share) noexcept
{
    const auto lean = [share](auto& values, const auto& earlierValues)
    {
        std::ranges::transform(values, earlierValues, values.begin(),
                               [share](float to, float from) { return exact::lerp(to, from, share); });
    };

    // A mix that is absent has no shares to lean from or to.
    const float presence = exact::lerp(mix.presence, earlier.presence, share);
    if (mix.presence <= 0.0F)
        mix = earlier;
    else if (earlier.presence > 0.0F)
    {
        for (std::size_t lag = 0; lag < mix.lagged.size(); ++lag)
            lean(mix.lagged[lag], earlier.lagged[lag]);
        lean(mix.drifts, earlier.drifts);
    }
    mix.presence = presence;
}

void CaptureMixer::configure(int captureCount, const CaptureSettings& newSettings, double newAmount) noexcept
{
    settings = newSettings;
    amount = newAmount;
    isFlown = captureCount > 0;
    if (!isFlown || captureCount == count)
        return;

    count = captureCount;
    for (int capture = 0; capture < count; ++capture)
        directions[toSize(capture)] = directionOfCapture(capture, count);
    for (auto& smoother : smoothers)
        smoother.forget();
    nearest = 0;
}

double CaptureMixer::lagLines(const LineConditions& conditions) const noexcept
{
    return std::min(settings.lagMilliseconds / 1000.0 * conditions.linesPerSecond, double{Smoother::maxLines});
}

int CaptureMixer::historyLines(const LineConditions& conditions) const noexcept
{
    constexpr double mostCellLines = 20000.0;
    const double smoothing = std::max(lagLines(conditions), switchSeconds * conditions.linesPerSecond);
    const double cells = std::min(cellBeats * conditions.linesPerBeat, mostCellLines);
    return isFlown ? static_cast<int>(std::ceil(smoothing + cells)) + 1 : 0;
}

/** A sound is heard alone wherever the swarm lies further its way than any other's by a margin. Wander widens the
    margin until there is no such place. */
CaptureMix::Shares CaptureMixer::sharesAt(const Signals& signals) const noexcept
{
    constexpr float widestMargin = 3.5F;
    const float gap = 1.0F - (directions[0][0] * directions[1][0] + directions[0][1] * directions[1][1]);
    const float margin = exact::lerp(0.5F * gap, widestMargin, settings.wander * settings.wander);
    const float deviation = std::max(signals.swings[static_cast<std::size_t>(SwingOf::average)].deviation, 1.0e-3F);
    const auto& place = signals.reading.average;

    CaptureMix::Shares shares{};
    const auto used = std::span(shares).first(toSize(count));
    for (std::size_t capture = 0; capture < used.size(); ++capture)
        used[capture] = (place[0] * directions[capture][0] + place[1] * directions[capture][1]) / deviation;

    const float furthest = std::ranges::max(used);
    float sum = 0.0F;
    for (auto& share : used)
    {
        share = std::max(share - furthest + margin, 0.0F);
        share *= share;
        sum += share;
    }
    for (auto& share : used)
        share /= sum;
    return shares;
}

void CaptureMixer::followNearest(const CaptureMix::Shares& shares, double beats) noexcept
{
    constexpr double slackBeats = 1.0e-6;
    auto sorted = shares;
    std::ranges::sort(sorted, std::greater{});
    const double cell = std::floor(beats / cellBeats + slackBeats);
    if (fresh || cell != latestCell || sorted[0] - sorted[1] >= clearLead)
        nearest = static_cast<int>(std::ranges::max_element(shares) - shares.begin());
    latestCell = cell;
}

void CaptureMixer::shape(const Signals& signals, const LineConditions& conditions, CaptureMix& mix) noexcept
{
    const double wanted = isFlown && !conditions.resting ? 1.0 : 0.0;
    const double step = conditions.lineSeconds / fadeSeconds;
    const bool starts = fresh || presence == 0.0;
    presence = fresh ? wanted : std::clamp(wanted, presence - step, presence + step);
    if (presence == 0.0)
    {
        fresh = false;
        return;
    }

    const auto shares = sharesAt(signals);
    CaptureMix::Shares steadied{};
    for (std::size_t capture = 0; capture < toSize(count); ++capture)
    {
        auto& smoother = smoothers[capture];
        if (starts)
            smoother.forget();
        smoother.push(shares[capture]);
        for (double lags = 1.0; auto& lagged : mix.lagged)
            lagged[capture] = static_cast<float>(smoother.read(lagLines(conditions) * lags++ / CaptureMix::lagCount));
        steadied[capture] = static_cast<float>(
            smoother.read(std::max(lagLines(conditions), switchSeconds * conditions.linesPerSecond)));
    }
    followNearest(steadied, conditions.beats);
    fresh = false;

    const auto& swing = signals.swings[static_cast<std::size_t>(SwingOf::average)];
    for (int index = 0; auto& drift : mix.drifts)
    {
        const float place = signals.reading.average[toSize((2 + index++) % signals.dimensions)];
        drift = static_cast<float>(widestDrift * settings.wander * settings.wander * placeInSwing(place, swing));
    }
    mix.presence = static_cast<float>(amount * exact::smoothStep(presence));
    mix.nearest = nearest;
    mix.overshoot = settings.overshoot;
}

} // namespace swarmline
