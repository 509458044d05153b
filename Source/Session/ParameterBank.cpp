#include "Session/ParameterBank.h"

namespace swarmline
{
namespace
{
constexpr Parameter bypassRow{"bypass", "Bypass", "", ranges::toggle};

template <typename Kind, typename... Arguments>
Kind* add(juce::AudioProcessor& owner, Arguments&&... arguments)
{
    auto* parameter = new Kind(std::forward<Arguments>(arguments)...);
    owner.addParameter(parameter);
    return parameter;
}
} // namespace

ParameterBank::ParameterBank(juce::AudioProcessor& owner)
{
    // Some hosts save automation by index, so each version's parameters follow all those of the one before.
    const auto addVersion = [&](int version)
    {
        for (const auto& row : parameters())
            if (row.versionAdded == version)
                settings[toSize(*row.id)] = add<SettingParameter>(owner, row, settingChanges);
    };

    addVersion(1);
    bypassSwitch = add<SettingParameter>(owner, bypassRow, bypassChanges);
    for (int lane = 0; lane < maxLanes; ++lane)
        outputs[toSize(lane)] = add<OutputParameter>(owner, lane);

    for (int version = 2; std::ranges::count(settings, nullptr) > 0; ++version)
        addVersion(version);
}

void ParameterBank::read(ParameterValues& values) const noexcept
{
    for (const auto& row : parameters())
        if (const double latest = value(*row.id); latest != values.get(*row.id))
            values.set(*row.id, latest);
}

ParameterValues ParameterBank::values() const
{
    ParameterValues all;
    read(all);
    return all;
}

void ParameterBank::announce() const
{
    for (auto* parameter : settings)
        parameter->announce();
    bypassSwitch->announce();
}
} // namespace swarmline
