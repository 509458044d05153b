// Remembers what each LV2 bundle holds, because reading a few hundred plugins takes seconds.
#pragma once

#include "Hosting/Catalogue.h"

#include <map>

namespace swarmline
{
class Lv2Index
{
public:
    /** Empty, unless the file was saved by this version. */
    static Lv2Index load(const juce::File& file);

    /** It is only a cache, so a failure is not reported. */
    void save(const juce::File& file) const;

    /** Reads the bundles that are new or have changed, and forgets those that have gone. If `keepReading` says no, it
        keeps what it has read so far. Returns whether there is anything new to save. */
    bool refresh(const juce::FileSearchPath& folders, const std::function<bool()>& keepReading);

    /** The synths and effects last known to be in these folders, each URI once. */
    std::vector<ListedPlugin> plugins(const juce::FileSearchPath& folders) const;

private:
    struct Bundle
    {
        juce::String stamp; ///< Of its Turtle files' names, sizes and times.
        std::vector<ListedPlugin> plugins;
    };

    std::map<juce::File, Bundle> bundles;
};
} // namespace swarmline
