#include "Library/Shelves.h"

#include "Core/Text.h"

#include <algorithm>
#include <map>

namespace swarmline
{
namespace
{
constexpr auto shelves = std::to_array<Shelf>({
    {"All", {}, [](const PresetEntry&) { return true; }},
    {"Favourites", {}, [](const PresetEntry& entry) { return entry.favourite; }},
    {"Factory", {}, [](const PresetEntry& entry) { return entry.isFactory(); }},
    {"Yours", {}, [](const PresetEntry& entry) { return !entry.isFactory(); }},
    {"Start here", {"starter"}},
    {"Pads and drones", {"pad", "drone", "ambient"}},
    {"Bass and leads", {"bass", "lead"}},
    {"Rhythm", {"rhythm", "drums"}},
    {"Notes", {"notes", "arp", "melody"}},
    {"Effects", {"fx", "effect"}},
    {"Played", {"played", "mpe"}},
    {"Hardware and CV", {"hardware", "cv", "modular", "macros"}},
});

enum class FoundBy
{
    wholeName,
    startOfName,
    name,
    nameAndTags,
    otherText
};

FoundBy howFound(const PresetEntry& entry, const juce::String& search)
{
    const juce::String name(entry.name);
    if (name.startsWithIgnoreCase(search))
        return name.length() == search.length() ? FoundBy::wholeName : FoundBy::startOfName;

    PresetEntry part;
    part.name = entry.name;
    if (part.matches(search))
        return FoundBy::name;
    part.tags = entry.tags;
    return part.matches(search) ? FoundBy::nameAndTags : FoundBy::otherText;
}
} // namespace

bool Shelf::holds(const PresetEntry& entry) const
{
    const auto leadsHere = [this](const std::string& tag)
    {
        const auto isIt = [&](std::string_view word) { return equalsIgnoringCase(tag, word); };
        return !tag.empty() && (isIt(name) || std::ranges::any_of(tags, isIt));
    };
    return isForAUse() ? std::ranges::any_of(entry.tags, leadsHere) : admits(entry);
}

std::span<const Shelf> presetShelves() noexcept
{
    return shelves;
}

std::vector<PresetEntry> findPresets(std::span<const PresetEntry> entries, const Shelf& shelf,
                                     const juce::String& search)
{
    const auto words = search.trim();
    std::multimap<FoundBy, const PresetEntry*> ranked;
    for (const auto& entry : entries)
        if (shelf.holds(entry) && entry.matches(words))
            ranked.emplace(words.isEmpty() ? FoundBy::name : howFound(entry, words), &entry);

    std::vector<PresetEntry> found;
    found.reserve(ranked.size());
    for (const auto& [rank, entry] : ranked)
        found.push_back(*entry);
    return found;
}

std::vector<PresetEntry> presetsToStepThrough(std::span<const PresetEntry> entries, int shelf)
{
    const auto all = presetShelves();
    if (shelf >= 0 && shelf < std::ssize(all))
        if (auto found = findPresets(entries, all[static_cast<std::size_t>(shelf)], {}); !found.empty())
            return found;
    return {entries.begin(), entries.end()};
}

int placeOfPreset(std::span<const PresetEntry> entries, std::string_view name, std::string_view key)
{
    int place = -1;
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (entries[i].name == name)
        {
            place = static_cast<int>(i);
            if (entries[i].key == key)
                break;
        }
    return place;
}

const PresetEntry* presetBeside(std::span<const PresetEntry> entries, int place, int direction)
{
    const auto count = static_cast<int>(entries.size());
    place = std::max(place, direction < 0 ? 0 : -1);
    for (int tried = 0; tried < count; ++tried)
    {
        place = (place + direction + count) % count;
        if (const auto& entry = entries[toSize(place)]; entry.problem.empty())
            return &entry;
    }
    return nullptr;
}
} // namespace swarmline
