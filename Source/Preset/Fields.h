// The numbers, switches and choices of a preset that are not host parameters. As with the parameter table, the reader,
// the writer, the schema and the reference all come from these rows.
#pragma once

#include "Engine/Parameter.h"
#include "Preset/Preset.h"

#include <array>
#include <span>

namespace swarmline
{
/** Whether a value is kept as it is written, or as a hundredth of that. */
enum class Scale
{
    asWritten,
    percent
};

/** A key's default is whatever its owner holds before it is read. */
template <typename Owner>
struct Field
{
    Parameter rule; ///< Its key, unit, range as written, and help.
    double (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, double) = nullptr;
    Scale scale = Scale::asWritten;
};

template <typename Owner>
using Fields = std::span<const Field<Owner>>;

Fields<Source> sourceFields() noexcept;
Fields<LaneSettings> laneFields() noexcept;
Fields<HostedTarget> targetFields() noexcept;
Fields<VoiceSettings> voiceFields() noexcept;
Fields<Path> pathFields() noexcept;
Fields<Keyframe> keyframeFields() noexcept;
Fields<LearnedController> learnedFields() noexcept;
Fields<Recording> keptLoopFields() noexcept;
Fields<Recording::Track> trackFields() noexcept;
Fields<OscSettings> oscFields() noexcept;
Fields<ProjectSettings> projectFields() noexcept;

const Parameter& slotRule() noexcept;

/** A host parameter that a preset keeps inside its lane. */
struct LaneControl
{
    Parameter rule; ///< With the key that it has there.
    int index = 0;  ///< In parameters().
};

std::array<LaneControl, 2> laneControls(int slot);
} // namespace swarmline
