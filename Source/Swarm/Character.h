// What the behaviours share to come into character: the wasp's part, and the way from a plain value to a full one.
#pragma once

#include "Core/ExactMath.h"
#include "Swarm/FlightSettings.h"

namespace swarmline
{
/** How far from the origin, in each dimension, destinations are drawn. */
inline constexpr float destinationReach = 25.0F;

/** Nearer than this, the wasp has arrived. */
inline constexpr float plainArrivalDistance = 10.0F;

/** How the wasp flies. */
struct WaspPart
{
    float pull = 0.0F;
    float maxAcceleration = 0.0F;
    float maxSpeed = 0.0F;
    float drag = 0.0F;
    double pointDuration = 1.0;
    float reach = destinationReach;
    float arrivalDistance = plainArrivalDistance;
    float linger = 0.0F;  ///< The chance that it stays on when its time is up.
    float ownness = 0.0F; ///< From the destinations that all behaviours share, to this one's own.

    bool operator==(const WaspPart&) const = default;
};

WaspPart plainWasp(const FlightSettings& settings) noexcept;

/** At full character: it darts to each destination and waits there. More `haste` is quicker. */
WaspPart hoppingWasp(const FlightSettings& settings, float haste) noexcept;

/** The part at the settings' own character, on the way from the plain one to `full`. */
WaspPart waspInCharacter(const FlightSettings& settings, const WaspPart& full) noexcept;

/** In equal ratios, so that the whole travel of Character is heard. Neither value is negative. */
float inCharacter(const FlightSettings& settings, double plain, double full) noexcept;

/** A setting as a ratio to its usual value, drawn in by a power so that both ends of its knob are of use. */
inline double tamed(double value, double usual, double power) noexcept
{
    constexpr double least = 0.01;
    return exact::pow(std::max(value / usual, least), power);
}

/** In character, moves a draw from -reach to reach away from the middle, where it would not be heard. */
inline float outward(const FlightSettings& settings, float draw, float reach) noexcept
{
    return settings.character > 0.0F
               ? exact::lerp(draw, std::copysign(std::sqrt(std::abs(draw) * reach), draw), settings.character)
               : draw;
}

/** Limits are on whole vectors, whose lengths grow with the root of the dimensions. */
inline double spanOfSpace(const FlightSettings& settings) noexcept
{
    return std::sqrt(static_cast<double>(settings.dimensions));
}

/** In character the average favours the first few gnats, since an even one cancels what they do. */
constexpr int favouredAmong(int gnats) noexcept
{
    return (gnats + 15) / 16;
}
} // namespace swarmline
