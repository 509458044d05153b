// The current preset and project settings, and the history of their edits.
#pragma once

#include "Session/LivePath.h"

#include <juce_data_structures/juce_data_structures.h>

#include <atomic>
#include <functional>
#include <mutex>

namespace swarmline
{
/** A move of the hosted plugin's own knobs that goes with a step, and is undone with it. */
struct KnobMove
{
    KnobPlaces from;
    KnobPlaces to;
};

/** Any thread but the audio thread may call it. Every change reaches the parameters and the path before the call
    returns. It never calls the host while it holds its lock, since the host could then wait for a thread that waits
    here: `afterEdit` comes afterwards, for whatever but setValue() has changed the preset. */
class Document
{
public:
    Document(ParameterBank& hostParameters, LivePath& livePath, std::function<void()> afterEdit);

    std::uint64_t revision() const noexcept { return revisions; }
    Project project() const;

    /** With the host's own values and not the playing scene's, so that a host that restores both finds them agree. */
    Project projectToSave() const;

    /** A copy, as it stands now in the playing scene. Take it when the revision changes, not for every frame. */
    Preset preset() const;

    /** As they are heard in the playing scene. */
    ParameterValues values() const;
    double value(ParameterId id) const;

    /** The one that is shown and edited. Empty in a preset with no scenes. */
    std::optional<int> playingScene() const;

    /** The scenes' settings that the host has moved, and so decides in every scene. */
    std::set<ParameterId> automatedSettings() const;

    /** Takes up which scene the path is playing, and what controllers have moved in it. While the host plays no blocks,
       the chosen scene counts as playing. */
    void followScenes(bool pathIsRunning);

    /** Without the hosted plugin's state, which is asked for only when the project is saved. */
    ProjectSettings settings() const;

    /** Every edit and gesture between these two is one step to undo: use them around a drag. They nest. */
    void beginStep(const std::string& name);
    void endStep();

    void setValue(ParameterId id, double value);

    /** Changes any part of the preset, values included, as one step to undo. The swarm flies on. */
    void edit(const std::string& name, const std::function<void(Preset&)>& change, const KnobMove& knobs = {});

    /** The preset's own flight takes over at once. It can be undone, and the project's settings stay as they are, but
       for what counts as aimed. Pass `saved` as false for one that is in no file, such as a surprise. */
    void loadPreset(const Preset& preset, bool saved = true, const KnobMove& knobs = {}, const Aims& aims = {});

    /** Where the steps since the last call have put the hosted plugin's knobs, for the caller to carry out. */
    KnobPlaces takeKnobPlaces();

    /** Takes on the name, author, description and tags that the preset was saved with, and clears the mark. */
    void markSaved(const Preset& saved);

    /** The name of the step, or nothing when there is none. */
    std::optional<std::string> undoName() const;
    std::optional<std::string> redoName() const;
    void undo();
    void redo();

    // These cannot be undone, and loading a project forgets the history.
    void editSettings(const std::function<void(ProjectSettings&)>& change);
    void loadProject(const Project& project);

private:
    /** Where the preset stood on one side of a step. */
    struct Side;
    class Step;

    void locked(const std::function<void()>& change);
    void recordEdit(const std::string& name, const std::function<void(Preset&)>& change, const KnobMove& knobs);
    void recordLoad(const Preset& preset, bool saved, const KnobMove& knobs, const Aims& aims);
    Preset asStored() const;
    std::optional<int> sceneChosenByHost() const;
    void releaseOverrides(const Scenes& from, const Scenes& to);
    Side present() const;
    void record(const std::string& name, Side before, Side after, bool isLoad);
    void moveTo(const Side& side, const Side& from, bool isLoad);
    void handOver();

    ParameterBank& bank;
    LivePath& live;
    const std::function<void()> onEdited;

    mutable std::recursive_mutex mutex;
    std::shared_ptr<const Preset> current; ///< Its values are stale: the parameters hold them.
    std::optional<int> scene;
    std::pair<std::uint32_t, std::uint64_t> changesFollowed; ///< The bank's count, and the revision.
    ProjectSettings projectSettings;
    juce::UndoManager history;
    KnobPlaces knobsToPlace;
    int openSteps = 0;
    std::uint32_t loads = 0;

    // Each edit makes a new version, and undoing it returns to the one before, which may be the one that was saved.
    std::uint64_t versionsMade = 0;
    std::uint64_t version = 0;
    std::optional<std::uint64_t> savedVersion;
    std::atomic<std::uint64_t> revisions{0};
};
} // namespace swarmline
