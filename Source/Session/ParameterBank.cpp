#include "Session/ParameterBank.h"

namespace swarmline
{
namespace
{
constexpr Parameter bypassRow{"bypass", "Bypass", "", {ParameterKind::toggle}, 0.0, Group::output, nullptr, ""};

template <typename Kind, typename... Arguments>
Kind* add(juce::AudioProcessor& owner, Arguments&&... arguments)
{
    auto* parameter = new Kind(std::forward<Arguments>(arguments)...);
    owner.addParameter(parameter);
    return parameter;
}
} // namespace

ParameterBank::ParameterBank(juce::AudioProcessor& owner, const ParameterValues& firstValues)
{
    for (const auto& row : parameters())
        settings.push_back(add<SettingParameter>(owner, row, firstValues.get(row.id), settingChanges));
    bypassSwitch = add<SettingParameter>(owner, bypassRow, 0.0, bypassChanges);
    for (int lane = 0; lane < maxLanes; ++lane)
        outputs[toSize(lane)] = add<OutputParameter>(owner, lane);
}

void ParameterBank::read(ParameterValues& values) const noexcept
{
    for (int index = 0; index < std::ssize(settings); ++index)
        if (const double value = setting(index).get(); value != values.get(index))
            values.set(index, value);
}

void ParameterBank::announce() const
{
    for (auto* parameter : settings)
        parameter->announce();
    bypassSwitch->announce();
}
} // namespace swarmline
