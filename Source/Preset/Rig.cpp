#include "Preset/Rig.h"

#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
#include "Patch/KnobMapping.h"
#include "Patch/LaneEditing.h"
#include "Patch/MidiRouting.h"
#include "Patch/SceneEditing.h"

#include <algorithm>
#include <bitset>
#include <iterator>
#include <tuple>
#include <utility>

namespace swarmline
{

namespace
{

using Slots = std::bitset<maxLanes>;

/** What one lane brings along. */
struct Carried
{
    int slot = 0;
    bool outputs = false;
    std::vector<KnobTarget> targets{};
};

Aim aimOf(int slot, const KnobTarget& target)
{
    return {slot, target.parameterId, target.builtIn};
}

auto outputsOf(const LaneSettings& lane)
{
    return std::tie(lane.used, lane.midi, lane.moreMidi, lane.cv, lane.publish);
}

bool sendsAnything(const LaneSettings& lane)
{
    return lane.midi.kind != MidiKind::none || midiTargetCount(lane) > 1 || lane.cv.output >= 0 || lane.publish;
}

bool isSameKnob(const KnobTarget& a, const KnobTarget& b)
{
    return a.builtIn == b.builtIn && a.parameterId == b.parameterId;
}

bool sendsTo(const LaneSettings& lane, const MidiTarget& target)
{
    for (int index = 0; index < maxMidiTargets; ++index)
        if (overlap(lane.midiTarget(index), target))
            return true;
    return false;
}

std::vector<Carried> carriedBy(const RiggedPreset& current, bool keepsRanges)
{
    std::vector<Carried> all;
    for (const int slot : current.preset.laneOrder)
    {
        Carried lane{slot, current.aims.contains({slot})};
        std::ranges::copy_if(current.preset.lanes[toSize(slot)].targets, std::back_inserter(lane.targets),
                             [&](const KnobTarget& target)
                             { return current.aims.contains(aimOf(slot, target)) || (keepsRanges && !target.depth); });
        if (lane.outputs || !lane.targets.empty())
            all.push_back(std::move(lane));
    }
    return all;
}

/** Builds the result, a carried lane at a time. */
class Merger
{
public:
    Merger(const Preset& currentPreset, const Preset& incoming) : from(currentPreset), result{incoming, {}} {}

    RiggedPreset merge(const std::vector<Carried>& lanes)
    {
        const auto movesPlugin = [](const Carried& lane)
        { return !std::ranges::all_of(lane.targets, &KnobTarget::builtIn); };
        if (std::ranges::any_of(lanes, movesPlugin))
            adoptPlugin(result.preset, from.mappedPlugin);

        std::vector<std::optional<int>> homes;
        for (const auto& lane : lanes)
            if (const auto home = homes.emplace_back(homeFor(lane)))
                taken.set(toSize(*home));

        for (std::size_t index = 0; index < lanes.size(); ++index)
            aim(homes[index] ? *homes[index] : bringAlong(lanes[index].slot), lanes[index]);
        return std::move(result);
    }

private:
    LaneSlots& settings() { return result.preset.patch.structure.lanes; }

    std::optional<int> homeFor(const Carried& lane)
    {
        const auto& own = from.patch.structure.lanes[toSize(lane.slot)];
        for (const int slot : result.preset.laneOrder)
        {
            const auto& targets = result.preset.lanes[toSize(slot)].targets;
            const bool sharesKnob = std::ranges::find_first_of(targets, lane.targets, isSameKnob) != targets.end();
            if (!taken[toSize(slot)] && (sharesKnob || sendsTo(settings()[toSize(slot)], own.midi)))
                return slot;
        }
        return std::nullopt;
    }

    /** The last of the preset's own lanes goes if there is no other room. */
    int freeSlot()
    {
        auto& order = result.preset.laneOrder;
        if (std::ssize(order) == maxLanes)
        {
            const auto plugin = result.preset.mappedPlugin; // whose targets may be yet to come
            removeLane(result.preset,
                       *std::find_if(order.rbegin(), order.rend(), [&](int slot) { return !taken[toSize(slot)]; }));
            result.preset.mappedPlugin = plugin;
        }
        return static_cast<int>(std::ranges::find(settings(), false, &LaneSettings::used) - settings().begin());
    }

    void copyLane(const Preset& source, int sourceSlot, int slot)
    {
        settings()[toSize(slot)] = source.patch.structure.lanes[toSize(sourceSlot)];
        result.preset.lanes[toSize(slot)] = source.lanes[toSize(sourceSlot)];
        for (const auto idOf : {laneDepthId, laneCentreId})
            result.preset.patch.values.set(idOf(slot), source.patch.values.get(idOf(sourceSlot)));
    }

    /** A DAW's automation and OSC go by the slot, so it is the preset's lane that makes way. */
    int bringAlong(int ownSlot)
    {
        const int spare = freeSlot();
        const int slot = taken[toSize(ownSlot)] ? spare : ownSlot;
        if (settings()[toSize(slot)].used)
        {
            copyLane(result.preset, slot, spare);
            std::ranges::replace(result.preset.laneOrder, slot, spare);
        }
        copyLane(from, ownSlot, slot);
        result.preset.laneOrder.push_back(slot);
        taken.set(toSize(slot));

        // What the old preset aimed it at stays behind.
        auto lane = std::exchange(settings()[toSize(slot)], {});
        lane = {
            .used = true, .muted = lane.muted, .source = lane.source, .shaping = lane.shaping, .midi = {}, .cv = {}};
        result.preset.lanes[toSize(slot)].targets.clear();
        result.preset.lanes[toSize(slot)].midiLabels = {};

        const auto flight = result.preset.patch.values.toSettings().flight;
        if (!isFlown(lane.source, flight.dimensions, flight.gnats) ||
            behaviourNeededBy(lane.source.kind).value_or(flight.behaviour) != flight.behaviour)
            readUnreadSource(result.preset.patch, lane);
        settings()[toSize(slot)] = lane;
        return slot;
    }

    void aimOutputs(int slot, int ownSlot)
    {
        const auto& own = from.patch.structure.lanes[toSize(ownSlot)];
        for (const int other : result.preset.laneOrder)
        {
            auto& lane = settings()[toSize(other)];
            for (int index = maxMidiTargets - 1; index >= 0 && !taken[toSize(other)]; --index)
                if (sendsTo(own, lane.midiTarget(index)))
                    aimTargetAway(other, index);
            if (!taken[toSize(other)] && lane.cv.output == own.cv.output)
                lane.cv.output = CvTarget{}.output;
        }
        copyMidiRouting(from, ownSlot, result.preset, slot);
        settings()[toSize(slot)].cv = own.cv;
        settings()[toSize(slot)].publish = own.publish;
        result.aims.insert({slot});
    }

    void aimTargetAway(int slot, int index)
    {
        const double rest = settings()[toSize(slot)].shaping.rest;
        removeMidiTarget(result.preset, {slot, index});
        settings()[toSize(slot)].shaping.rest = rest;
    }

    void aim(int slot, const Carried& lane)
    {
        if (lane.outputs)
            aimOutputs(slot, lane.slot);

        auto& targets = result.preset.lanes[toSize(slot)].targets;
        for (const auto& target : lane.targets)
        {
            if (const auto same =
                    std::ranges::find_if(targets, [&](const KnobTarget& other) { return isSameKnob(other, target); });
                same != targets.end())
                *same = target;
            else if (std::ssize(targets) < maxTargets)
                targets.push_back(target);
            result.aims.insert(aimOf(slot, target));
        }
    }

    const Preset& from;
    RiggedPreset result;
    Slots taken; ///< By what is carried.
};

void keepLearned(const std::vector<LearnedController>& own, std::vector<LearnedController>& incoming)
{
    const auto clashes = [](const LearnedController& a, const LearnedController& b)
    { return a.parameter == b.parameter || (a.controller == b.controller && a.kind == b.kind); };
    std::erase_if(incoming, [&](const auto& suggested)
                  { return std::ranges::any_of(own, [&](const auto& kept) { return clashes(kept, suggested); }); });
    incoming.insert(incoming.begin(), own.begin(), own.end());
    incoming.resize(std::min(incoming.size(), toSize(maxLearned)));
}

} // namespace

Aims aimsAfterEdit(const Aims& aims, const Preset& before, const Preset& after)
{
    Aims now;
    for (const int slot : after.laneOrder)
    {
        const auto& lane = after.patch.structure.lanes[toSize(slot)];
        const auto& old = before.patch.structure.lanes[toSize(slot)];
        if (aims.contains({slot}) || (outputsOf(lane) != outputsOf(old) && sendsAnything(lane)))
            now.insert({slot});
        for (const auto& target : after.lanes[toSize(slot)].targets)
        {
            // A depth that is changed on one of the preset's own targets is an edit of the preset.
            const auto wasThere = [&](const KnobTarget& other) { return isSameKnob(other, target); };
            if (aims.contains(aimOf(slot, target)) ||
                std::ranges::none_of(before.lanes[toSize(slot)].targets, wasThere))
                now.insert(aimOf(slot, target));
        }
    }
    return now;
}

void keepSounds(const Preset& current, Preset& next, const PluginName& loaded)
{
    const auto& captures = current.patch.structure.captures;
    if (!captures || captures->builtIn || captures->flownCount() == 0 || !isSamePlugin(current.mappedPlugin, loaded))
        return;

    adoptPlugin(next, current.mappedPlugin);
    next.patch.structure.captures = captures;
    for (const auto id : {ParameterId::fly, ParameterId::wander, ParameterId::knobLag, ParameterId::overshoot})
        next.patch.values.set(id, current.patch.values.get(id));
}

RiggedPreset withRig(const RiggedPreset& current, const Preset& incoming, const PluginName& loaded)
{
    const auto& plugin = current.preset.mappedPlugin;
    const bool keepsRanges = isSamePlugin(plugin, loaded) && !isSamePlugin(plugin, incoming.mappedPlugin);
    const auto carried = carriedBy(current, keepsRanges);
    RiggedPreset result;
    result.preset = remakeWithScenes(incoming,
                                     [&](const Preset& flight)
                                     {
                                         auto merged = Merger(current.preset, flight).merge(carried);
                                         result.aims = std::move(merged.aims);
                                         return std::move(merged.preset);
                                     });
    keepLearned(current.preset.learned, result.preset.learned);
    return result;
}

} // namespace swarmline
