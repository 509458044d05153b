// The bar across the top: the preset, undo, Sound and the way to the sheets.
#pragma once

#include "Editor/Presets/PresetActions.h"
#include "Editor/Scenes/ActionButton.h"
#include "Editor/Widgets/ChoiceControls.h"

namespace swarmline
{
class Header final : public juce::Component, public Polled
{
public:
    Header(EditorModel& model, PresetActions& presets, Dialogs& dialogs);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    /** The preset's name, with a mark while it has unsaved changes. */
    class PresetName final : public Button
    {
    public:
        PresetName();
        void show(const juce::String& name, bool isEdited);
        void paintButton(juce::Graphics& g, bool isOver, bool isDown) override;

    private:
        bool edited = false;
    };

    void showShareMenu();
    void nameHostedPlugin();

    EditorModel& model;
    PresetActions& presets;
    std::optional<std::uint64_t> shownRevision;

    ActionButton previous{model,
                          {ActionKind::previousPreset},
                          "Previous preset",
                          "Loads the preset before this one.",
                          Icon::left,
                          Button::Look::icon};
    PresetName name;
    ActionButton next{model,       {ActionKind::nextPreset}, "Next preset", "Loads the preset after this one.",
                      Icon::right, Button::Look::icon};
    Button save{"Save preset", "Saves these settings as a preset of your own.", Icon::save, Button::Look::icon};
    Button share{"Share", "Sends or takes in a preset, as a file or a short code.", Icon::share, Button::Look::icon};
    Button undo{"Undo", "", Icon::undo, Button::Look::icon};
    Button redo{"Redo", "", Icon::redo, Button::Look::icon};

    Switch sound;
    Button hosted;
    Button setup{"Setup", "Routing steps for your DAW, the MIDI budget, OSC and CV.", Icon::sliders};
};
} // namespace swarmline
