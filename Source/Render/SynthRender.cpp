#include "Render/SynthRender.h"

#include "Core/Text.h"
#include "Hosting/Loader.h"
#include "Hosting/Mappings.h"
#include "Hosting/PluginSlot.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
const KnobInfo* findByName(std::span<const KnobInfo> parameters, std::string_view name)
{
    auto found = std::ranges::find(parameters, name, &KnobInfo::id);
    if (found == parameters.end())
        found = std::ranges::find_if(parameters, [&](const KnobInfo& parameter)
                                     { return equalsIgnoringCase(parameter.name, name); });
    return found != parameters.end() ? &*found : nullptr;
}

/** Takes ":MIN:MAX" off the end of the text, if it is there. */
void takeRange(std::string_view& text, KnobTarget& target)
{
    const auto last = text.rfind(':');
    const auto first = last != std::string_view::npos && last > 0 ? text.rfind(':', last - 1) : std::string_view::npos;
    if (first == std::string_view::npos)
        return;
    const auto minimum = parseNumber(trim(text.substr(first + 1, last - first - 1)));
    const auto maximum = parseNumber(trim(text.substr(last + 1)));
    if (!minimum || !maximum)
        return;
    target.minimum = *minimum;
    target.maximum = *maximum;
    text = trim(text.substr(0, first));
}

std::string unknownParameter(std::string_view name, std::span<const KnobInfo> parameters)
{
    std::vector<std::string> names;
    for (const auto& parameter : parameters)
        names.push_back(parameter.name);
    std::string nearest;
    for (const auto& other : nearestNames(name, names, 3))
        nearest += (nearest.empty() ? " The nearest are \"" : ", \"") + other + "\"";
    return "the synth has no parameter \"" + std::string(name) + "\"." + nearest + (nearest.empty() ? "" : ".");
}

void addMap(Mappings& mappings, const std::string& map, const Patch& patch, std::span<const KnobInfo> parameters)
{
    const auto refusal = [&](const std::string& why) { return HostingError("--map \"" + map + "\": " + why); };

    const auto equals = map.find('=');
    const double number = parseNumber(trim(std::string_view{map}.substr(0, equals))).value_or(0.0);
    if (equals == std::string::npos || number < 1.0 || number > maxLanes || number > std::floor(number))
        throw refusal("write LANE=PARAMETER or LANE=PARAMETER:MIN:MAX, with a lane from 1 to " +
                      std::to_string(maxLanes) + ".");
    const auto lane = static_cast<std::size_t>(number) - 1;
    if (!patch.structure.lanes[lane].used)
        throw refusal("the preset has no lane " + std::to_string(lane + 1) + ".");

    KnobTarget target;
    auto name = trim(std::string_view{map}.substr(equals + 1));
    if (findByName(parameters, name) == nullptr)
        takeRange(name, target);
    const auto* parameter = findByName(parameters, name);
    if (parameter == nullptr)
        throw refusal(unknownParameter(name, parameters));
    if (std::min(target.minimum, target.maximum) < 0.0 || std::max(target.minimum, target.maximum) > 1.0)
        throw refusal("MIN and MAX are shares of the knob's travel, from 0 to 1.");

    target.parameterId = parameter->id;
    std::erase_if(mappings.targets[lane], [&](const KnobTarget& other) { return other.parameterId == parameter->id; });
    mappings.targets[lane].push_back(target);
}
} // namespace

std::string addSynth(Bounce& bounce, const Preset& preset, const std::string& location,
                     std::span<const std::string> maps, const Progress& progress)
{
    auto& pluginSlot = bounce.path().add<PluginSlot>(PluginKind::synth);
    if (const auto loaded = pluginSlot.load(location); loaded.failed())
        throw HostingError(loaded.getErrorMessage().toStdString());
    pluginSlot.finishLoading([&] { return !progress || progress(0.0); });

    const auto plugin = pluginSlot.status().plugin;
    auto mappings = isSamePlugin(preset.mappedPlugin, plugin) ? mappingsOf(preset) : Mappings{plugin};
    if (mappings.captures)
        pluginSlot.placeKnobs(mappings.captures->sounds.front().knobs);
    const auto parameters = pluginSlot.parameters();
    for (const auto& map : maps)
        addMap(mappings, map, preset.patch, parameters);
    pluginSlot.setMappings(mappings);
    return plugin.name;
}
} // namespace swarmline
