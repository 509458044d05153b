// The thread that reads the user's preset folder, and the list that it keeps for PresetFolder.
#pragma once

#include "Library/PresetFolder.h"

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <set>

namespace swarmline
{
class PresetWatcher : private juce::Thread
{
public:
    using List = std::vector<PresetEntry>;

    PresetWatcher(juce::File folderToWatch, juce::ChangeBroadcaster& broadcaster);
    ~PresetWatcher() override;

    const juce::File& location() const noexcept { return folder; }
    PresetFolder::Entries entries() const;
    bool isScanning() const noexcept { return scanning; }
    PresetFolder::CloseWatch watchClosely();

    /** Reads the file. */
    PresetEntry describe(const juce::File& file) const;

    std::set<std::string> readFavourites() const;
    juce::Result writeFavourites(const std::set<std::string>& keys) const;

    /** Shows a change that has just been made on the disk, without waiting for the next scan to find it. */
    void amend(const std::function<void(List&)>& change);

private:
    struct Seen
    {
        PresetEntry entry;
        juce::int64 size = 0;
        bool settled = false; ///< It was read long enough after its last change for another to alter its time.
    };

    void run() override;
    bool needsScan() const;
    void scan();
    Seen look(const juce::DirectoryEntry& item);

    const juce::File folder;
    juce::ChangeBroadcaster& listeners;
    std::map<juce::String, Seen> seen;            ///< By path. The thread's own.
    std::map<juce::File, juce::Time> folderTimes; ///< Also its own. Empty if the last scan may have missed something.
    std::atomic<bool> scanning{true};
    const PresetFolder::CloseWatch closeWatch = std::make_shared<char>(); ///< Each who watches closely holds a copy.

    mutable std::mutex mutex;
    PresetFolder::Entries list;
};
} // namespace swarmline
