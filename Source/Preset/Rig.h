// What the user has set up in a project, carried from one preset into the next.
#pragma once

#include "Patch/Preset.h"

namespace swarmline
{

/** What stays when a preset is loaded, besides the hosted plugin and the project's settings. */
enum class Keeping
{
    aimed,     ///< What the user has aimed, and the learned controllers.
    everyLane, ///< Only the preset's flight and sound are taken.
    nothing
};

/** Whatever an edit aims anew is the user's from then on, and whatever it removes is forgotten. */
Aims aimsAfterEdit(const Aims& aims, const Preset& before, const Preset& after);

struct RiggedPreset
{
    Preset preset;
    Aims aims;
};

/** The incoming preset, with the learned controllers and whatever was aimed.

    What a lane was aimed at joins the incoming lane that has one of its knobs or MIDI targets, and so moves as that
    one does. Failing that, the lane comes along in its own slot, with its name and shaping. Targets with a From and
    a To are from before aims were noted, and count as aimed while their plugin is the one that is `loaded`. */
RiggedPreset withRig(const RiggedPreset& current, const Preset& incoming, const PluginName& loaded);

/** Gives `next` the sounds of the loaded plugin that `current` flies between, if there are any, and how it flies. */
void keepSounds(const Preset& current, Preset& next, const PluginName& loaded);

} // namespace swarmline
