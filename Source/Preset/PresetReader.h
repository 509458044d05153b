// From a document of the present format to a legal preset or project.
#pragma once

#include "Patch/Preset.h"
#include "Preset/ObjectReader.h"

namespace swarmline
{
/** Each takes its keys from the document's outermost object. */
void readPresetKeys(ObjectReader& root, Preset& preset);
void readProjectKey(ObjectReader& root, ProjectSettings& settings);
} // namespace swarmline
