#include "Preset/KeepRouting.h"

#include "Patch/Fields.h"
#include "Patch/KnobMapping.h"
#include "Patch/SceneEditing.h"

namespace swarmline
{
namespace
{
/** A lane's range and rest value suit the knob that it moves, so they count as routing. */
void takeMovement(LaneSettings& lane, const LaneSettings& from)
{
    const auto own = lane.shaping;
    lane.source = from.source;
    lane.shaping = from.shaping;
    lane.shaping.minimum = own.minimum;
    lane.shaping.maximum = own.maximum;
    lane.shaping.rest = own.rest;
}

LaneSettings furtherLane(int dimension)
{
    LaneSettings lane;
    lane.source.dimension = dimension;
    lane.shaping.autoRange = true;
    return lane;
}

Preset onLanesOf(const Preset& current, const Preset& incoming)
{
    auto result = incoming;
    const auto& captures = incoming.patch.structure.captures;
    if (current.mappedPlugin != PluginName{} || !captures || captures->builtIn)
        adoptPlugin(result, current.mappedPlugin);
    result.lanes = current.lanes;
    result.laneOrder = current.laneOrder;
    result.learned = current.learned;

    auto& [values, structure] = result.patch;
    structure.lanes = current.patch.structure.lanes;
    structure.voices = current.patch.structure.voices;
    values.set(ParameterId::midiRate, current.patch.values.get(ParameterId::midiRate));
    for (int slot = 0; slot < maxLanes; ++slot)
        for (const auto& row : laneControls(slot))
            values.set(*row.id, row.defaults.format);

    const auto dimensions = static_cast<int>(values.get(ParameterId::dimensions));
    for (int place = 0; place < std::ssize(result.laneOrder); ++place)
    {
        const int slot = result.laneOrder[toSize(place)];
        if (place >= std::ssize(incoming.laneOrder))
        {
            takeMovement(structure.lanes[toSize(slot)], furtherLane(place % dimensions));
            continue;
        }
        const int from = incoming.laneOrder[toSize(place)];
        takeMovement(structure.lanes[toSize(slot)], incoming.patch.structure.lanes[toSize(from)]);
        values.set(laneDepthId(slot), incoming.patch.values.get(laneDepthId(from)));
        values.set(laneCentreId(slot), incoming.patch.values.get(laneCentreId(from)));
    }
    return result;
}
} // namespace

Preset keepRouting(const Preset& current, const Preset& incoming)
{
    return remakeWithScenes(incoming, [&](const Preset& flight) { return onLanesOf(current, flight); });
}
} // namespace swarmline
