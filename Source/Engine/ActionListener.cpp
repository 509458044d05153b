#include "Engine/ActionListener.h"

#include "Patch/Scenes.h"

#include <utility>

namespace swarmline
{
namespace
{
constexpr std::size_t mostEvents = 4096; ///< All that the plugin reads in a block.
constexpr std::size_t mostActions = 64;
constexpr int pressed = 64;
} // namespace

ActionListener::ActionListener()
{
    left.reserve(mostEvents);
    sceneCues.reserve(mostActions);
    setOff.reserve(mostActions);
}

std::span<const MidiEvent> ActionListener::hear(std::span<const MidiEvent> played, const Configuration& configuration,
                                                bool bypassed) noexcept
{
    left.clear();
    sceneCues.clear();
    setOff.clear();
    if (played.size() > mostEvents)
        return played;

    for (const auto& event : played)
    {
        auto taken = takenNotes[toSize(event.channel() - 1)][event.bytes[1] & midi::top7];
        if (event.isNoteOff() && taken)
        {
            taken = false;
            continue;
        }

        const bool isTaken = !bypassed && take(event, configuration);
        if (event.isNoteOn())
            taken = isTaken;
        if (!isTaken)
            left.push_back(event);
    }
    return left;
}

bool ActionListener::take(const MidiEvent& event, const Configuration& configuration) noexcept
{
    if (isLearning && event.isNoteOn())
        return true;
    if ((event.isNoteOn() || event.isController()) && takeLearned(event, configuration.actions))
        return true;

    const auto& keys = configuration.sceneKeys;
    const int number = event.bytes[1];
    const bool isSceneKey = event.isNoteOn() && event.channel() == keys.channel && number >= keys.lowestNote &&
                            number < keys.lowestNote + maxScenes;
    const bool isSceneProgram = event.size == 2 && event.status() == midi::programChange &&
                                (keys.channel == SceneKeys::off || event.channel() == keys.channel) &&
                                number < maxScenes && configuration.structure.scenes[toSize(number)] != nullptr;
    if (isSceneKey || isSceneProgram)
        setOffAction({ActionKind::scene, isSceneKey ? number - keys.lowestNote : number}, event.sample);
    return isSceneKey || isSceneProgram;
}

bool ActionListener::takeLearned(const MidiEvent& event, std::span<const LearnedAction> learned) noexcept
{
    const Trigger trigger{event.isNoteOn(), event.channel(), event.bytes[1]};
    bool isPress = true;
    if (!trigger.isNote)
    {
        // Some buttons send nothing when they are let go, and so the same value at each press. A knob never does.
        const auto value = event.bytes[2];
        const auto before =
            std::exchange(controllers[toSize(trigger.channel - 1)][toSize(trigger.number & midi::top7)], value);
        isPress = value >= pressed && (before < pressed || before == value);
    }

    bool isLearned = false;
    for (const auto& [action, own] : learned)
    {
        isLearned = isLearned || own == trigger;
        if (own == trigger && isPress)
            setOffAction(action, event.sample);
    }
    return isLearned;
}

void ActionListener::setOffAction(const Action& action, int sample) noexcept
{
    if (action.kind != ActionKind::scene && setOff.size() < mostActions)
        setOff.push_back(action);
    if (action.kind != ActionKind::scene || action.number >= maxScenes)
        return;

    // In a flood, the last one is what counts.
    if (sceneCues.size() == mostActions)
        sceneCues.pop_back();
    sceneCues.push_back({sample, action.number});
}
} // namespace swarmline
