// The sheets that the lane list opens.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
/** Spreads a run of dimensions over a run of controllers. */
std::unique_ptr<juce::Component> makeSpreadSheet(EditorModel& model);

/** One gnat for each voice, over MPE. */
std::unique_ptr<juce::Component> makeVoicesSheet(EditorModel& model);
} // namespace swarmline
