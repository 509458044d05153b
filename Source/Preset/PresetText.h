// Presets and DAW state as JSON text. Any thread but the audio thread may call these, and bad input never throws.
#pragma once

#include "Patch/Preset.h"
#include "Preset/Loaded.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace swarmline
{
inline constexpr int presetFormat = 2; ///< The newest that can be read.
inline constexpr std::size_t maxPresetBytes = std::size_t{1} << 20U;
inline constexpr std::string_view presetExtension = ".swarmline";

/** Reads the bytes of a preset file, or text that holds a share code. `origin` names the input in messages: a file's
    name, or "The clipboard". A project's own settings are never taken from here. */
Loaded<Preset> readPreset(std::string_view bytes, std::string_view origin);

/** The canonical form, in UTF-8, which reads back to an equal preset. */
std::string writePreset(const Preset& preset);

/** DAW state: a preset with one more key, "project", and with no limit on its size. */
Loaded<Project> readProject(std::string_view bytes);
std::string writeProject(const Project& project);
} // namespace swarmline
