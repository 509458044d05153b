// All that the signal path plays by, besides the parameters' values.
#pragma once

#include "Lanes/KnobSwing.h"
#include "Patch/Preset.h"

#include <vector>

namespace swarmline
{

struct SoundTarget
{
    ParameterId knob{};
    KnobSwing swing;

    bool operator==(const SoundTarget&) const = default;
};

struct FlownSoundKnob
{
    ParameterId knob{};
    FlownKnob flight;

    bool operator==(const FlownSoundKnob&) const = default;
};

struct Configuration
{
    Structure structure;
    std::vector<LearnedController> learned{};
    bool cvOn = false;
    bool audition = false;
    bool sound = false;
    bool autoPlay = false;                   ///< The preset's own chord or notes play.
    std::vector<SoundTarget> soundTargets{}; ///< At most one for each knob and lane.
    std::vector<FlownSoundKnob> flownSound{};
    std::vector<LearnedAction> actions{};
    SceneKeys sceneKeys{};

    bool operator==(const Configuration&) const = default;
};

Configuration configurationOf(const Preset& preset, const ProjectSettings& project);

} // namespace swarmline
