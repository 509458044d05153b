// What each kind of source is called, and where it is found among the signals.
#pragma once

#include "Core/Index.h"
#include "Lanes/LaneSettings.h"
#include "Lanes/LaneValues.h"
#include "Lanes/Signals.h"
#include "Swarm/FlightSettings.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace swarmline
{
/** In the order of SourceKind. Presets hold these names. */
inline constexpr auto sourceKindNames =
    std::to_array<std::string_view>({"Line", "Wasp", "Gnat", "Spread", "Mean Speed", "Lag", "Destination Pulse",
                                     "Shield", "Hit Pulse", "Carrying", "Delivery Pulse", "Note Pulse"});
inline constexpr int sourceKindCount = static_cast<int>(sourceKindNames.size());

/** One sentence, for a tooltip. */
std::string_view sourceKindHelp(SourceKind kind) noexcept;

/** Counting from 1, as people do: "Dimension 3", "Gnat 2, dimension 1", "Spread". */
std::string describeSource(const Source& source);

constexpr bool usesGnat(SourceKind kind) noexcept
{
    return kind == SourceKind::gnat;
}

constexpr bool usesDimension(SourceKind kind) noexcept
{
    return kind == SourceKind::line || kind == SourceKind::wasp || kind == SourceKind::gnat;
}

constexpr bool isPulse(SourceKind kind) noexcept
{
    return kind == SourceKind::destinationPulse || kind == SourceKind::hitPulse || kind == SourceKind::deliveryPulse ||
           kind == SourceKind::notePulse;
}

constexpr Gait gaitOf(const LaneSettings& lane) noexcept
{
    const auto& shaping = lane.shaping;
    const bool pulsed = isPulse(lane.source.kind);
    return {shaping.smoothingMilliseconds > 0.0, shaping.steps > 1 || shaping.hold.beats > 0.0, pulsed,
            pulsed && shaping.pulse.attackMilliseconds <= 0.0};
}

/** The only behaviour in which the source moves, if it has one. */
constexpr std::optional<BehaviourKind> behaviourNeededBy(SourceKind kind) noexcept
{
    if (kind == SourceKind::shield || kind == SourceKind::hitPulse)
        return BehaviourKind::guard;
    if (kind == SourceKind::carrying || kind == SourceKind::deliveryPulse)
        return BehaviourKind::forage;
    return std::nullopt;
}

/** Whether a swarm of this size has the source's dimension and gnat. */
constexpr bool isFlown(const Source& source, int dimensions, int gnats) noexcept
{
    return (!usesDimension(source.kind) || (source.dimension >= 0 && source.dimension < dimensions)) &&
           (!usesGnat(source.kind) || (source.gnat >= 0 && source.gnat < gnats));
}

/** What auto-range measures the source against. One that runs from 0 to 1 by itself has no need of it. */
constexpr std::optional<SwingOf> swingOf(SourceKind kind) noexcept
{
    switch (kind)
    {
        case SourceKind::line: return SwingOf::average;
        case SourceKind::wasp: return SwingOf::wasp;
        case SourceKind::gnat: return SwingOf::gnat;
        case SourceKind::spread: return SwingOf::spread;
        case SourceKind::speed: return SwingOf::speed;
        case SourceKind::lag: return SwingOf::lag;
        default: return std::nullopt;
    }
}

/** The signal that the lane in this slot reads, in the swarm's own units. Its dimension must be below maxDimensions. */
template <typename MaybeConstSignals>
    requires std::same_as<std::remove_const_t<MaybeConstSignals>, Signals>
constexpr auto& signalOf(MaybeConstSignals& signals, const Source& source, int slot) noexcept
{
    auto& reading = signals.reading;
    const auto at = [](auto& array, auto name) -> auto& { return array[static_cast<std::size_t>(name)]; };
    switch (source.kind)
    {
        case SourceKind::line:
        case SourceKind::notePulse: break; // played and not flown, so it is no signal
        case SourceKind::wasp: return reading.wasp[toSize(source.dimension)];
        case SourceKind::gnat: return reading.probes[toSize(slot)];
        case SourceKind::spread: return at(reading.measures, Measure::spread);
        case SourceKind::speed: return at(reading.measures, Measure::speed);
        case SourceKind::lag: return at(reading.measures, Measure::lag);
        case SourceKind::shield: return at(reading.measures, Measure::shield);
        case SourceKind::carrying: return at(reading.measures, Measure::carrying);
        case SourceKind::destinationPulse: return at(signals.pulses, Pulse::destination);
        case SourceKind::hitPulse: return at(signals.pulses, Pulse::hit);
        case SourceKind::deliveryPulse: return at(signals.pulses, Pulse::delivery);
    }
    return reading.average[toSize(source.dimension)];
}

/** A voice has a probe each for its timbre (0), pressure (1) and pitch (2). */
constexpr int voiceProbe(int voice, int expression) noexcept
{
    return maxLanes + 3 * voice + expression;
}

/** A soloist has a probe for each of its three dimensions. */
inline constexpr int soloistAxes = 3;
constexpr int soloistProbe(int soloist, int axis) noexcept
{
    return voiceProbe(maxVoices, 0) + soloistAxes * soloist + axis;
}
} // namespace swarmline
