// The pages of one lane's settings.
#pragma once

#include "Editor/EditorModel.h"

namespace swarmline
{
/** A control for every row of this group, one of the lanes' four. */
std::unique_ptr<juce::Component> makeLanePage(EditorModel& model, int slot, Group group);
} // namespace swarmline
