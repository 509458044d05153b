// A preset as a short run of letters and digits that survives a chat. readPreset() reads it back.
#pragma once

#include "Patch/Preset.h"

#include <cstddef>
#include <optional>
#include <string>

namespace swarmline
{
/** What the strictest of the common chats takes in one message. */
inline constexpr std::size_t maxShareCodeLength = 2000;

/** Empty if the code would be too long, as with most kept loops: offer the file then. */
std::optional<std::string> writeShareCode(const Preset& preset);
} // namespace swarmline
