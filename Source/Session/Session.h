// One instance: its parameters, its document, and its signal path with every output.
#pragma once

#include "Midi/DeviceMap.h"
#include "Preset/Rig.h"
#include "Session/Document.h"
#include "Session/HandFollower.h"
#include "Session/Heartbeat.h"
#include "Session/Keyboard.h"
#include "Session/Monitor.h"
#include "Session/Variant.h"

namespace swarmline
{
class OscOutput;
class PluginSlot;
class PresetStepper;
struct SlotStatus;

/** Its own functions are those that take more than one of its parts. They are for the message thread, unless they say
    otherwise. It calls no view: poll revision() and the bank. */
class Session
{
public:
    /** Gives the processor its host parameters, and starts from the default preset with a seed of its own. */
    Session(juce::AudioProcessor& processor, Variant kind);
    ~Session();

    /** Changes whenever anything here does, except solo, or when the host or a controller moves a setting. */
    std::uint64_t revision() const noexcept { return document.revision() + ownRevisions; }

    /** Gestures can be undone; the host's automation and learned controllers cannot. Those that overlap, such as
        Steer X and Y in one drag, are one step. */
    void beginGesture(ParameterId id);
    void endGesture(ParameterId id);

    /** Constrains the value and tells the host. Outside a gesture it is a whole gesture by itself. */
    void setValue(ParameterId id, double newValue);

    /** One step to undo. The hosted plugin's knobs go to the preset's first sound, if that is of this plugin. Pass
       `saved` as false for a preset that is in no file. */
    void loadPreset(const Preset& preset, bool saved = true, Keeping keeping = Keeping::aimed);
    void surpriseMe();

    /** The plugin that the preset was made for, unless it is loaded. Nothing here ever loads it. */
    std::optional<PluginName> wantedPlugin() const;

    /** After the user has loaded that plugin: gives it the preset's targets and knobs. */
    void takeUpWantedPlugin();

    /** As the document's, but they leave a notice if all that they change is a scene that is not playing. */
    void undo();
    void redo();

    void newSeed();

    /** Makes the Loop Bars just heard into the loop, undoably. If too little has been heard it leaves a notice. */
    bool keep();

    /** The same into a copy of the playing scene, which flies on. It leaves a notice either way. */
    void keepInFreeScene();

    void releaseLoop();

    /** It is playing and not editing, so it cannot be undone. An empty scene first becomes a copy of what is playing,
     * which can. */
    void chooseScene(int scene);

    /** Each scene plays its own values again, until the host next moves them. */
    void releaseAutomatedSettings();

    /** The next note or button sets off this action from then on, in place of any other. It is part of the project. */
    void learnAction(Action action);
    std::optional<Action> learningAction() const;
    void forgetAction(Action action);

    /** The next knob to be turned is bound to this setting, undoably. Give no setting to cancel any learning. */
    void learnController(std::optional<ParameterId> id);
    std::optional<ParameterId> learning() const;
    void forgetController(ParameterId id);

    /** The lane's target is aimed at the next knob to be turned, undoably. `device` is the map of the project's
        device, if there is one: it gives the knob's name and range. */
    void learnTarget(TargetPlace place, DeviceMap device = {});
    std::optional<TargetPlace> learningTarget() const;

    /** Also moves every target that is aimed at the project's device. Only that part can be undone. */
    void setDeviceChannel(int channel);

    /** For what is saved with the song but never shared, and cannot be undone. */
    void editProject(const std::function<void(ProjectSettings&)>& change);

    /** Any thread but the audio thread. Damaged state changes nothing, and leaves a notice. */
    std::string saveState() const;
    bool loadState(std::string_view state);

    /** The latest thing that the user should be told, until it is dismissed. Empty for none. */
    std::string notice() const;
    bool noticeIsGoodNews() const;
    void setNotice(const std::string& text, bool isGoodNews = false);

    /** Finishes what the audio thread and the hosted plugin have begun. The session's own timer calls it. */
    void poll();

    /** Whether poll() may have something that cannot wait: a pad, a knob, a scene or a hosted plugin. */
    Heartbeat::Pace paceNeeded();

    const Variant variant;
    ParameterBank bank;
    LivePath live{bank};
    Document document;
    Keyboard keyboard;

    // The outputs that other threads talk to. The path owns them.
    PluginSlot* const pluginSlot; ///< Null in the MIDI variant.
    OscOutput& osc;
    Monitor& monitor;

private:
    /** What the next turned knob is for. */
    struct Lesson
    {
        std::optional<ParameterId> setting{};
        std::optional<TargetPlace> target{};
        DeviceMap device{};
        std::optional<Action> action{};
    };

    /** Brings OSC and the hosted plugin up to date. No lock is held, so it goes round again if it was overtaken. */
    void aimOutputs();
    void markProjectChanged();
    void yieldToPlayer();
    PluginName loadedPlugin() const;
    KnobMove recallOf(const Preset& preset) const;
    void beginLesson(Lesson newLesson);
    void learnTurnedKnob();
    void bindAction(Action action, Trigger trigger);
    void followScenes();
    void followActions();
    void noteUnseenEdit(const Scenes& before, const std::string& what);
    std::shared_ptr<const Recording> loopJustHeard();

    /** Returns whether the hosted plugin has been swapped or edited since this was last asked. */
    bool noteSlotStatus();

    juce::AudioProcessor& owner;
    std::atomic<int> projectsLoading{0};
    std::atomic<std::uint64_t> ownRevisions{0};
    HandFollower hands;
    std::unique_ptr<PresetStepper>
        presetStepper; ///< It watches the disk, so there is one only while an action needs it.
    std::uint64_t stepperRevision = 0;
    int beatsUntilPathIsIdle = 0;
    Heartbeat::Pace pace = Heartbeat::Pace::brisk;
    std::uint64_t pacedRevision = 0;

    mutable std::mutex mutex;
    Lesson lesson;
    std::optional<Preset> presetForOtherPlugin; ///< As it came, if its targets had to give way to the user's.
    std::string latestNotice;
    bool goodNews = false;
    std::unique_ptr<SlotStatus> slotStatus;
    bool hasLoadedProject = false;
    std::string newerState; ///< What a later version saved, if this instance was made to hold it.

    std::optional<Heartbeat> heartbeat;
};
} // namespace swarmline
