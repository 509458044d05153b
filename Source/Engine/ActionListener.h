// Picks out of the incoming MIDI whatever sets off an action, so that it does not also sound.
#pragma once

#include "Engine/Block.h"
#include "Engine/Configuration.h"
#include "Midi/MidiMessages.h"

#include <bitset>
#include <vector>

namespace swarmline
{
/** Only the constructor allocates. What it gives is valid until the next block. */
class ActionListener
{
public:
    ActionListener();

    /** Returns the events that are left to be played. While bypassed it sets nothing off. */
    std::span<const MidiEvent> hear(std::span<const MidiEvent> played, const Configuration& configuration,
                                    bool bypassed) noexcept;

    /** While an action is being learned, the note that teaches it is neither played nor acted on. */
    void setLearning(bool on) noexcept { isLearning = on; }

    std::span<const SceneCue> cues() const noexcept { return sceneCues; }

    /** All but the scenes. */
    std::span<const Action> actions() const noexcept { return setOff; }

private:
    /** Each returns whether the event is taken. */
    bool take(const MidiEvent& event, const Configuration& configuration) noexcept;
    bool takeLearned(const MidiEvent& event, std::span<const LearnedAction> learned) noexcept;
    void setOffAction(const Action& action, int sample) noexcept;

    bool isLearning = false;
    std::vector<MidiEvent> left;
    std::vector<SceneCue> sceneCues;
    std::vector<Action> setOff;

    // By channel and number.
    std::array<std::bitset<128>, midi::channelCount>
        takenNotes{}; ///< A note ends as it began, whatever has been learned since.
    std::array<std::array<std::uint8_t, 128>, midi::channelCount> controllers{};
};
} // namespace swarmline
