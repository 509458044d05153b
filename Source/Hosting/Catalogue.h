// Lists the installed plugins without running any of their code.
#pragma once

#include <juce_core/juce_core.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
enum class PluginKind
{
    unknown, ///< Only loading it will tell.
    synth,
    effect
};

struct ListedPlugin
{
    std::string name;
    std::string format;   ///< "VST3", "LV2" or "AudioUnit".
    std::string location; ///< What PluginSlot::load takes.
    PluginKind kind = PluginKind::unknown;

    bool operator==(const ListedPlugin&) const = default;
};

struct PluginFolders
{
    juce::FileSearchPath vst3;
    juce::FileSearchPath lv2;
};

/** The folders in VST3_PATH and LV2_PATH, and then the system's usual ones. */
PluginFolders standardPluginFolders();

/** Sorted by name, and without Swarmline itself. It reads many files, so keep it off the message thread. */
std::vector<ListedPlugin> listPlugins(const PluginFolders& folders);

/** The same, with LV2s that have been read already. */
std::vector<ListedPlugin> listPlugins(const juce::FileSearchPath& vst3Folders, std::vector<ListedPlugin> lv2Plugins);

/** Whether this is the name of one of our own plugins. */
bool isSwarmline(std::string_view pluginName);

/** Whether every word of the query is in the text, in any order and letter case. */
bool matchesSearch(std::string_view text, std::string_view query);
} // namespace swarmline
