// The factory bank and the user's preset folder as one list, kept up to date from a thread of its own.
#pragma once

#include "Patch/Preset.h"
#include "Preset/Loaded.h"

#include <juce_core/juce_core.h>
#include <juce_events/juce_events.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
class PresetWatcher;

struct PresetEntry
{
    std::string key; ///< Tells it from every other entry, from one listing to the next.
    juce::File file; ///< None for a factory preset.
    juce::Time modified;
    std::string name; ///< The file's, if the preset has none or cannot be read.
    std::string author;
    std::string description;
    std::vector<std::string> tags;
    std::string behaviour; ///< As shown: "Flock".
    std::string clock;
    std::string problem; ///< Why the file cannot be loaded; empty if it can.
    bool favourite = false;

    bool isFactory() const { return file == juce::File(); }

    /** Whether each word of a search is in one of the texts above, in any letter case. */
    bool matches(const juce::String& search) const;

    bool operator==(const PresetEntry&) const = default;
};

/** Any thread may call it. */
Loaded<Preset> loadPreset(const PresetEntry& entry);

enum class Overwrite
{
    no,
    yes
};

struct SaveOutcome
{
    enum class Status
    {
        saved,
        exists, ///< A user preset has this name, and nothing was changed: ask, and call again with Overwrite::yes.
        failed
    };

    Status status = Status::failed;
    std::string error;
    PresetEntry entry; ///< What was saved, or what is in the way.
};

/** For the message thread. Sends a change message whenever the list changes, here or through any other instance or
    program. It polls the disk for as long as it lives, so share one through juce::SharedResourcePointer. */
class PresetFolder : public juce::ChangeBroadcaster
{
public:
    using Entries = std::shared_ptr<const std::vector<PresetEntry>>;
    using CloseWatch = std::shared_ptr<const void>;

    /** The platform's usual place, which is made at the first save. */
    static juce::File defaultLocation();

    explicit PresetFolder(const juce::File& folder = defaultLocation());
    ~PresetFolder() override;

    juce::File location() const;

    /** Never waits for the disk, and never null. Factory presets and then the user's, subfolders included, each in
        order of name. */
    Entries entries() const;

    /** While the result is held, a file that is edited where it lies is noticed too. That takes a look at every file,
        whereas files that come, go or are replaced show in the times of their folders. */
    [[nodiscard]] CloseWatch watchClosely();

    /** True until the folder has been read through once. */
    bool isScanning() const;

    /** Under the preset's name. Like the calls below, its effect is in entries() when it returns. */
    SaveOutcome save(const Preset& preset, Overwrite overwrite);

    /** Of a user preset. It stays a favourite if it was one. */
    SaveOutcome rename(const PresetEntry& entry, std::string_view newName, Overwrite overwrite);

    juce::Result moveToTrash(const PresetEntry& entry);
    juce::Result setFavourite(const PresetEntry& entry, bool favourite);

private:
    std::unique_ptr<PresetWatcher> watcher;
};
} // namespace swarmline
