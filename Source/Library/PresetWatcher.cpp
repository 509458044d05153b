#include "Library/PresetWatcher.h"

#include "Io/AtomicFile.h"
#include "Io/FolderWalk.h"
#include "Library/PresetFile.h"
#include "Patch/Scenes.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int pollMilliseconds = 1000;
constexpr double coarsestFileTimeSeconds = 2.0;
constexpr auto favouritesFile = "favourites.txt";

/** Whether another change would give a file or folder a different time. */
bool isSettled(juce::Time modified)
{
    return std::abs((juce::Time::getCurrentTime() - modified).inSeconds()) > coarsestFileTimeSeconds;
}

void summarise(const Preset& preset, PresetEntry& entry)
{
    const auto values = inScene(preset.patch, chosenScene(preset.patch)).values;
    const auto shown = [&](ParameterId id) { return parameterOf(id).format(values.get(id)); };

    if (!preset.name.empty())
        entry.name = preset.name;
    entry.author = preset.author;
    entry.description = preset.description;
    entry.tags = preset.tags;
    entry.behaviour = shown(ParameterId::behaviour);
    entry.clock = shown(ParameterId::clock);
}

PresetWatcher::List factoryEntries()
{
    PresetWatcher::List entries;
    for (const auto& preset : factoryPresets())
    {
        summarise(preset, entries.emplace_back());
        entries.back().key = "factory/" + preset.name;
    }
    return entries;
}

PresetFolder::Entries arranged(PresetWatcher::List entries, const std::set<std::string>& favourites)
{
    for (auto& entry : entries)
        entry.favourite = favourites.contains(entry.key);

    // Comparing names is the dear part, so each is converted once.
    std::vector<std::pair<juce::String, PresetEntry*>> order;
    order.reserve(entries.size());
    for (auto& entry : entries)
        order.emplace_back(entry.name, &entry);
    std::ranges::sort(order,
                      [](const auto& a, const auto& b)
                      {
                          if (a.second->isFactory() != b.second->isFactory())
                              return a.second->isFactory();
                          const int byName = a.first.compareNatural(b.first);
                          return byName != 0 ? byName < 0 : a.second->key < b.second->key;
                      });

    auto sorted = std::make_shared<PresetWatcher::List>();
    sorted->reserve(order.size());
    for (const auto& [name, entry] : order)
        sorted->push_back(std::move(*entry));
    return sorted;
}
} // namespace

PresetWatcher::PresetWatcher(juce::File folderToWatch, juce::ChangeBroadcaster& broadcaster)
    : juce::Thread("Swarmline presets"), folder(std::move(folderToWatch)), listeners(broadcaster),
      list(arranged(factoryEntries(), {}))
{
    startThread();
}

PresetWatcher::~PresetWatcher()
{
    stopThread(-1);
}

PresetFolder::Entries PresetWatcher::entries() const
{
    const std::scoped_lock lock(mutex);
    return list;
}

PresetFolder::CloseWatch PresetWatcher::watchClosely()
{
    auto watch = closeWatch;
    notify();
    return watch;
}

PresetEntry PresetWatcher::describe(const juce::File& file) const
{
    PresetEntry entry;
    entry.key = "user/" + file.getRelativePathFrom(folder).replaceCharacter('\\', '/').toStdString();
    entry.file = file;
    entry.modified = file.getLastModificationTime();
    entry.name = file.getFileNameWithoutExtension().toStdString();

    // A pipe has no size, and opening one would wait for ever.
    const auto loaded =
        file.getSize() > 0 ? loadPresetFile(file) : readPreset({}, file.getFullPathName().toStdString());
    if (loaded)
        summarise(*loaded.value, entry);
    entry.problem = loaded.error;
    return entry;
}

std::set<std::string> PresetWatcher::readFavourites() const
{
    std::set<std::string> keys;
    for (const auto& line : juce::StringArray::fromLines(folder.getChildFile(favouritesFile).loadFileAsString()))
        if (line.isNotEmpty())
            keys.insert(line.toStdString());
    return keys;
}

juce::Result PresetWatcher::writeFavourites(const std::set<std::string>& keys) const
{
    std::string text;
    for (const auto& key : keys)
        text.append(key).append("\n");
    folder.createDirectory(); // if this fails, so does the write, with the reason
    return writeAtomically(folder.getChildFile(favouritesFile), text);
}

void PresetWatcher::amend(const std::function<void(List&)>& change)
{
    const auto favourites = readFavourites();
    {
        const std::scoped_lock lock(mutex);
        auto changed = *list;
        change(changed);
        list = arranged(std::move(changed), favourites);
    }
    listeners.sendChangeMessage();
}

void PresetWatcher::run()
{
    while (!threadShouldExit())
    {
        if (needsScan())
            scan();
        wait(pollMilliseconds);
    }
}

bool PresetWatcher::needsScan() const
{
    return closeWatch.use_count() > 1 || folderTimes.empty() ||
           std::ranges::any_of(folderTimes,
                               [](const auto& known) { return known.first.getLastModificationTime() != known.second; });
}

PresetWatcher::Seen PresetWatcher::look(const juce::DirectoryEntry& item)
{
    const auto modified = item.getModificationTime();
    const auto known = seen.find(item.getFile().getFullPathName());
    if (known != seen.end() && known->second.settled && known->second.size == item.getFileSize() &&
        known->second.entry.modified == modified)
        return std::move(known->second);

    const bool settled = isSettled(modified);
    return {describe(item.getFile()), item.getFileSize(), settled};
}

void PresetWatcher::scan()
{
    const auto before = entries();
    auto found = factoryEntries();
    std::map<juce::String, Seen> present;
    const juce::String extension{std::string(presetExtension)};
    bool settled = true;
    folderTimes.clear();

    const auto onFolder = [&](const juce::File& each)
    {
        const auto modified = folderTimes[each] = each.getLastModificationTime();
        settled = settled && isSettled(modified);
        return !threadShouldExit();
    };
    const auto onFile = [&](const juce::DirectoryEntry& item)
    {
        if (item.getFile().hasFileExtension(extension))
        {
            const auto& file = present[item.getFile().getFullPathName()] = look(item);
            found.push_back(file.entry);
            settled = settled && file.settled;
        }
        return !threadShouldExit();
    };
    if (!walkFolder(folder, onFolder, onFile))
        return;
    if (!settled)
        folderTimes.clear();
    seen = std::move(present);

    auto after = arranged(std::move(found), readFavourites());
    if (*after == *before && !scanning)
        return;
    {
        const std::scoped_lock lock(mutex);
        if (list != before)
        {
            folderTimes.clear(); // amended meanwhile, so what was found may be out of date
            return;
        }
        list = std::move(after);
    }
    scanning = false;
    listeners.sendChangeMessage();
}
} // namespace swarmline
