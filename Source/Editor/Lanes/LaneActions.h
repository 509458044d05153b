// What can be done to a lane as a whole, from the list, the inspector or the stream.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Dialogs.h"

namespace swarmline
{
/** Light enough to copy into a menu's actions, which may outlive the row that they came from. */
class LaneActions
{
public:
    LaneActions(EditorModel& editorModel, Dialogs& window) : model(editorModel), dialogs(window) {}

    void add(std::optional<int> dimension = {}) const;
    void duplicate(int slot) const;
    void remove(int slot) const;
    void moveTo(int slot, int place) const;
    int placeOf(int slot) const;

    juce::PopupMenu menu(int slot) const;
    juce::PopupMenu colourMenu(int slot) const;

private:
    void insert(const std::string& name, const std::function<std::optional<int>(Preset&)>& make) const;

    EditorModel& model;
    Dialogs& dialogs;
};
} // namespace swarmline
