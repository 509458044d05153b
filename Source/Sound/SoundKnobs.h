// The value in effect of each knob of the built-in sound: where it stands, flown between the captured sounds and
// moved by the lanes that are aimed at it.
#pragma once

#include "Engine/Configuration.h"
#include "Sound/Voice/Tick.h"

#include <span>
#include <vector>

namespace swarmline
{

/** Only the constructor allocates. */
class SoundKnobs
{
public:
    SoundKnobs();

    /** Where the knobs stand. */
    void setValues(const ParameterValues& values) noexcept;

    /** They are borrowed until the next call. */
    void setTargets(std::span<const SoundTarget> newTargets, std::span<const FlownSoundKnob> newFlown = {}) noexcept;

    /** Once a tick. A knob that has come to rest, and that no lane is moving, has exactly its own value. */
    const SoundSettings& update(const LaneValues& lanes, const Tick& tick) noexcept;

    /** The settings with every knob as high as the lanes can take it, or as low. */
    enum class Reach
    {
        lowest,
        highest
    };
    SoundSettings furthest(Reach reach) const noexcept;

private:
    struct Knob
    {
        const Parameter* row = nullptr;
        double ownValue = 0.0;
        double ownTravel = 0.0;
        Slew standing{};
        Slew swinging{};
        double travel = -1.0; ///< That of the value in effect, or below 0 if that is out of date.

        double valueAt(double place) const noexcept { return place == ownTravel ? ownValue : row->denormalise(place); }
    };

    const FlownKnob* flightOf(const Parameter& row) const noexcept;

    std::vector<Knob> knobs;
    std::vector<std::pair<const Parameter*, double>> choices; ///< With their own values.
    std::span<const FlownSoundKnob> flown;
    std::span<const SoundTarget> targets;
    double secondsSinceAimed = 0.0;
    Settings inEffect;
};

} // namespace swarmline
