#include "Patch/KnobMapping.h"

#include "Lanes/Sources.h"
#include "Patch/LaneEditing.h"

#include <algorithm>

namespace swarmline
{

namespace
{

bool hasTarget(const LaneDetails& lane, const KnobOwner& owner, std::string_view knobId)
{
    return std::ranges::any_of(lane.targets, [&](const KnobTarget& target)
                               { return target.builtIn == !owner && target.parameterId == knobId; });
}

int unreadDimension(const LaneSlots& lanes)
{
    int dimension = 0;
    const auto readsIt = [&](const LaneSettings& lane)
    { return lane.used && usesDimension(lane.source.kind) && lane.source.dimension == dimension; };
    while (std::ranges::any_of(lanes, readsIt))
        ++dimension;
    return dimension;
}

} // namespace

bool isSamePlugin(const PluginName& a, const PluginName& b) noexcept
{
    return a.format == b.format && a.id == b.id;
}

void adoptPlugin(Preset& preset, const PluginName& plugin)
{
    if (!isSamePlugin(preset.mappedPlugin, plugin))
    {
        for (auto& lane : preset.lanes)
            std::erase_if(lane.targets, [](const KnobTarget& target) { return !target.builtIn; });
        if (auto& captures = preset.patch.structure.captures; captures && !captures->builtIn)
            captures.reset();
    }
    preset.mappedPlugin = plugin;
}

void addTarget(Preset& preset, int lane, const KnobOwner& owner, const KnobInfo& knob)
{
    if (owner)
        adoptPlugin(preset, *owner);
    if (auto& details = preset.lanes[toSize(lane)];
        std::ssize(details.targets) < maxTargets && !hasTarget(details, owner, knob.id))
        details.targets.push_back(
            {.parameterId = knob.id, .parameterName = knob.name, .depth = knob.firstDepth, .builtIn = !owner});
}

void removeTarget(Preset& preset, int lane, std::size_t index)
{
    if (auto& targets = preset.lanes[toSize(lane)].targets; index < targets.size())
        targets.erase(targets.begin() + static_cast<std::ptrdiff_t>(index));
    forgetUnusedPlugin(preset);
}

std::optional<int> laneMoving(const Preset& preset, const KnobOwner& owner, std::string_view knobId)
{
    if (owner && !isSamePlugin(*owner, preset.mappedPlugin))
        return std::nullopt;
    const auto found = std::ranges::find_if(preset.laneOrder, [&](int slot)
                                            { return hasTarget(preset.lanes[toSize(slot)], owner, knobId); });
    return found != preset.laneOrder.end() ? std::optional(*found) : std::nullopt;
}

std::optional<int> addLaneFor(Preset& preset, const KnobOwner& owner, const KnobInfo& knob)
{
    auto& [values, structure] = preset.patch;
    const int dimension = unreadDimension(structure.lanes);
    const auto slot = addLane(preset, dimension);
    if (!slot)
        return std::nullopt;

    auto& lane = structure.lanes[toSize(*slot)];
    aimLane(lane, {});
    lane.shaping.autoRange = true;
    values.set(ParameterId::dimensions, std::max(values.get(ParameterId::dimensions), dimension + 1.0));
    preset.lanes[toSize(*slot)].name = knob.name;
    addTarget(preset, *slot, owner, knob);
    return slot;
}

std::optional<int> mapKnob(Preset& preset, const KnobOwner& owner, const KnobInfo& knob, std::optional<int> pickedLane)
{
    if (pickedLane && preset.patch.structure.lanes[toSize(*pickedLane)].used)
    {
        addTarget(preset, *pickedLane, owner, knob);
        return pickedLane;
    }
    const auto lane = laneMoving(preset, owner, knob.id);
    return lane ? lane : addLaneFor(preset, owner, knob);
}

void centreTargets(Preset& preset, const std::string& parameterId, double centre)
{
    for (auto& details : preset.lanes)
        for (auto& target : details.targets)
            if (!target.depth && target.parameterId == parameterId)
            {
                const double swing =
                    std::clamp((target.maximum - target.minimum) / 2.0, -targetOverhang, targetOverhang);
                target.minimum = centre - swing;
                target.maximum = centre + swing;
            }
}

} // namespace swarmline
