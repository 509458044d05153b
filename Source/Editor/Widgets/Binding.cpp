#include "Editor/Widgets/Binding.h"

namespace swarmline
{
namespace
{
Parameter setting(std::string_view name, std::string_view unit, const ParameterRange& range, double initial,
                  std::string_view help)
{
    Parameter parameter;
    parameter.name = name;
    parameter.unit = unit;
    parameter.range = range;
    parameter.defaultValue = initial;
    parameter.help = help;
    return parameter;
}
} // namespace

Parameter realSetting(std::string_view name, std::string_view unit, double minimum, double maximum, double initial,
                      std::string_view help)
{
    return setting(name, unit, {ParameterKind::real, minimum, maximum}, initial, help);
}

Parameter wholeSetting(std::string_view name, std::string_view unit, int minimum, int maximum, int initial,
                       std::string_view help)
{
    return setting(name, unit, {ParameterKind::integer, static_cast<double>(minimum), static_cast<double>(maximum)},
                   initial, help);
}

Parameter toggleSetting(std::string_view name, bool initial, std::string_view help)
{
    return setting(name, "", {ParameterKind::toggle}, initial ? 1.0 : 0.0, help);
}

Parameter choiceSetting(std::string_view name, std::span<const std::string_view> choices, std::string_view help)
{
    const auto last = static_cast<double>(choices.size() - 1);
    return setting(name, "", {ParameterKind::choice, 0.0, last, Taper::linear, 0.0, choices}, 0.0, help);
}
} // namespace swarmline
