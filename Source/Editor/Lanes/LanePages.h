// The pages of one lane's settings.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
std::unique_ptr<juce::Component> makeShapePage(EditorModel& model, int slot);
std::unique_ptr<juce::Component> makeSourcePage(EditorModel& model, int slot);
std::unique_ptr<juce::Component> makeMidiPage(EditorModel& model, int slot);
std::unique_ptr<juce::Component> makeOutputsPage(EditorModel& model, int slot);
} // namespace swarmline
