#include "Library/PresetFolder.h"

#include "Io/UserFolders.h"
#include "Library/PresetFile.h"
#include "Library/PresetWatcher.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"

#include <algorithm>

namespace swarmline
{
namespace
{
SaveOutcome failure(const juce::String& error)
{
    return {SaveOutcome::Status::failed, error.toStdString(), {}};
}

/** The user's preset of this name, or else a free file for it in this folder: different names can share a safe one. */
juce::File fileFor(const juce::String& name, const juce::File& folder, const PresetWatcher& watcher)
{
    const auto isNamesake = [&](const PresetEntry& entry)
    { return !entry.isFactory() && name.equalsIgnoreCase(juce::String(entry.name)); };

    const auto entries = watcher.entries();
    for (const auto& entry : *entries)
        if (isNamesake(entry) && entry.file.existsAsFile())
            return entry.file;

    // The list may be a moment behind the disk.
    for (int number = 1;; ++number)
    {
        const auto suffix = (number > 1 ? " " + std::to_string(number) : "") + std::string(presetExtension);
        auto file = folder.getChildFile(safeFileName(name.toStdString()) + juce::String(suffix));
        if (!file.exists() || isNamesake(watcher.describe(file)))
            return file;
    }
}

void eraseFile(PresetWatcher::List& entries, const juce::File& file)
{
    std::erase_if(entries, [&](const PresetEntry& entry) { return entry.file == file; });
}

SaveOutcome store(const Preset& preset, const juce::File& file, Overwrite overwrite, PresetWatcher& watcher)
{
    if (file.exists() && overwrite == Overwrite::no)
        return {SaveOutcome::Status::exists, {}, watcher.describe(file)};

    const auto folder = file.getParentDirectory();
    if (const auto made = folder.createDirectory(); made.failed())
        return failure("Cannot make the folder " + folder.getFullPathName() + ": " + made.getErrorMessage());
    if (const auto saved = savePresetFile(preset, file); saved.failed())
        return failure(saved.getErrorMessage());

    auto entry = watcher.describe(file);
    entry.favourite = watcher.readFavourites().contains(entry.key);
    watcher.amend(
        [&](PresetWatcher::List& entries)
        {
            eraseFile(entries, file);
            entries.push_back(entry);
        });
    return {SaveOutcome::Status::saved, {}, entry};
}

juce::String nameToFileUnder(const Preset& preset)
{
    return preset.name.empty() ? safeFileName({}) : juce::String(preset.name);
}

/** Reads the file again first, so that another instance's choices are kept. */
juce::Result markFavourite(const std::string& key, bool favourite, const PresetWatcher& watcher)
{
    auto keys = watcher.readFavourites();
    const bool changed = favourite ? keys.insert(key).second : keys.erase(key) != 0;
    return changed ? watcher.writeFavourites(keys) : juce::Result::ok();
}

void forget(const PresetEntry& entry, PresetWatcher& watcher)
{
    markFavourite(entry.key, false, watcher); // a mark left behind harms nothing
    watcher.amend([&](PresetWatcher::List& entries) { eraseFile(entries, entry.file); });
}
} // namespace

bool PresetEntry::matches(const juce::String& search) const
{
    auto texts = name + " " + author + " " + description + " " + behaviour + " " + clock;
    for (const auto& tag : tags)
        texts.append(" ").append(tag);

    const juce::String all(texts);
    const auto words = juce::StringArray::fromTokens(search, false);
    return std::all_of(words.begin(), words.end(), [&](const auto& word) { return all.containsIgnoreCase(word); });
}

Loaded<Preset> loadPreset(const PresetEntry& entry)
{
    if (!entry.isFactory())
        return loadPresetFile(entry.file);
    if (const auto* preset = findFactoryPreset(entry.name))
        return {*preset, {}, {}};
    return {std::nullopt, entry.name + ": there is no such factory preset.", {}};
}

juce::File PresetFolder::defaultLocation()
{
    return userPresetFolder();
}

PresetFolder::PresetFolder(const juce::File& folder) : watcher(std::make_unique<PresetWatcher>(folder, *this)) {}

PresetFolder::~PresetFolder() = default;

juce::File PresetFolder::location() const
{
    return watcher->location();
}

PresetFolder::Entries PresetFolder::entries() const
{
    return watcher->entries();
}

PresetFolder::CloseWatch PresetFolder::watchClosely()
{
    return watcher->watchClosely();
}

bool PresetFolder::isScanning() const
{
    return watcher->isScanning();
}

SaveOutcome PresetFolder::save(const Preset& preset, Overwrite overwrite)
{
    return store(preset, fileFor(nameToFileUnder(preset), location(), *watcher), overwrite, *watcher);
}

SaveOutcome PresetFolder::rename(const PresetEntry& entry, std::string_view newName, Overwrite overwrite)
{
    if (entry.isFactory())
        return failure("A factory preset cannot be renamed; save it under the new name");
    auto loaded = loadPreset(entry);
    if (!loaded)
        return failure(loaded.error);

    loaded.value->name = newName;
    const auto file = fileFor(nameToFileUnder(*loaded.value), entry.file.getParentDirectory(), *watcher);
    const bool staysPut = file == entry.file;
    auto outcome = store(*loaded.value, file, staysPut ? Overwrite::yes : overwrite, *watcher);
    if (staysPut || outcome.status != SaveOutcome::Status::saved)
        return outcome;

    // The old file goes only now that the new one is whole.
    if (!entry.file.deleteFile())
        return failure("The preset was saved under its new name, but " + entry.file.getFullPathName() + " remains");
    if (watcher->readFavourites().contains(entry.key))
        outcome.entry.favourite = markFavourite(outcome.entry.key, true, *watcher).wasOk();
    forget(entry, *watcher);
    return outcome;
}

juce::Result PresetFolder::moveToTrash(const PresetEntry& entry)
{
    if (entry.isFactory())
        return juce::Result::fail("A factory preset cannot be deleted");
    auto result = sendToTrash(entry.file);
    if (result.wasOk())
        forget(entry, *watcher);
    return result;
}

juce::Result PresetFolder::setFavourite(const PresetEntry& entry, bool favourite)
{
    auto result = markFavourite(entry.key, favourite, *watcher);
    watcher->amend([](PresetWatcher::List& /*entries*/) {});
    return result;
}
} // namespace swarmline
