// The files that are generated from the parameter table and the preset's fields.
#pragma once

#include <string>

namespace swarmline::test
{
/** docs/reference/settings.md */
std::string settingsReference();

/** docs/preset.schema.json */
std::string presetSchema();

/** A line for each parameter and field, with all of it that a release freezes. */
std::string frozenRanges();
} // namespace swarmline::test
