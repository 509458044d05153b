// The current preset and project settings, and the history of their edits.
#pragma once

#include "Session/Player.h"

#include <juce_data_structures/juce_data_structures.h>

#include <atomic>
#include <functional>
#include <mutex>

namespace swarmline
{
/** Any thread but the audio thread may call it. Every change reaches the parameters and the player before the call
    returns, but it never calls the host, which could then wait for a thread that waits for the lock here. */
class Document
{
public:
    Document(ParameterBank& hostParameters, Player& audioSide);

    std::uint64_t revision() const noexcept { return revisions; }
    Project project() const;
    Preset preset() const;
    ProjectSettings settings() const;

    void beginStep(const std::string& name);
    void endStep();

    void setValue(int index, double value);
    void edit(const std::string& name, const std::function<void(Preset&)>& change);
    void loadPreset(const Preset& preset, bool saved);
    void markSaved(const Preset& saved);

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

    Side present() const;
    void record(const std::string& name, Side before, Side after, bool isLoad);
    void moveTo(const Side& side, const Side& from, bool isLoad);
    void handOver();

    ParameterBank& bank;
    Player& player;

    mutable std::recursive_mutex mutex;
    std::shared_ptr<const Preset> current; ///< Its values are stale: the parameters hold them.
    ProjectSettings projectSettings;
    juce::UndoManager history;
    int openSteps = 0;
    std::uint32_t loads = 0;

    // Each edit makes a new version, and undoing it returns to the one before, which may be the one that was saved.
    std::uint64_t versionsMade = 0;
    std::uint64_t version = 0;
    std::optional<std::uint64_t> savedVersion;
    std::atomic<std::uint64_t> revisions{0};
};
} // namespace swarmline
