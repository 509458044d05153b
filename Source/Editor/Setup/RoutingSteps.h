// How to get the lanes to a synth in each DAW.
#pragma once

#include "Session/Variant.h"

#include <span>
#include <string_view>
#include <vector>

namespace swarmline
{
enum class Daw
{
    ardour,
    bitwig,
    cubase,
    flStudio,
    live,
    logic,
    reaper,
    studioOne,
    standalone,
    other
};

/** In the order of Daw. */
std::span<const std::string_view> dawNames() noexcept;

/** The one that this process is. */
Daw detectDaw();

struct RoutingSteps
{
    Variant variant = Variant::instrument; ///< The plugin to use there.
    std::vector<std::string_view> steps;
    std::string_view note;
    bool wasTried = false; ///< Rather than known from reports.
};

RoutingSteps routingSteps(Daw daw);
} // namespace swarmline
