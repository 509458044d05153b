// The rows of scenes and of learned actions that are not host parameters.
#pragma once

#include "Patch/Field.h"
#include "Patch/Preset.h"

namespace swarmline
{
/** The rows of a lane of which each scene has its own values, besides those of its source. */
Fields<LaneSettings> sceneLaneFields();

Fields<LearnedAction> actionFields() noexcept;
Fields<SceneKeys> sceneKeyFields() noexcept;

const Parameter& sceneSlotRule() noexcept;

/** Its choices are the preset's loop, none, and then the scenes in order. */
const Parameter& keptLoopOfRule() noexcept;

/** As the window says it: "Scene 3", "Mute lane 2", "Keep". */
std::string describeAction(const Action& action);

/** "note C2, channel 10", "CC 20, channel 1". */
std::string describeTrigger(const Trigger& trigger);
} // namespace swarmline
