// Edits of where a preset's lanes send MIDI, which keep each target and its name in step.
#pragma once

#include "Midi/DeviceMap.h"
#include "Patch/Preset.h"

namespace swarmline
{
/** Gives a lane all of another's MIDI targets, with their ranges and their names on a device. Nothing else changes,
    not even the lane's name or rest value. The presets may be one and the same. */
void copyMidiRouting(const Preset& from, int fromSlot, Preset& to, int toSlot);

/** Up to the last that sends, and at least 1. */
int midiTargetCount(const LaneSettings& lane) noexcept;

/** Adds one on a free controller and returns its index, or nothing if the lane has all that it can. */
std::optional<int> addMidiTarget(Preset& preset, int slot);

/** Those after it move up. */
void removeMidiTarget(Preset& preset, TargetPlace place);

/** A target that gets another message or number loses its name on the device. */
void aimTarget(Preset& preset, TargetPlace place, const MidiTarget& target);

/** Takes the control's message, number and range, and the device's channel. The first target names the lane. */
void aimAtControl(Preset& preset, TargetPlace place, const DeviceChoice& device, const DeviceControl& control);

/** The control that this message moves, or null. A 14-bit CC and its high half are the same control. */
const DeviceControl* findControl(const DeviceMap& device, MidiKind kind, int number) noexcept;

/** That of the first target which is aimed at the device. */
std::optional<int> channelAimedAt(const Preset& preset, std::string_view deviceName);

/** Puts every target that is aimed at the device on its channel. */
void moveToDeviceChannel(Preset& preset, const DeviceChoice& device);
} // namespace swarmline
