// The rows of the settings. Everything else reads them through Parameters.h.
#pragma once

#include "Engine/Parameter.h"

#include <span>

namespace swarmline
{
std::span<const Parameter> settingRows() noexcept;

/** The rows that every lane repeats. Their ids and names follow the lane's, as in "lane1Depth". */
std::span<const Parameter> laneRows() noexcept;
} // namespace swarmline
