#include "Engine/Configuration.h"

#include <algorithm>

namespace swarmline
{

Configuration configurationOf(const Preset& preset, const ProjectSettings& project)
{
    Configuration configuration{.structure = preset.patch.structure,
                                .learned = preset.learned,
                                .cvOn = project.cvOn,
                                .audition = project.audition && !project.sound,
                                .sound = project.sound,
                                .autoPlay = project.sound && project.autoPlay,
                                .actions = project.actions,
                                .sceneKeys = project.sceneKeys};

    auto& targets = configuration.soundTargets;
    for (std::size_t slot = 0; slot < preset.lanes.size(); ++slot)
    {
        const auto& lane = preset.patch.structure.lanes[slot];
        for (const auto& target : preset.lanes[slot].targets)
        {
            const auto knob = lane.used && target.builtIn ? findParameter(target.parameterId) : std::nullopt;
            const auto isTheSame = [&](const SoundTarget& other)
            { return other.knob == knob && other.swing.lane == slot; };
            if (knob && isSoundKnob(parameterOf(*knob)) && std::ranges::none_of(targets, isTheSame))
                targets.push_back({*knob, KnobSwing::aboutRest(slot, lane.shaping.rest, target.depth.value_or(0.0))});
        }
    }
    if (const auto& captures = preset.patch.structure.captures; captures && captures->builtIn)
    {
        const auto knobs = builtInKnobs({});
        for (const auto& [index, flight] : flownKnobs(*captures, knobs))
            configuration.flownSound.push_back({*findParameter(knobs[index].id), flight});
    }
    return configuration;
}

} // namespace swarmline
