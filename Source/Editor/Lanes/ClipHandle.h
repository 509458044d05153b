// The lanes' MIDI as a clip: drag it into the DAW, or press it to save a file.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Shell.h"
#include "Io/MidiFile.h"

namespace swarmline
{
Binding bindClipLength(EditorModel& model);

/** The loop from its start, or else so many bars from the next bar line. `length` is a choice of bindClipLength(). */
MidiClip clipFor(const Preset& preset, const Status& status, int length);

class ClipHandle final : public Button
{
public:
    ClipHandle(EditorModel& model, Shell& shell);

    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;

private:
    void clicked() override;
    juce::String fileName() const;
    bool write(const juce::File& file, const Progress& progress = {});

    EditorModel& model;
    Shell& shell;
    std::unique_ptr<juce::FileChooser> chooser;
    bool wasDragged = false;
};
} // namespace swarmline
