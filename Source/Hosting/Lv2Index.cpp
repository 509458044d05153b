#include "Hosting/Lv2Index.h"

#include "Hosting/Lv2Bundles.h"
#include "Io/AtomicFile.h"

#include <set>

namespace swarmline
{
namespace
{
juce::String stampOf(const juce::File& bundle)
{
    std::uint64_t sum = 0; // so that the order of the listing does not matter
    for (const auto& entry :
         juce::RangedDirectoryIterator(bundle, true, "*.ttl", juce::File::findFiles, juce::File::FollowSymlinks::no))
    {
        const auto facts = entry.getFile().getFullPathName() + " " + juce::String(entry.getFileSize()) + " " +
                           juce::String(entry.getModificationTime().toMilliseconds());
        sum += static_cast<std::uint64_t>(facts.hashCode64());
    }
    return juce::String::toHexString(sum);
}
} // namespace

Lv2Index Lv2Index::load(const juce::File& file)
{
    Lv2Index index;
    const auto xml = juce::parseXMLIfTagMatches(file, "Lv2Index");
    if (xml == nullptr || xml->getStringAttribute("version") != SWARMLINE_VERSION)
        return index;

    for (const auto* bundle : xml->getChildIterator())
    {
        const auto& path = bundle->getStringAttribute("path");
        if (!juce::File::isAbsolutePath(path))
            continue;
        auto& known = index.bundles[juce::File(path)];
        known.stamp = bundle->getStringAttribute("stamp");
        for (const auto* plugin : bundle->getChildIterator())
            known.plugins.push_back({plugin->getStringAttribute("name").toStdString(), "LV2",
                                     plugin->getStringAttribute("uri").toStdString(),
                                     plugin->hasTagName("Synth") ? PluginKind::synth : PluginKind::effect});
    }
    return index;
}

void Lv2Index::save(const juce::File& file) const
{
    juce::XmlElement xml("Lv2Index");
    xml.setAttribute("version", SWARMLINE_VERSION);
    for (const auto& [folder, known] : bundles)
    {
        auto* bundle = xml.createNewChildElement("Bundle");
        bundle->setAttribute("path", folder.getFullPathName());
        bundle->setAttribute("stamp", known.stamp);
        for (const auto& listed : known.plugins)
        {
            auto* plugin = bundle->createNewChildElement(listed.kind == PluginKind::synth ? "Synth" : "Effect");
            plugin->setAttribute("name", juce::String(listed.name));
            plugin->setAttribute("uri", juce::String(listed.location));
        }
    }
    if (file.getParentDirectory().createDirectory().wasOk())
        writeAtomically(file, xml.toString().toStdString());
}

bool Lv2Index::refresh(const juce::FileSearchPath& folders, const std::function<bool()>& keepReading)
{
    bool hasChanged = std::erase_if(bundles, [](const auto& known) { return !isLv2Bundle(known.first); }) > 0;
    bool isStopped = false;
    const auto goesOn = [&]
    {
        isStopped = isStopped || !keepReading();
        return !isStopped;
    };

    for (const auto& folder : lv2BundlesIn(folders))
    {
        Bundle bundle{stampOf(folder), {}};
        if (const auto known = bundles.find(folder); known != bundles.end() && known->second.stamp == bundle.stamp)
            continue;
        for (const auto& plugin : readLv2Bundle(folder, goesOn))
            if (plugin.kind != PluginKind::unknown)
                bundle.plugins.push_back({plugin.name, "LV2", plugin.uri, plugin.kind});
        if (isStopped)
            break;
        bundles[folder] = std::move(bundle);
        hasChanged = true;
    }
    return hasChanged;
}

std::vector<ListedPlugin> Lv2Index::plugins(const juce::FileSearchPath& folders) const
{
    std::vector<ListedPlugin> found;
    std::set<std::string> uris;
    for (int index = 0; index < folders.getNumPaths(); ++index)
        for (const auto& [folder, bundle] : bundles)
            if (folder.getParentDirectory() == folders[index])
                for (const auto& plugin : bundle.plugins)
                    if (uris.insert(plugin.location).second)
                        found.push_back(plugin);
    return found;
}
} // namespace swarmline
