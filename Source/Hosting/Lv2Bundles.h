// Reads what LV2 bundles say about themselves, from their Turtle files alone.
#pragma once

#include "Hosting/Catalogue.h"

namespace swarmline
{
struct Lv2Plugin
{
    std::string uri;
    std::string name;
    juce::File bundle;
    PluginKind kind = PluginKind::unknown; ///< Unknown if it is neither: a MIDI filter, say, or a meter.
    bool needsCvPorts = false;
};

std::vector<Lv2Plugin> readLv2Bundle(const juce::File& bundle);
std::vector<Lv2Plugin> readLv2Folders(const juce::FileSearchPath& folders);

/** The location of one plugin in a bundle that may lie outside the standard folders. */
std::string locationInBundle(const Lv2Plugin& plugin);
} // namespace swarmline
