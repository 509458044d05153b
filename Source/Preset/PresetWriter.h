// From a preset or a project to a document, stamped with the lowest format that plays it rightly.
#pragma once

#include "Patch/Preset.h"
#include "Preset/ObjectWriter.h"

namespace swarmline
{
Json toJson(const Preset& preset, Detail detail);
Json toJson(const Project& project);
} // namespace swarmline
