// The presets that are built into every binary.
#pragma once

#include "Patch/Preset.h"

#include <span>
#include <string_view>

namespace swarmline
{
/** In order of name. The first call reads them all. */
std::span<const Preset> factoryPresets();

/** Ignores letter case. Null if there is none. */
const Preset* findFactoryPreset(std::string_view name);

/** defaultPatch() with its lanes named. Its seed is fixed: a new instance replaces it with freshSeed(). */
Preset defaultPreset();
} // namespace swarmline
