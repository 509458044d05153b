#include "Preset/FactoryBank.h"

#include "Core/Text.h"
#include "Patch/LaneEditing.h"
#include "Preset/PresetText.h"

#include <algorithm>

namespace swarmline
{
namespace
{
std::vector<Preset> readBank()
{
    const std::initializer_list<std::string_view> files{
#include "FactoryFiles.inc"
    };

    std::vector<Preset> bank{defaultPreset()};
    for (const auto file : files)
        if (auto loaded = readPreset(file, "A factory preset"))
            bank.push_back(std::move(*loaded.value));
    std::ranges::sort(bank, {}, [](const Preset& preset) { return lowerCase(preset.name); });
    return bank;
}

/** The depth is a share of the knob's travel. */
KnobTarget builtInTarget(ParameterId knob, double depth)
{
    const auto& row = parameterOf(knob);
    return {
        .parameterId = std::string(row.key), .parameterName = std::string(row.name), .depth = depth, .builtIn = true};
}
} // namespace

std::span<const Preset> factoryPresets()
{
    static const auto bank = readBank();
    return bank;
}

const Preset* findFactoryPreset(std::string_view name)
{
    for (const auto& preset : factoryPresets())
        if (equalsIgnoringCase(preset.name, trim(name)))
            return &preset;
    return nullptr;
}

Preset defaultPreset()
{
    Preset preset;
    preset.name = "Default";
    preset.author = "Swarmline";
    preset.description = "A lively swarm on the three controllers that most synths answer.";
    preset.tags = {"filter", "starter"};
    preset.patch = defaultPatch();

    for (const auto& [name, target] : {std::pair("Cutoff", builtInTarget(ParameterId::cutoff, 0.25)),
                                       std::pair("Resonance", builtInTarget(ParameterId::resonance, 0.25)),
                                       std::pair("Mod Wheel", builtInTarget(ParameterId::smear, 0.2))})
    {
        const auto slot = static_cast<int>(preset.laneOrder.size());
        preset.lanes[toSize(slot)] = {name, defaultLaneColour(slot), {target}};
        preset.laneOrder.push_back(slot);
    }
    return preset;
}
} // namespace swarmline
