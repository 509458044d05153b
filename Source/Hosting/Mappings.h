// Which parameters of a hosted plugin the lanes move, and the edits that change that.
#pragma once

#include "Patch/Preset.h"

#include <array>
#include <string>
#include <vector>

namespace swarmline
{

struct Mappings
{
    PluginName plugin;
    std::array<std::vector<KnobTarget>, maxLanes> targets{}; ///< By slot.

    bool operator==(const Mappings&) const = default;
};

struct HostedParameter
{
    std::string id;
    std::string name;
    double ownValue = 0.0; ///< Normalised, and without modulation.
};

Mappings mappingsOf(const Preset& preset);

/** Goes by format and id, since a name can change between versions. */
bool isSamePlugin(const PluginName& a, const PluginName& b) noexcept;

/** Gives a lane a target that swings around the parameter's own value, unless it has that target already.
    A preset maps one plugin, so targets that belong to another are dropped. */
void addTarget(Preset& preset, int lane, const PluginName& plugin, const HostedParameter& parameter);

/** The preset stops naming the plugin when its last target goes. */
void removeTarget(Preset& preset, int lane, const std::string& parameterId);

/** Slides every range of this parameter so that its middle is at `centre`. */
void centreTargets(Preset& preset, const std::string& parameterId, double centre);
} // namespace swarmline
