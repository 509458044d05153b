// What is done to the hosted plugin's knobs: by the preset, and by a hand in its window.
#include "Hosting/PluginSlotParts.h"

namespace swarmline
{

void PluginSlot::setMappings(const Mappings& mappings)
{
    const auto guard = parts->lock();
    if (mappings == parts->mappings && !parts->routesStale)
        return;
    parts->mappings = mappings;
    parts->route();
}

std::vector<KnobInfo> PluginSlot::parameters() const
{
    const auto guard = parts->lock();
    return parts->hosted != nullptr ? parts->hosted->knobs().list() : std::vector<KnobInfo>{};
}

std::optional<std::string> PluginSlot::valueText(const std::string& parameterId, double value) const
{
    const auto guard = parts->lock();
    return parts->hosted != nullptr ? parts->hosted->knobs().valueText(parameterId, value) : std::nullopt;
}

void PluginSlot::placeKnobs(const KnobPlaces& places)
{
    const auto guard = parts->lock();
    if (parts->hosted == nullptr)
        return;
    parts->hosted->knobs().place(places);
    ++parts->edits;
}

void PluginSlot::setMapMode(std::optional<MapMode> mode)
{
    const auto guard = parts->lock();
    parts->mapMode = mode;
}

std::optional<MapMode> PluginSlot::mapMode() const
{
    const auto guard = parts->lock();
    return parts->mapMode;
}

bool PluginSlot::poll()
{
    // Another thread may be in the middle of a long load, and the next poll will do as well.
    const std::unique_lock guard{parts->mutex, std::try_to_lock};
    if (!guard)
        return false;
    parts->tidy();
    if (parts->hosted == nullptr)
        return false;
    if (parts->hosted->takeStateChange())
        ++parts->edits;
    return parts->hosted->knobs().hasHandMoves();
}

HandEdit PluginSlot::followHands(Preset& preset)
{
    const auto guard = parts->lock();
    if (parts->hosted == nullptr)
        return HandEdit::none;
    const auto moves = parts->hosted->knobs().takeHandMoves();
    if (moves.empty())
        return HandEdit::none;
    ++parts->edits;
    parts->routesStale = true;

    const auto& plugin = parts->hosted->name();
    const auto before = preset.lanes;
    if (isSamePlugin(preset.mappedPlugin, plugin))
        for (const auto& move : moves)
            centreTargets(preset, move.id, move.ownValue);

    // More knobs than a hand can turn at once are a preset being chosen in the plugin's window.
    constexpr std::size_t mostByHand = 4;
    if (const auto centred = preset.lanes; parts->mapMode && moves.size() <= mostByHand)
    {
        mapKnob(preset, plugin, moves.front(), parts->mapMode->pickedLane);
        if (preset.lanes != centred)
            return HandEdit::mapped;
    }
    return preset.lanes == before ? HandEdit::none : HandEdit::moved;
}

void PluginSlot::openWindow(juce::Component* beside)
{
    const auto guard = parts->lock();
    if (parts->hosted == nullptr)
        return;
    if (parts->window == nullptr)
        parts->window = std::make_unique<PluginWindow>(parts->hosted->plugin(), parts->hosted->knobs(), beside,
                                                       [this] { closeWindow(); });
    parts->window->toFront(true);
}

void PluginSlot::closeWindow()
{
    const auto guard = parts->lock();
    parts->window.reset();
    parts->mapMode.reset();
    if (parts->hosted != nullptr)
        parts->hosted->knobs().letGo();
}
} // namespace swarmline
