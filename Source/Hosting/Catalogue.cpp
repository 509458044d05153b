#include "Hosting/Catalogue.h"

#include "Core/Text.h"
#include "Hosting/Lv2Index.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <algorithm>

namespace swarmline
{
namespace
{
juce::FileSearchPath searchPath(const char* variable, const juce::StringArray& usualFolders)
{
    const auto* separator = juce::File::getSeparatorChar() == '/' ? ":" : ";";
    auto folders =
        juce::StringArray::fromTokens(juce::SystemStats::getEnvironmentVariable(variable, {}), separator, "");
    folders.addArray(usualFolders);

    juce::FileSearchPath path;
    for (const auto& folder : folders)
        if (juce::File::isAbsolutePath(folder))
            path.addIfNotAlreadyThere(juce::File(folder));
    return path;
}

void addVst3Files(const juce::File& folder, int levelsLeft, std::vector<ListedPlugin>& plugins)
{
    for (const auto& file : folder.findChildFiles(juce::File::findFilesAndDirectories, false))
    {
        if (file.hasFileExtension("vst3"))
            plugins.push_back({file.getFileNameWithoutExtension().toStdString(), "VST3",
                               file.getFullPathName().toStdString(), PluginKind::unknown});
        else if (levelsLeft > 0 && file.isDirectory())
            addVst3Files(file, levelsLeft - 1, plugins);
    }
}

void addAudioUnits([[maybe_unused]] std::vector<ListedPlugin>& plugins)
{
#if JUCE_PLUGINHOST_AU
    // The system's registry knows the names and kinds, so no component is opened.
    juce::AudioUnitPluginFormat format;
    for (const auto& id : format.searchPathsForPlugins({}, false, false))
        if (const bool synth = id.contains(":Synths/"); synth || id.contains(":Effects/"))
            plugins.push_back({format.getNameOfPluginFromIdentifier(id).toStdString(), "AudioUnit", id.toStdString(),
                               synth ? PluginKind::synth : PluginKind::effect});
#endif
}
} // namespace

PluginFolders standardPluginFolders()
{
#if JUCE_MAC
    return {searchPath("VST3_PATH", {"~/Library/Audio/Plug-Ins/VST3", "/Library/Audio/Plug-Ins/VST3"}),
            searchPath("LV2_PATH", {"~/Library/Audio/Plug-Ins/LV2", "~/.lv2", "/usr/local/lib/lv2", "/usr/lib/lv2",
                                    "/Library/Audio/Plug-Ins/LV2"})};
#elif JUCE_WINDOWS
    const auto under = [](const char* variable, const char* folder)
    { return juce::SystemStats::getEnvironmentVariable(variable, {}) + folder; };
    return {searchPath("VST3_PATH",
                       {under("LOCALAPPDATA", "\\Programs\\Common\\VST3"), under("COMMONPROGRAMFILES", "\\VST3")}),
            searchPath("LV2_PATH", {under("APPDATA", "\\LV2"), under("COMMONPROGRAMFILES", "\\LV2")})};
#else
    return {searchPath("VST3_PATH", {"~/.vst3", "/usr/local/lib/vst3", "/usr/lib/vst3"}),
            searchPath("LV2_PATH",
                       {"~/.lv2", "/usr/local/lib/lv2", "/usr/local/lib64/lv2", "/usr/lib/lv2", "/usr/lib64/lv2"})};
#endif
}

std::vector<ListedPlugin> listPlugins(const PluginFolders& folders)
{
    Lv2Index index;
    index.refresh(folders.lv2, [] { return true; });
    return listPlugins(folders.vst3, index.plugins(folders.lv2));
}

std::vector<ListedPlugin> listPlugins(const juce::FileSearchPath& vst3Folders, std::vector<ListedPlugin> lv2Plugins)
{
    // Deep enough for any vendor's folders, and an end to a loop of links.
    constexpr int vst3Levels = 5;

    auto plugins = std::move(lv2Plugins);
    for (int index = 0; index < vst3Folders.getNumPaths(); ++index)
        addVst3Files(vst3Folders[index], vst3Levels, plugins);
    addAudioUnits(plugins);

    std::erase_if(plugins, [](const ListedPlugin& plugin) { return isSwarmline(plugin.name); });
    std::ranges::sort(plugins, {},
                      [](const ListedPlugin& plugin) { return std::pair(lowerCase(plugin.name), plugin.location); });
    return plugins;
}

bool isSwarmline(std::string_view pluginName)
{
    const auto name = lowerCase(pluginName);
    return name == "swarmline" || name == "swarmline fx" || name == "swarmline midi";
}

bool matchesSearch(std::string_view text, std::string_view query)
{
    const juce::String searched{std::string{text}};
    return std::ranges::all_of(juce::StringArray::fromTokens(juce::String{std::string{query}}, false),
                               [&](const juce::String& word) { return searched.containsIgnoreCase(word); });
}
} // namespace swarmline
