// One instance's settings, as the editor sees and changes them.
#pragma once

#include "Preset/Preset.h"
#include "Session/Monitor.h"
#include "Session/Variant.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace swarmline
{
class OscOutput;
class Player;
class PluginHost;

/** For the message thread, except where it says otherwise. It calls no view: poll revision() and value().
    An index is a place in parameters(), and a value is in the unit shown. */
class Session
{
public:
    /** Gives the processor its host parameters, and starts from the default preset with a seed of its own. */
    Session(juce::AudioProcessor& owner, Variant variant);
    ~Session();

    Variant variant() const noexcept;

    // Settings. Gestures can be undone; the host's automation and learned controllers cannot.

    double value(int index) const noexcept;
    ParameterValues values() const;

    /** Gestures that overlap, such as Steer X and Y in one drag, are one step to undo. */
    void beginGesture(int index);
    void endGesture(int index);

    /** Constrains the value and tells the host. Outside a gesture it is a whole gesture by itself. */
    void setValue(int index, double newValue);

    /** For the host's context menu. */
    juce::AudioProcessorParameter& hostParameter(int index) const noexcept;

    // The preset.

    /** Changes whenever anything here does, except when the host or a controller moves a setting. */
    std::uint64_t revision() const noexcept;

    /** A copy, with the settings as they are now. Take it when the revision changes, not for every frame. */
    Preset preset() const;

    /** Changes any part of the preset, values included, as one step to undo. The swarm flies on. */
    void edit(const std::string& name, const std::function<void(Preset&)>& change);

    /** Every edit and gesture between these two is one step to undo: use them around a drag. They nest. */
    void beginStep(const std::string& name);
    void endStep();

    /** The preset's own flight takes over at once. It can be undone, and the project's settings stay as they are.
        Pass `saved` as false for one that is in no file, such as a surprise. */
    void loadPreset(const Preset& preset, bool saved = true);

    /** Whether the preset has been edited since it was loaded or saved. Automation does not count. */
    bool hasUnsavedChanges() const;

    /** Takes on the name, author, description and tags that the preset was saved with, and clears the mark. */
    void markSaved(const Preset& saved);

    /** The name of the step, or nothing when there is none. */
    std::optional<std::string> undoName() const;
    std::optional<std::string> redoName() const;
    void undo();
    void redo();

    // Actions.

    void newSeed();
    void restart();

    /** Makes the Loop Bars just heard into the loop, undoably. If too little has been heard it leaves a notice. */
    bool keep();

    /** A click in the view: an enemy or food. */
    void drop(const Place& place);

    /** -1 for none. It is not saved. */
    int soloLane() const noexcept;
    void setSoloLane(int lane);

    /** The next controller to come in is bound to this setting, undoably. Give no index to cancel. */
    void learnController(std::optional<int> index);
    std::optional<int> learning() const;
    std::optional<int> learnedController(int index) const;
    void forgetController(int index);

    bool isBypassed() const noexcept;
    juce::AudioProcessorParameter& bypassParameter() const noexcept;

    // The project: what is saved with the song but never shared, and cannot be undone.

    /** Without the hosted plugin's state, which is asked for only when the project is saved. */
    ProjectSettings project() const;
    void editProject(const std::function<void(ProjectSettings&)>& change);

    /** Any thread but the audio thread. Damaged state changes nothing, and leaves a notice. */
    std::string saveState() const;
    bool loadState(std::string_view state);

    /** The latest thing that the user should be told, until it is dismissed. Empty for none. */
    std::string notice() const;
    void setNotice(const std::string& text);

    /** Finishes what the audio thread and the hosted plugin have begun. The session's own timer calls it. */
    void poll();

    Monitor& monitor() noexcept;
    OscOutput& osc() const noexcept;

    /** Null in the MIDI variant. */
    PluginHost* host() const noexcept;

    /** The audio thread's side. */
    Player& player() noexcept;

private:
    void learnHeardController();

    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
