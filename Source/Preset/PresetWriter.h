// From a preset or a project to a document of the present format.
#pragma once

#include "Patch/Fields.h"
#include "Preset/Json.h"

namespace swarmline
{
enum class Detail
{
    readable, ///< Every setting, and each lane's source and MIDI, so that a person sees what there is to change.
    least     ///< Only what differs from the defaults.
};

Json toJson(const Preset& preset, Detail detail);
Json toJson(const Project& project);

/** A value as a preset writes it. */
Json toJson(const Parameter& rule, double value, Scale scale = Scale::asWritten);
} // namespace swarmline
