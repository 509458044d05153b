#include "Editor/Lanes/LaneActions.h"

#include "Patch/LaneEditing.h"
#include "View/Theme.h"

#include <algorithm>

namespace swarmline
{
void LaneActions::insert(const std::string& name, const std::function<std::optional<int>(Preset&)>& make) const
{
    std::optional<int> slot;
    model.edit(name, [&](Preset& preset) { slot = make(preset); });
    if (slot)
        model.selectLane(*slot);
    else
        dialogs.notify(Severity::warning, "All " + juce::String(maxLanes) + " lanes are in use. Remove one first.");
}

void LaneActions::add(std::optional<int> dimension) const
{
    insert("Add Lane", [=](Preset& preset) { return addLane(preset, dimension); });
}

void LaneActions::duplicate(int slot) const
{
    insert("Duplicate Lane", [=](Preset& preset) { return duplicateLane(preset, slot); });
}

void LaneActions::remove(int slot) const
{
    model.edit("Remove Lane", [=](Preset& preset) { removeLane(preset, slot); });
}

int LaneActions::placeOf(int slot) const
{
    const auto& order = model.preset().laneOrder;
    return static_cast<int>(std::ranges::find(order, slot) - order.begin());
}

void LaneActions::moveTo(int slot, int place) const
{
    if (place != placeOf(slot) && juce::isPositiveAndBelow(place, model.preset().laneOrder.size()))
        model.edit("Move Lane", [=](Preset& preset) { moveLane(preset, slot, place); });
}

juce::PopupMenu LaneActions::menu(int slot) const
{
    const int place = placeOf(slot);
    const bool isLast = toSize(place + 1) == model.preset().laneOrder.size();

    juce::PopupMenu items;
    items.addItem("Duplicate", [*this, slot] { duplicate(slot); });
    items.addItem("Move up", place > 0, false, [*this, slot, place] { moveTo(slot, place - 1); });
    items.addItem("Move down", !isLast, false, [*this, slot, place] { moveTo(slot, place + 1); });
    items.addSubMenu("Colour", colourMenu(slot));
    items.addSeparator();
    items.addItem("Remove", [*this, slot] { remove(slot); });
    return items;
}

juce::PopupMenu LaneActions::colourMenu(int slot) const
{
    juce::PopupMenu items;
    for (const auto& choice : theme::laneColours)
    {
        const auto paint = [*this, slot, rgb = choice.rgb]
        { model.edit("Lane Colour", [=](Preset& preset) { preset.lanes[toSize(slot)].colour = rgb; }); };
        items.addItem(juce::PopupMenu::Item(choice.name)
                          .setColour(theme::laneColour(choice.rgb))
                          .setTicked(choice.rgb == model.preset().lanes[toSize(slot)].colour)
                          .setAction(paint));
    }
    return items;
}
} // namespace swarmline
