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
} // namespace swarmline
