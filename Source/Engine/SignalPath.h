// The whole signal path: the engine and its outputs, in one call for each block.
#pragma once

#include "Engine/ActionListener.h"
#include "Engine/Backlog.h"
#include "Engine/ControllerFollower.h"
#include "Engine/Engine.h"
#include "Engine/Output.h"

namespace swarmline
{
/** The plugins, the app and every renderer run one of these.

    Outputs take their turns in the order in which they were added. Each gets its lines and MIDI as late as those before
    it have made the audio, and so does the MIDI that is returned: whatever leaves the path lines up.

    One thread at a time may call it, unless it says otherwise. Only the constructor, add() and prepare() allocate. */
class SignalPath
{
public:
    /** Before the first block. The output lives as long as the path. */
    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments)
    {
        auto output = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        auto& added = *output;
        connect(std::move(output));
        return added;
    }

    /** A rate or a size that makes no sense is taken for the usual one. The flight and the clock carry on. */
    void prepare(PlayFormat wanted);
    const PlayFormat& format() const noexcept { return playFormat; }

    /** The swarm flies on, unless this is a whole new preset. The configuration is borrowed until the next call. */
    enum class Change
    {
        edit,
        newPreset
    };
    void configure(const ParameterValues& newValues, const Configuration& newConfiguration, Change change,
                   const Overrides& newOverrides = {}) noexcept;

    /** Automation: only the values have changed. */
    void setValues(const ParameterValues& newValues, const Overrides& newOverrides = {}) noexcept;

    /** Returns the MIDI to send, valid until the next block. */
    std::span<const MidiEvent> process(Block block);

    void reset();

    /** Calls the function with each setting that MIDI moved in the last block, its value, and the scenes in which that
     * counts. */
    void forEachLearnedMove(const auto& function) const
    {
        for (std::size_t place = 0; learnedMoves.any() && place < learnedMoves.size(); ++place)
            if (const auto id = static_cast<ParameterId>(place); learnedMoves[place])
                function(id, values.get(id), overrides[place]);
    }

    /** What the last block's MIDI set off, besides scenes. Restart and Freeze have been done already. */
    std::span<const Action> actionsSetOff() const noexcept { return actions.actions(); }

    void setLearningAction(bool on) noexcept { actions.setLearning(on); }

    /** Whether it held a note that was played as one. */
    bool wasPlayed() const noexcept { return hadNote; }

    /** Any thread. */
    int latencySamples() const noexcept;

    Engine& engine() noexcept { return flyer; }
    const Engine& engine() const noexcept { return flyer; }

private:
    struct Stage
    {
        std::unique_ptr<Output> output;
        Backlog::Reader reader;
    };

    void connect(std::unique_ptr<Output> output);
    void passOnValues() noexcept;
    void passValuesToOutputs() noexcept;
    void followControllers(std::span<const MidiEvent> played) noexcept;
    void moveSetting(ParameterId id, double value) noexcept;

    Engine flyer;
    Backlog backlog;
    std::vector<Stage> stages;
    Backlog::Reader midiOut;

    PlayFormat playFormat;
    ParameterValues values;
    Overrides overrides{};
    const Configuration unconfigured{};
    const Configuration* configuration = &unconfigured;
    ControllerFollower controllers;
    ControllerFollower::Moved learnedMoves;
    ActionListener actions;
    bool hadNote = false;
};
} // namespace swarmline
