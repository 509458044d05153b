// The lanes' MIDI as a clip: drag it into the DAW, or press it to save a file.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Dialogs.h"
#include "Render/MidiFile.h"

namespace swarmline
{

/** The loop from its start, or else so many bars from the next bar line. `length` is one of clipLengths. */
MidiClip clipFor(const Preset& preset, const Status& status, int length);

class ClipHandle final : public Button
{
public:
    ClipHandle(EditorModel& model, Dialogs& dialogs);

    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;

private:
    void clicked() override;
    juce::String fileName() const;
    bool write(const juce::File& file, const Progress& progress = {});

    EditorModel& model;
    Dialogs& dialogs;
    std::unique_ptr<juce::FileChooser> chooser;
    bool wasDragged = false;
};
} // namespace swarmline
