#include "Hosting/Mappings.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
Mappings mappingsOf(const Preset& preset)
{
    Mappings mappings{preset.mappedPlugin};
    for (std::size_t lane = 0; lane < preset.lanes.size(); ++lane)
        if (preset.patch.structure.lanes[lane].used)
            std::ranges::copy_if(preset.lanes[lane].targets, std::back_inserter(mappings.targets[lane]),
                                 std::not_fn(&KnobTarget::builtIn));
    return mappings;
}

bool isSamePlugin(const PluginName& a, const PluginName& b) noexcept
{
    return a.format == b.format && a.id == b.id;
}

void addTarget(Preset& preset, int lane, const PluginName& plugin, const HostedParameter& parameter)
{
    constexpr double firstSwing = 0.25;

    if (!isSamePlugin(preset.mappedPlugin, plugin))
        for (auto& details : preset.lanes)
            details.targets.clear();
    preset.mappedPlugin = plugin;

    auto& targets = preset.lanes[toSize(lane)].targets;
    if (std::ssize(targets) < maxTargets && std::ranges::count(targets, parameter.id, &KnobTarget::parameterId) == 0)
        targets.push_back(
            {parameter.id, parameter.name, parameter.ownValue - firstSwing, parameter.ownValue + firstSwing});
}

void removeTarget(Preset& preset, int lane, const std::string& parameterId)
{
    std::erase_if(preset.lanes[toSize(lane)].targets,
                  [&](const KnobTarget& target) { return target.parameterId == parameterId; });
    if (std::ranges::all_of(preset.lanes, [](const LaneDetails& details) { return details.targets.empty(); }))
        preset.mappedPlugin = {};
}

void centreTargets(Preset& preset, const std::string& parameterId, double centre)
{
    for (auto& details : preset.lanes)
        for (auto& target : details.targets)
            if (target.parameterId == parameterId)
            {
                const double swing =
                    std::clamp((target.maximum - target.minimum) / 2.0, -targetOverhang, targetOverhang);
                target.minimum = centre - swing;
                target.maximum = centre + swing;
            }
}
} // namespace swarmline
