// Moves settings with the controllers that they have learned.
#pragma once

#include "Midi/ParameterSelection.h"
#include "Patch/Preset.h"

#include <bitset>

namespace swarmline
{
class ControllerFollower
{
public:
    using Moved = std::bitset<parameterCount>;

    /** Takes a block's events, and returns the settings that they have set. It never allocates. */
    Moved follow(std::span<const MidiEvent> played, std::span<const LearnedController> learned,
                 ParameterValues& values) noexcept;

private:
    /** What is known of one learned knob. */
    struct Knob
    {
        LearnedController learned;
        FineValue fine{};
        std::optional<double> travel{}; ///< Where it last stood, from 0 to 1.
        std::optional<double> given{}; ///< The value that it last set. While the setting has it, the knob is in charge.

        std::optional<double> hear(const MidiEvent& event, const ParameterSelection& selection,
                                   double present) noexcept;
        std::optional<double> turnTo(double newTravel, double present) noexcept;
        double stepBy(int steps, double present) noexcept;
    };

    std::array<Knob, maxLearned> knobs{};
    std::array<ParameterSelection, midi::channelCount> selections{};
};
} // namespace swarmline
