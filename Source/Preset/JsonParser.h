// From JSON as people write it to a document.
#pragma once

#include "Preset/Json.h"

namespace swarmline
{
/** Takes comments and trailing commas too. Throws a Refusal that names the line. */
Json parseJson(std::string_view utf8);
} // namespace swarmline
