// Reads what LV2 bundles say about themselves, from their Turtle files alone.
#pragma once

#include "Hosting/Catalogue.h"
#include "Patch/KnobInfo.h"

#include <map>
#include <optional>

namespace swarmline
{
/** How a control port that is far from a straight line is best moved. */
struct PortFeel
{
    KnobTaper taper;
    double firstDepth = KnobInfo::usualDepth;
};

using PortFeels = std::map<std::string, PortFeel, std::less<>>; ///< By symbol.

struct Lv2Plugin
{
    std::string uri;
    std::string name;
    juce::File bundle;
    juce::File binary;
    PluginKind kind = PluginKind::unknown; ///< Unknown if it is neither: a MIDI filter, say, or a meter.
    int audioPorts = 0;
    bool needsCvPorts = false;
    PortFeels portFeels;
};

/** A folder with a manifest, whatever its name. */
bool isLv2Bundle(const juce::File& folder);
juce::Array<juce::File> lv2BundlesIn(const juce::FileSearchPath& folders);

/** `keepReading` is asked before each plugin, and those after a no are left out. */
std::vector<Lv2Plugin> readLv2Bundle(const juce::File& bundle, const std::function<bool()>& keepReading = {});

/** These two are quick, because they read only the manifests of the plugins that they pass over. */
std::optional<Lv2Plugin> readLv2Plugin(const juce::Array<juce::File>& bundles, const std::string& uri);
std::vector<std::string> readLv2Uris(const juce::Array<juce::File>& bundles);

/** The location of one plugin in a bundle that may lie outside the standard folders. */
std::string locationInBundle(const Lv2Plugin& plugin);
} // namespace swarmline
