// A button whose action can learn a note or a CC.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Polled.h"

namespace swarmline
{
/** Its menu opens as a control's does, and it wears the same mark once it has learned. */
class ActionButton : public Button, public Polled
{
public:
    ActionButton(EditorModel& model, Action action, const juce::String& name, const juce::String& help,
                 Icon icon = Icon::none, Look look = Look::plain);

    /** Adds to its menu, above the items for learning. */
    std::function<void(juce::PopupMenu&)> extendMenu;

    void poll() override;
    void mouseDown(const juce::MouseEvent& event) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void paintOverChildren(juce::Graphics& g) override;

private:
    void showOptions();

    EditorModel& model;
    Action action;
    bool hasLearned = false;
};

/** Gives a switch the same items and mark. */
Binding withAction(Binding binding, EditorModel& model, Action action);
} // namespace swarmline
