#include "Editor/Widgets/Binding.h"

namespace swarmline
{
Parameter realSetting(std::string_view name, std::string_view unit, double minimum, double maximum, double initial,
                      std::string_view help)
{
    return {{}, name, unit, ranges::linear(minimum, maximum), initial, help};
}

Parameter wholeSetting(std::string_view name, std::string_view unit, int minimum, int maximum, int initial,
                       std::string_view help)
{
    return {{}, name, unit, ranges::whole(minimum, maximum), initial, help};
}

Parameter toggleSetting(std::string_view name, bool initial, std::string_view help)
{
    return {{}, name, {}, ranges::toggle, initial ? 1.0 : 0.0, help};
}

Parameter choiceSetting(std::string_view name, std::span<const std::string_view> choices, std::string_view help)
{
    return {{}, name, {}, ranges::oneOf(choices), 0.0, help};
}
} // namespace swarmline
