// A preset's "sounds" and "leftOut".
#pragma once

#include "Preset/ObjectReader.h"
#include "Preset/ObjectWriter.h"

namespace swarmline
{

/** After the preset's plugin has been read. */
void readCaptures(ObjectReader& root, Preset& preset);

void addCaptures(ObjectWriter& root, const Preset& preset, FormatStamp& stamp);

} // namespace swarmline
