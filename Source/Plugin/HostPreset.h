// A preset in the form that a host keeps in its own list, and gives to the plugin as state.
#pragma once

#include <string_view>

namespace swarmline
{
/** Comes before the text of a preset file. It tells this from a project, which would replace the hosted plugin, OSC
    and the history of edits too. */
inline constexpr std::string_view hostPresetHeading = "Swarmline preset\n";
} // namespace swarmline
