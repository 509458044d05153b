// Choosing a synth, and one of its controls by name.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Dialogs.h"

namespace swarmline
{
/** Choosing a control aims the target at it, and closes the sheet. */
std::unique_ptr<juce::Component> makeDeviceSheet(EditorModel& model, TargetPlace place);

/** Keeps the file in the user's folder, makes its device the project's, and says how that went. For a drop: see
    isDeviceFile(). */
void importDevice(EditorModel& model, Dialogs& dialogs, const juce::File& file);
} // namespace swarmline
