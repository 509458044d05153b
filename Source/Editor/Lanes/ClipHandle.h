// The lanes' MIDI as a clip: drag it into the DAW, or press it to save a file.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/FilePicker.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Polled.h"
#include "Render/MidiFile.h"

namespace swarmline
{
/** The loop from its start, or else so many bars from the next bar line. `length` is one of clipLengths. */
MidiClip clipFor(const Preset& preset, const Status& status, int length);

/** The clip is made on another thread. Meanwhile the button shows how far that has come, and pressing it cancels. */
class ClipHandle final : public Button, public Polled
{
public:
    ClipHandle(EditorModel& model, Dialogs& dialogs);
    ~ClipHandle() override;

    void saveAs(const juce::File& file);

    void poll() override;
    void paintButton(juce::Graphics& g, bool isOver, bool isDown) override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;

private:
    enum class Purpose
    {
        saving,
        dragging
    };

    /** What a clip is made from. */
    struct Order
    {
        Preset preset;
        int length = 0;

        bool operator==(const Order&) const = default;
    };

    struct Job;

    void clicked() override;
    juce::String fileName() const;
    Order order() const;
    void start(const juce::File& file, Purpose purpose);
    void finish();
    void showProgress(std::optional<int> percent);

    EditorModel& model;
    Dialogs& dialogs;
    FilePicker picker;
    std::unique_ptr<Job> job;
    std::unique_ptr<Job> readyToDrag;
    std::optional<int> shownPercent;
    bool wasDragged = false;
};
} // namespace swarmline
