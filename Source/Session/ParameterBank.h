// All of one instance's host parameters: the settings, bypass and the lanes' outputs.
#pragma once

#include "Patch/Scenes.h"
#include "Session/HostParameter.h"

#include <array>
#include <vector>

namespace swarmline
{
/** Any thread may read and set the values. They are the host's: what is heard in a scene is the document's to say. */
class ParameterBank
{
public:
    /** The processor owns the parameters. */
    explicit ParameterBank(juce::AudioProcessor& owner);

    SettingParameter& setting(ParameterId id) const noexcept { return *settings[toSize(id)]; }
    SettingParameter& bypass() const noexcept { return *bypassSwitch; }
    OutputParameter& output(int lane) const noexcept { return *outputs[toSize(lane)]; }

    /** Differs from before once any setting has changed. */
    std::uint32_t changeCount() const noexcept { return settingChanges.load(std::memory_order_acquire); }

    double value(ParameterId id) const noexcept { return setting(id).get(); }
    bool isBypassed() const noexcept { return bypassSwitch->get() != 0.0; }
    void read(ParameterValues& values) const noexcept;
    ParameterValues values() const;

    /** Read it after the values, since a controller's move sets them in the other order. */
    Overrides overrides() const noexcept;

    /** See SettingParameter for these. Hold no lock, since the host may call back. */
    void announce() const;
    void followSweeps() const;
    void endSweeps() const;

private:
    std::atomic<std::uint32_t> settingChanges{0};
    std::atomic<std::uint32_t> bypassChanges{0};
    std::array<SettingParameter*, parameterCount> settings{};
    SettingParameter* bypassSwitch = nullptr;
    std::array<OutputParameter*, maxLanes> outputs{};
};
} // namespace swarmline
