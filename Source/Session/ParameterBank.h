// All of one instance's host parameters: the settings, bypass and the lanes' outputs.
#pragma once

#include "Engine/Parameters.h"
#include "Session/HostParameter.h"

#include <array>
#include <vector>

namespace swarmline
{
/** Any thread may read and set the values. */
class ParameterBank
{
public:
    /** The processor owns the parameters. */
    ParameterBank(juce::AudioProcessor& owner, const ParameterValues& firstValues);

    SettingParameter& setting(int index) const noexcept { return *settings[toSize(index)]; }
    SettingParameter& bypass() const noexcept { return *bypassSwitch; }
    OutputParameter& output(int lane) const noexcept { return *outputs[toSize(lane)]; }

    /** Differs from before once any setting has changed. */
    std::uint32_t changeCount() const noexcept { return settingChanges.load(std::memory_order_acquire); }

    void read(ParameterValues& values) const noexcept;

    /** See SettingParameter::announce(). Hold no lock, since the host may call back. */
    void announce() const;

private:
    std::atomic<std::uint32_t> settingChanges{0};
    std::atomic<std::uint32_t> bypassChanges{0};
    std::vector<SettingParameter*> settings;
    SettingParameter* bypassSwitch = nullptr;
    std::array<OutputParameter*, maxLanes> outputs{};
};
} // namespace swarmline
