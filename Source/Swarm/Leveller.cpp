#include "Swarm/Leveller.h"

#include "Swarm/DrawSchedule.h"
#include "Swarm/Kernels/Kernels.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace swarmline
{
namespace
{
/** A peak is remembered for this long, or for one turn of a closed loop that is no longer. */
constexpr double memorySeconds = 32.0;
constexpr float attackSeconds = 0.1F;

/** Below it the swarm has come to rest, and there is nothing to magnify. */
constexpr float leastSwing = 0.4F;

bool remembersWholeLoop(const FlightSettings& settings) noexcept
{
    return settings.loopPasses > 0 && settings.loopSeconds() <= memorySeconds;
}

double windowSeconds(const FlightSettings& settings) noexcept
{
    return remembersWholeLoop(settings) ? settings.loopSeconds() : memorySeconds;
}
} // namespace

std::int64_t Leveller::binAt(const FlightSettings& settings, double seconds) noexcept
{
    return GridClock::at((seconds + settings.passSeconds / 4.0) * binsKept / windowSeconds(settings)).slot;
}

void Leveller::start(const FlightSettings& settings, double seconds) noexcept
{
    // Until it has seen a swing, it takes one of the wanted size for granted.
    constexpr Extent nothing{farAway, -farAway};
    constexpr Extent wanted{-wantedSwing, wantedSwing};
    std::fill_n(tracks.begin(), settings.dimensions,
                Track{{wanted, nothing, nothing, nothing}, wanted, nothing, 1.0F, 0.0F});
    bin = binAt(settings, seconds);
}

void Leveller::widen(int fromDimensions, int toDimensions) noexcept
{
    for (int dimension = fromDimensions; dimension < toDimensions; ++dimension)
        tracks[toSize(dimension)] = tracks.front();
}

void Leveller::follow(const Point& signal, const FlightSettings& settings, double seconds) noexcept
{
    const auto inUse = std::span(tracks).first(toSize(settings.dimensions));
    const auto joined = [](const Extent& a, const Extent& b)
    { return Extent{std::min(a.low, b.low), std::max(a.high, b.high)}; };

    if (const auto now = binAt(settings, seconds); std::exchange(bin, now) != now)
    {
        for (auto& track : inUse)
        {
            track.bins = {track.bins[1], track.bins[2], track.bins[3],
                          std::exchange(track.latest, {farAway, -farAway})};
            track.kept = joined(joined(track.bins[0], track.bins[1]), joined(track.bins[2], track.bins[3]));
        }
    }

    const bool centres = remembersWholeLoop(settings);
    const auto swingOf = [&](const Extent& extent)
    { return centres ? (extent.high - extent.low) / 2.0F : std::max(extent.high, -extent.low); };

    float meanSwing = 0.0F;
    for (int dimension = 0; auto& track : inUse)
    {
        const float value = signal[dimension++];
        track.latest = joined(track.latest, {value, value});
        meanSwing += swingOf(joined(track.kept, track.latest)) / static_cast<float>(settings.dimensions);
    }

    const auto passSeconds = static_cast<float>(settings.passSeconds);
    const float release = std::min(12.0F * passSeconds / static_cast<float>(windowSeconds(settings)), 1.0F);
    const float attack = std::max(passSeconds / attackSeconds, release);

    for (auto& track : inUse)
    {
        // A dimension that happens to have been quiet is not pushed up to match: its turn will come, unless this is a
        // loop.
        const auto extent = joined(track.kept, track.latest);
        const float wanted = wantedSwing / std::max({swingOf(extent), (centres ? 0.1F : 1.0F) * meanSwing, leastSwing});
        track.gain += (wanted - track.gain) * (wanted < track.gain ? attack : release);
        track.centre += ((centres ? (extent.high + extent.low) / 2.0F : 0.0F) - track.centre) * release;
    }
}
} // namespace swarmline
