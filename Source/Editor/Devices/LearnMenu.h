// What a control shows and offers about the hardware knob that moves it.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
/** "CC21", "NRPN", or nothing. */
juce::String learnedBadge(const EditorModel& model, ParameterId id);

void addLearnItems(juce::PopupMenu& menu, EditorModel& model, ParameterId id);
} // namespace swarmline
