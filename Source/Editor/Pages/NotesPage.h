// The parts that the gnats play.
#pragma once

#include "Editor/Lanes/ClipHandle.h"
#include "Editor/Widgets/Card.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{

class NotesPage final : public juce::Component, public Polled
{
public:
    NotesPage(EditorModel& model, Dialogs& dialogs);

    void poll() override;
    void resized() override;

private:
    juce::String advice() const;

    EditorModel& model;
    Switch on;
    Label hint;
    Dropdown clipLength;
    ClipHandle clip;
    Card pitch{"Pitch", theme::gnat};
    Card rhythm{"Rhythm", theme::destination};
    Card parts{"Parts", theme::line};
};

} // namespace swarmline
