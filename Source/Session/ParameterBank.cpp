#include "Session/ParameterBank.h"

#include <algorithm>
#include <iterator>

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
    const bool isAudioUnit = owner.wrapperType == juce::AudioProcessor::wrapperType_AudioUnit;
    const auto spareReads = isAudioUnit ? SpareReads::asSet : SpareReads::asDefault;

    // Some hosts save automation by index, so each version's parameters follow all those of the one before.
    const auto addVersion = [&](int version)
    {
        for (const auto& row : parameters())
            if (row.versionAdded == version)
                settings[toSize(*row.id)] = add<SettingParameter>(owner, row, settingChanges, spareReads);
    };

    addVersion(1);
    bypassSwitch = add<SettingParameter>(owner, bypassRow, bypassChanges, spareReads);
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

Overrides ParameterBank::overrides() const noexcept
{
    Overrides all{};
    std::ranges::transform(settings, all.begin(), &SettingParameter::overriddenScenes);
    return all;
}

void ParameterBank::announce() const
{
    // Gestures that overlap are one edit to a host, where gestures in turn are several.
    std::vector<SettingParameter*> edited;
    std::ranges::copy_if(settings, std::back_inserter(edited), &SettingParameter::hasEditToAnnounce);

    std::ranges::for_each(edited, &SettingParameter::beginGesture);
    std::ranges::for_each(settings, &SettingParameter::announce);
    bypassSwitch->announce();
    std::ranges::for_each(edited, &SettingParameter::endGesture);
}

void ParameterBank::followSweeps() const
{
    std::ranges::for_each(settings, &SettingParameter::followSweep);
}

void ParameterBank::endSweeps() const
{
    std::ranges::for_each(settings, &SettingParameter::endSweep);
}
} // namespace swarmline
