// The browser's shelves, and the order in which a search lists what is on one.
#pragma once

#include "Library/PresetFolder.h"

#include <array>
#include <span>

namespace swarmline
{
struct Shelf
{
    std::string_view name;
    std::array<std::string_view, 4> tags{};       ///< A shelf for a use holds the presets with any of these.
    bool (*admits)(const PresetEntry&) = nullptr; ///< The others go by this.

    bool isForAUse() const noexcept { return admits == nullptr; }
    bool holds(const PresetEntry& entry) const;
};

/** In the order shown. The first holds every preset. */
std::span<const Shelf> presetShelves() noexcept;

/** What the search finds on the shelf: by name first, then by tag, then by any other text, and otherwise in order. */
std::vector<PresetEntry> findPresets(std::span<const PresetEntry> entries, const Shelf& shelf,
                                     const juce::String& search);

/** What Previous and Next go through: the shelf with this number, or every preset if it is empty or unknown. */
std::vector<PresetEntry> presetsToStepThrough(std::span<const PresetEntry> entries, int shelf);

/** The place in the list of the preset that is loaded, or -1. Undo and reopened projects bring back a name but not
   where it came from, so the key only chooses among namesakes. */
int placeOfPreset(std::span<const PresetEntry> entries, std::string_view name, std::string_view key);

/** The next one that can be loaded, or for -1 the previous, round the ends. Null if none can. */
const PresetEntry* presetBeside(std::span<const PresetEntry> entries, int place, int direction);
} // namespace swarmline
