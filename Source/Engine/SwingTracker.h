// Follows how widely a flight's signals have been swinging, for auto-range and for the joins between phrases.
#pragma once

#include "Lanes/Signals.h"

namespace swarmline
{
class SwingTracker
{
public:
    /** Swings change slowly, so only one pass in this many is looked at. */
    static constexpr int passesPerLook = 8;

    void reset() noexcept { *this = {}; }
    void look(const Reading& reading, int dimensions, double memoryPasses) noexcept;

    /** Moves from the last look's result but one to the last, so that the swings never step. */
    std::array<Swing, swingCount> swings(int passesSinceLook) const noexcept;

private:
    struct Moments
    {
        float mean = 0.0F;
        float variance = 100.0F; ///< A guess, for a flight that starts at rest and has not yet swung.
    };

    std::array<Moments, swingCount> moments{};
    std::array<Swing, swingCount> earlier{};
    std::array<Swing, swingCount> latest{};
    float looks = 0.0F;
};
} // namespace swarmline
