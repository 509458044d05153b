// The sheet for getting values out: the DAW's routing, the MIDI budget, OSC and CV.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
std::unique_ptr<juce::Component> makeSetupSheet(EditorModel& model);
} // namespace swarmline
