#include "Hosting/Loader.h"

#include "Core/Text.h"
#include "Hosting/Lv2Bundles.h"
#include "Hosting/Mappings.h"
#include "Io/JuceVersion.h"

#include <algorithm>

#if !JUCE_WINDOWS
#include <dlfcn.h>
#endif

namespace swarmline
{
namespace
{
constexpr std::string_view audioUnitPrefix = "AudioUnit:";

std::string inQuotes(const std::string& text)
{
    return "\"" + text + "\"";
}

bool isUri(const std::string& location)
{
    const auto colon = location.find(':');
    const bool hasScheme = colon != std::string::npos && colon > 1 && location.find_first_of("/\\") > colon;
    return hasScheme && !location.starts_with(audioUnitPrefix) && location.find('#') > colon;
}

/** A file chooser may give any file inside a bundle. */
juce::File bundleAround(const juce::String& path)
{
    const auto file = juce::File::getCurrentWorkingDirectory().getChildFile(path);
    for (const auto& folder : {file, file.getParentDirectory()})
        if (isLv2Bundle(folder) && !file.hasFileExtension("vst3;component"))
            return folder;

    auto bundle = file;
    for (auto above = file; above != above.getParentDirectory(); above = above.getParentDirectory())
        if (above.hasFileExtension("vst3;lv2") && !above.getFileName().startsWithChar('.'))
            bundle = above;
    return bundle;
}

/** Where the bundle's path ends in "BUNDLE#URI". Either of them may hold a '#' of its own. */
std::size_t endOfPath(const std::string& location)
{
    for (auto at = location.find('#'); at != std::string::npos; at = location.find('#', at + 1))
        if (const juce::String path{location.substr(0, at)};
            path.endsWithIgnoreCase(".lv2") || isLv2Bundle(juce::File::getCurrentWorkingDirectory().getChildFile(path)))
            return at;
    return location.size();
}

juce::File bundleAt(const std::string& location)
{
    return bundleAround(location.substr(0, endOfPath(location)));
}

void refuseSwarmline(const std::string& name)
{
    if (isSwarmline(name))
        throw HostingError("Swarmline cannot host itself. Add a second one in the DAW instead.");
}

void requireKind(const std::string& name, PluginKind kind, PluginKind wanted)
{
    if (kind == wanted)
        return;
    if (kind == PluginKind::synth)
        throw HostingError(inQuotes(name) + " is a synth, and Swarmline FX hosts effects. Load it in the Swarmline "
                                            "instrument instead.");
    if (kind == PluginKind::effect)
        throw HostingError(inQuotes(name) + " is an effect, and a synth is needed here. Swarmline FX can host it.");
    throw HostingError(inQuotes(name) + " is neither a synth nor an audio effect.");
}

/** JUCE's public way to create a plugin waits without end for the message thread, even where none is needed. */
struct DirectFormat : juce::AudioPluginFormat
{
    static constexpr auto creator() { return &DirectFormat::createPluginInstance; }
};

std::unique_ptr<juce::AudioPluginInstance> instantiate(juce::AudioPluginFormat& format,
                                                       const juce::PluginDescription& description)
{
    juce::String error = "it can only be created asynchronously";
    std::unique_ptr<juce::AudioPluginInstance> instance;
    if (!format.requiresUnblockedMessageThreadDuringCreation(description))
        (format.*DirectFormat::creator())(description, 48000.0, 512,
                                          [&](std::unique_ptr<juce::AudioPluginInstance> made, const juce::String& why)
                                          {
                                              instance = std::move(made);
                                              error = why;
                                          });
    if (instance == nullptr)
        throw HostingError(inQuotes(description.name.toStdString()) + " could not be loaded: " + error.toStdString());
    return instance;
}

Lv2Plugin findInstalledLv2(const std::string& uri)
{
    const auto bundles = lv2BundlesIn(standardPluginFolders().lv2);
    if (auto plugin = readLv2Plugin(bundles, uri))
        return std::move(*plugin);
    const auto nearest = nearestNames(uri, readLv2Uris(bundles), 1);
    throw HostingError("No installed LV2 plugin has the URI " + uri + "." +
                       (nearest.empty() ? "" : " The nearest is " + nearest.front() + "."));
}

Lv2Plugin findLv2(const std::string& location, PluginKind kind, const PluginName& expected)
{
    if (isUri(location))
        return findInstalledLv2(location);

    const auto bundle = bundleAt(location);
    const auto uri = location.substr(std::min(endOfPath(location) + 1, location.size()));
    std::vector<Lv2Plugin> plugins;
    if (uri.empty())
        plugins = readLv2Bundle(bundle);
    else if (auto named = readLv2Plugin({bundle}, uri))
        plugins.push_back(std::move(*named));
    if (plugins.empty() && !expected.id.empty())
        return findInstalledLv2(expected.id);
    if (plugins.empty())
        throw HostingError(bundle.exists() ? inQuotes(location) + " holds no such LV2 plugin."
                                           : "There is no file " + inQuotes(location) + ".");

    if (std::ranges::count(plugins, kind, &Lv2Plugin::kind) > 0)
        std::erase_if(plugins, [&](const Lv2Plugin& plugin) { return plugin.kind != kind; });
    if (plugins.size() == 1 || plugins.front().kind != kind)
        return plugins.front();

    std::string message = inQuotes(location) + " holds several plugins. Name one of them:";
    for (const auto& plugin : plugins)
        message += "\n  " + locationInBundle(plugin);
    throw HostingError(message);
}

/** JUCE unloads an LV2's code with its last instance, under any thread that is still running it. */
void keepLoaded(const juce::File& binary)
{
#if JUCE_WINDOWS
    static auto& libraries = *new juce::OwnedArray<juce::DynamicLibrary, juce::CriticalSection>;
    libraries.add(std::make_unique<juce::DynamicLibrary>(binary.getFullPathName()));
#else
    if (auto* library = dlopen(binary.getFullPathName().toRawUTF8(), RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE))
        dlclose(library);
#endif
}

/** JUCE makes one channel of ports that share a designation, and then hands null to them all. */
void requireChannelForEachPort(const juce::AudioPluginInstance& instance, const Lv2Plugin& plugin)
{
    int channels = 0;
    for (const bool input : {false, true})
        for (int bus = 0; bus < instance.getBusCount(input); ++bus)
            channels += instance.getBus(input, bus)->getDefaultLayout().size();
    if (channels != plugin.audioPorts)
        throw HostingError(inQuotes(plugin.name) + " has several audio ports for one channel, which Swarmline cannot "
                                                   "connect. Load it in the DAW instead.");
}

LoadedPlugin loadLv2(const std::string& location, PluginKind kind, const PluginName& expected)
{
    const auto plugin = findLv2(location, kind, expected);
    refuseSwarmline(plugin.name);
    requireKind(plugin.name, plugin.kind, kind);
    if (plugin.needsCvPorts) // JUCE would hand it null pointers.
        throw HostingError(inQuotes(plugin.name) + " needs CV ports, which Swarmline cannot connect.");

    juce::LV2PluginFormat format;
    juce::OwnedArray<juce::PluginDescription> descriptions;
    format.findAllTypesForFile(descriptions, plugin.uri);
    if (descriptions.isEmpty())
    {
        juce::FileSearchPath folder;
        folder.add(plugin.bundle.getParentDirectory());
        format.searchPathsForPlugins(folder, false, false);
        format.findAllTypesForFile(descriptions, plugin.uri);
    }
    if (descriptions.isEmpty())
        throw HostingError(inQuotes(plugin.name) + " could not be read from " +
                           inQuotes(plugin.bundle.getFullPathName().toStdString()) + ".");

    auto instance = instantiate(format, *descriptions[0]);
    keepLoaded(plugin.binary);
    requireChannelForEachPort(*instance, plugin);
    return {std::move(instance),
            {"LV2", plugin.uri, plugin.name},
            isUri(location) ? location : locationInBundle(plugin),
            plugin.portFeels};
}

PluginName nameOf(const juce::PluginDescription& description)
{
    const auto id = description.pluginFormatName == "VST3" ? juce::String::toHexString(description.uniqueId)
                                                           : description.fileOrIdentifier;
    return {description.pluginFormatName.toStdString(), id.toStdString(), description.name.toStdString()};
}

PluginKind kindOf(const juce::PluginDescription& description)
{
    return description.isInstrument ? PluginKind::synth : PluginKind::effect;
}

/** For the formats that must be opened to be described. One file may hold several plugins. */
LoadedPlugin loadDescribed(juce::AudioPluginFormat& format, const std::string& location, const juce::String& toOpen,
                           PluginKind kind, const PluginName& expected)
{
    juce::OwnedArray<juce::PluginDescription> descriptions;
    format.findAllTypesForFile(descriptions, toOpen);
    if (descriptions.isEmpty())
        throw HostingError(inQuotes(location) + " could not be opened as a plugin. It may be damaged, or built for "
                                                "another system or processor.");

    const auto* const* wanted = std::ranges::find_if(
        descriptions, [&](const juce::PluginDescription* description)
        { return expected.id.empty() ? kindOf(*description) == kind : isSamePlugin(nameOf(*description), expected); });
    if (wanted == descriptions.end() && !expected.id.empty())
        throw HostingError(inQuotes(location) + " now holds a different plugin.");

    const auto& description = wanted != descriptions.end() ? **wanted : *descriptions[0];
    const auto name = nameOf(description);
    refuseSwarmline(name.name);
    requireKind(name.name, kindOf(description), kind);
    return {instantiate(format, description), name, location};
}

juce::File findVst3(const std::string& location, const PluginName& expected)
{
    if (auto file = bundleAt(location); file.exists())
        return file;
    if (!expected.id.empty())
    {
        // The path may be another system's, so it is taken apart as text.
        const auto fileName = juce::String(location).replace("\\", "/").fromLastOccurrenceOf("/", false, false);
        for (const auto& listed : listPlugins(standardPluginFolders().vst3, {}))
            if (listed.format == "VST3" && juce::File(listed.location).getFileName() == fileName)
                return {listed.location};
    }
    throw HostingError("There is no file " + inQuotes(location) + ".");
}
} // namespace

bool isLv2Location(const std::string& location)
{
    if (isUri(location))
        return true;
    const auto bundle = bundleAt(location);
    return bundle.hasFileExtension("lv2") || isLv2Bundle(bundle);
}

LoadedPlugin loadPlugin(const std::string& location, PluginKind kind, const PluginName& expected)
{
    if (expected.format == "LV2" || isLv2Location(location))
        return loadLv2(location, kind, expected);

    if (location.starts_with(audioUnitPrefix) || bundleAt(location).hasFileExtension("component"))
    {
#if JUCE_PLUGINHOST_AU
        juce::AudioUnitPluginFormat format;
        return loadDescribed(format, location, location, kind, expected);
#else
        throw HostingError("Audio Units run only on macOS.");
#endif
    }

    const auto file = findVst3(location, expected);
    if (!file.hasFileExtension("vst3"))
        throw HostingError(inQuotes(location) + " is not a plugin. Give a .vst3, an .lv2 bundle or an LV2 URI.");
    refuseSwarmline(file.getFileNameWithoutExtension().toStdString());
    juce::VST3PluginFormat format;
    return loadDescribed(format, file.getFullPathName().toStdString(), pathToOpenVst3(file), kind, expected);
}
} // namespace swarmline
