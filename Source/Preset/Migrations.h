// Brings a document of an earlier format up to date, so that the reader knows only the present one.
#pragma once

#include "Preset/Json.h"

namespace swarmline
{
/** `format` is from 1 to presetFormat. */
void migrate(Json& document, int format);
} // namespace swarmline
