// The keys that a preset and each of its scenes both have: the settings, the path and the kept loop.
#pragma once

#include "Patch/Patch.h"
#include "Preset/ObjectReader.h"
#include "Preset/ObjectWriter.h"

namespace swarmline
{
/** Whether a row is written under "settings". A host can move the depth and centre of an empty slot, and expects them
 * back. */
bool isUnderSettings(const Parameter& row, const LaneSlots& lanes) noexcept;

void readSeed(ObjectReader& settings, Seed& seed);
Path readPath(ObjectReader& reader);
std::shared_ptr<const Recording> readKeptLoop(ObjectReader& reader);

Json pathJson(const Path& path, Detail detail, FormatStamp& stamp);
Json keptLoopJson(const Recording& loop, FormatStamp& stamp);
} // namespace swarmline
