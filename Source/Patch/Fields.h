// The numbers, switches and choices of a preset or a project that are not host parameters. As with the parameter
// table, the reader, the writer, the controls, the schema and the reference all come from these rows.
#pragma once

#include "Patch/Field.h"
#include "Patch/Preset.h"

namespace swarmline
{
Fields<Source> sourceFields() noexcept;
Fields<LaneSettings> laneFields() noexcept;
Fields<MidiTarget> moreMidiFields() noexcept;
Fields<KnobTarget> targetFields() noexcept;
Fields<VoiceSettings> voiceFields() noexcept;
Fields<Path> pathFields() noexcept;
Fields<Keyframe> keyframeFields() noexcept;
Fields<LearnedController> learnedFields() noexcept;
Fields<Recording> keptLoopFields() noexcept;
Fields<Recording::Track> trackFields() noexcept;
Fields<Aim> aimFields() noexcept;
Fields<OscSettings> oscFields() noexcept;
Fields<DeviceChoice> deviceFields() noexcept;
Fields<ProjectSettings> projectFields() noexcept;
const Parameter& slotRule() noexcept;

/** The rows whose controls are placed by hand. */
namespace fields
{
extern const Field<LaneSettings> muted;
extern const Field<DeviceChoice> deviceChannel;
extern const Field<KnobTarget> targetFrom, targetTo, targetDepth;
extern const Field<Path> pathBeats;
extern const Field<Keyframe> keyframeBeat;
extern const Field<OscSettings> oscOn, oscPort, oscAgents;
extern const Field<ProjectSettings> cvOn, sound, autoPlay;
} // namespace fields

/** The notes' settings, with the keys that they have inside a preset's "notes". */
std::vector<Parameter> noteRows();

/** A lane's depth and centre, with the keys that they have inside a preset's lane. */
std::array<Parameter, 2> laneControls(int slot);
} // namespace swarmline
