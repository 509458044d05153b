// The edits that aim lanes at knobs, of a hosted plugin or of the built-in sound.
#pragma once

#include "Patch/KnobInfo.h"
#include "Patch/Preset.h"

namespace swarmline
{

/** Goes by format and id, since a name can change between versions. */
bool isSamePlugin(const PluginName& a, const PluginName& b) noexcept;

/** Whose knob it is: a plugin's, or with none the built-in sound's. */
using KnobOwner = std::optional<PluginName>;

/** A preset names one plugin, so the targets and captures that belong to another are dropped. */
void adoptPlugin(Preset& preset, const PluginName& plugin);

/** Gives a lane a target that swings about where the knob stands, unless it has that target already. */
void addTarget(Preset& preset, int lane, const KnobOwner& owner, const KnobInfo& knob);

void removeTarget(Preset& preset, int lane, std::size_t index);

/** The first lane, as they are shown, that moves the knob. */
std::optional<int> laneMoving(const Preset& preset, const KnobOwner& owner, std::string_view knobId);

/** Makes a lane for the knob, with its name, a dimension of its own and no MIDI. Nothing if all are in use. */
std::optional<int> addLaneFor(Preset& preset, const KnobOwner& owner, const KnobInfo& knob);

/** What a touch does while Map is on. With no lane picked, a knob that has a lane already keeps to that one. */
std::optional<int> mapKnob(Preset& preset, const KnobOwner& owner, const KnobInfo& knob, std::optional<int> pickedLane);

/** Slides every From and To of this hosted knob so that their middle is at `centre`. */
void centreTargets(Preset& preset, const std::string& parameterId, double centre);

} // namespace swarmline
