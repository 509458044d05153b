// From the swarm to the average that is heard: Character's favoured gnats, then Together, then Auto Level.
#pragma once

#include "Swarm/Leveller.h"
#include "Swarm/Swarm.h"

#include <span>

namespace swarmline
{
/** The three fade in and out, so that none makes a jump. A dimension that is steered is left alone by the last two. */
class HeardAverage
{
public:
    explicit HeardAverage(const Swarm& swarmToHear) noexcept : swarm(swarmToHear) {}

    /** These come after the swarm has started, been retuned, or flown a pass. */
    void start() noexcept;
    void retune(const FlightSettings& before) noexcept;
    void advance() noexcept;

    /** While it is, the even average is heard as it is, and nothing here is kept up to date. */
    bool isPlain() const noexcept { return plain; }

    /** Within the last two passes. */
    float at(int dimension, float passesAgo = 0.0F) const noexcept
    {
        return exact::lerp(heard[dimension], previous[dimension], passesAgo);
    }

    /** How much the favoured gnats are heard, from 0 to 1. */
    float favour() const noexcept { return shares.favour; }

    /** Between the swarm's own space and the one in which its average is heard, for pictures and clicks. */
    void toHeardSpace(std::span<float> point) const noexcept;
    float fromHeardSpace(int dimension, float coordinate, float ownFirstCoordinate) const noexcept;

private:
    struct Shares
    {
        float favour = 0.0F;
        float together = 0.0F;
        float level = 0.0F;

        bool operator==(const Shares&) const = default;
    };

    /** A dimension is heard as (own * itself + common * the gesture - centre) * gain. */
    struct Weights
    {
        float own, common, centre, gain;
    };

    Shares wantedShares() const noexcept;
    float freedomOf(int dimension) const noexcept;
    Weights weightsOf(int dimension) const noexcept;
    void wake() noexcept;
    void readSwarm() noexcept;
    void echoGesture() noexcept;
    void mix() noexcept;
    void level() noexcept;

    const Swarm& swarm;
    Shares shares;
    bool plain = true;

    Point favoured;
    Point echoes; ///< The first dimension's gesture, as each of the others follows it.
    Point echoSpeeds;
    Point mixed;
    Leveller leveller;
    Point heard;
    Point previous;
};
} // namespace swarmline
