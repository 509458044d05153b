// When scenes switch, what switches them, and which of their settings the host has taken over.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
std::unique_ptr<juce::Component> makeSceneSheet(EditorModel& model);
} // namespace swarmline
