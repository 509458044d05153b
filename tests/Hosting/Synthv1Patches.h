// Two patches of a real synth that differ in most of their knobs.
#pragma once

#include "Patch/Captures.h"

namespace swarmline::test
{

inline const std::string synthv1 = "http://synthv1.sourceforge.net/lv2";

/** A dark one and a bright one, from its knobs as they are when it is new. */
inline Captures synthv1Patches(std::span<const KnobInfo> knobs)
{
    const auto fresh = capturePlaces(knobs);
    Captures captures{{{"Dark", varied(fresh, knobs, {})}, {"Bright", fresh}}};
    for (const auto& knob : knobs)
    {
        if (knob.name.ends_with(" Cutoff") && knob.name.starts_with("DCF"))
        {
            captures.sounds[0].knobs[knob.id] = 0.1;
            captures.sounds[1].knobs[knob.id] = 0.9;
        }
        else if (knob.name.ends_with(" Attack") || knob.name.ends_with(" Decay") || knob.name.ends_with(" Release") ||
                 knob.name.ends_with(" Rate") || knob.name.ends_with(" Resonance") || knob.name.ends_with(" Delay") ||
                 knob.name.ends_with(" Depth") || knob.name.ends_with(" Room") || knob.name.ends_with(" Damp") ||
                 knob.name.ends_with(" Sweep") || knob.name.ends_with(" Sustain"))
            captures.sounds[0].knobs[knob.id] = 0.8 * knob.ownTravel() + 0.05;
    }
    return captures;
}

} // namespace swarmline::test
