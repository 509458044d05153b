#include "Patch/MidiRouting.h"

#include "Midi/Controllers.h"
#include "Patch/LaneEditing.h"

#include <algorithm>

namespace swarmline
{
namespace
{
LaneSettings& laneAt(Preset& preset, int slot)
{
    return preset.patch.structure.lanes[toSize(slot)];
}

DeviceLabel& labelAt(Preset& preset, TargetPlace place)
{
    return preset.lanes[toSize(place.slot)].midiLabels[toSize(place.index)];
}

std::vector<TargetPlace> targetsAimedAt(const Preset& preset, std::string_view deviceName)
{
    std::vector<TargetPlace> places;
    for (int slot = 0; slot < maxLanes && !deviceName.empty(); ++slot)
        for (int index = 0; index < maxMidiTargets; ++index)
            if (equalsIgnoringCase(preset.lanes[toSize(slot)].midiLabels[toSize(index)].device, deviceName))
                places.push_back({slot, index});
    return places;
}
} // namespace

void copyMidiRouting(const Preset& from, int fromSlot, Preset& to, int toSlot)
{
    const auto& source = from.patch.structure.lanes[toSize(fromSlot)];
    laneAt(to, toSlot).midi = source.midi;
    laneAt(to, toSlot).moreMidi = source.moreMidi;
    to.lanes[toSize(toSlot)].midiLabels = from.lanes[toSize(fromSlot)].midiLabels;
}

int midiTargetCount(const LaneSettings& lane) noexcept
{
    int count = maxMidiTargets;
    while (count > 1 && lane.midiTarget(count - 1).kind == MidiKind::none)
        --count;
    return count;
}

std::optional<int> addMidiTarget(Preset& preset, int slot)
{
    const auto& lane = laneAt(preset, slot);
    const int index = lane.midi.kind == MidiKind::none && midiTargetCount(lane) == 1 ? 0 : midiTargetCount(lane);
    if (index == maxMidiTargets)
        return std::nullopt;

    // With every offered controller taken, it starts on one that clashes, and is flagged.
    auto target = freeController(preset.patch.structure.lanes, lane.midi.channel);
    target.kind = MidiKind::cc;
    aimTarget(preset, {slot, index}, target);
    return index;
}

void removeMidiTarget(Preset& preset, TargetPlace place)
{
    for (; place.index < maxMidiTargets - 1; ++place.index)
    {
        aimTarget(preset, place, laneAt(preset, place.slot).midiTarget(place.index + 1));
        labelAt(preset, place) = labelAt(preset, {place.slot, place.index + 1});
    }
    aimTarget(preset, place, {});
}

void aimTarget(Preset& preset, TargetPlace place, const MidiTarget& target)
{
    auto& lane = laneAt(preset, place.slot);
    auto& aimed = lane.midiTarget(place.index);
    if (aimed.kind != target.kind || aimed.number != target.number)
        labelAt(preset, place) = {};

    if (place.index == 0)
        aimLane(lane, target);
    else
        aimed = target;
}

void aimAtControl(Preset& preset, TargetPlace place, const DeviceChoice& device, const DeviceControl& control)
{
    auto target = control.target;
    target.channel = device.channel;
    target.takeover = laneAt(preset, place.slot).midiTarget(place.index).takeover;
    aimTarget(preset, place, target);
    labelAt(preset, place) = {device.name, control.name};
    if (place.index == 0)
        preset.lanes[toSize(place.slot)].name = control.name;
}

const DeviceControl* findControl(const DeviceMap& device, MidiKind kind, int number) noexcept
{
    const auto found =
        std::ranges::find_if(device.controls,
                             [&](const DeviceControl& control)
                             {
                                 return control.target.number == number &&
                                        (control.target.kind == MidiKind::nrpn) == (kind == MidiKind::nrpn);
                             });
    return found == device.controls.end() ? nullptr : &*found;
}

std::optional<int> channelAimedAt(const Preset& preset, std::string_view deviceName)
{
    const auto places = targetsAimedAt(preset, deviceName);
    if (places.empty())
        return std::nullopt;
    return preset.patch.structure.lanes[toSize(places.front().slot)].midiTarget(places.front().index).channel;
}

void moveToDeviceChannel(Preset& preset, const DeviceChoice& device)
{
    for (const auto& [slot, index] : targetsAimedAt(preset, device.name))
        laneAt(preset, slot).midiTarget(index).channel = device.channel;
    if (!device.name.empty())
        preset.patch.values.set(ParameterId::notesChannel, device.channel);
}
} // namespace swarmline
