// The inspector's page for a lane's MIDI targets.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
std::unique_ptr<juce::Component> makeMidiPage(EditorModel& model, int slot);
} // namespace swarmline
