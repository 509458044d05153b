// A preset's "scenes". Each is written as what differs from the preset.
#pragma once

#include "Patch/Preset.h"
#include "Preset/ObjectReader.h"
#include "Preset/ObjectWriter.h"

namespace swarmline
{
/** After all else of the preset, which a scene starts from. */
void readScenes(ObjectReader& root, Preset& preset);
void addScenes(ObjectWriter& out, const Preset& preset, FormatStamp& stamp);

/** The keys of "project" that go with scenes and actions. */
void readSceneProjectKeys(ObjectReader& project, ProjectSettings& settings);
void addSceneProjectKeys(ObjectWriter& out, const ProjectSettings& settings, FormatStamp& stamp);
} // namespace swarmline
