// Draws over the selected lane of the kept loop, by mouse or keyboard, and shows where the loop has got to.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Loop/LoopPicture.h"
#include "Editor/Widgets/Polled.h"
#include "Engine/LoopEdits.h"

namespace swarmline
{
/** A stroke is seen as it is made, and reaches the session as one edit when it ends: the engine glides over each change
    of its loop, and one for every move of the mouse would hold the lanes still. */
class LoopCanvas final : public juce::Component, public juce::SettableTooltipClient, public Polled
{
public:
    explicit LoopCanvas(EditorModel& model);

    /** How far Left and Right move the pen. */
    void setStep(double beats) noexcept { stepBeats = beats; }

    /** Whether the arrows are moving the pen, and whether they draw. */
    bool showsPen() const noexcept { return pen.has_value(); }
    bool isDrawing() const noexcept { return !stroke.empty(); }

    juce::Point<float> placeOf(StrokePoint point) const noexcept { return picture.placeOf(point.phase, point.value); }

    void poll() override;
    void resized() override { picture.setBounds(getLocalBounds()); }
    void paintOverChildren(juce::Graphics& g) override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void focusGained(FocusChangeType cause) override;
    void focusLost(FocusChangeType cause) override;

private:
    struct Playhead
    {
        int x = 0;
        std::optional<int> sentY; ///< Of the selected lane.

        bool operator==(const Playhead&) const = default;
    };

    std::optional<KeptLane> selectedLane() const;
    LoopPicture::Content content() const;
    std::optional<Playhead> playheadNow() const;
    void repaintPlayhead();

    void extendStroke(StrokePoint point);
    void endStroke();
    void dropStroke();
    void movePen(int steps, double rise);

    EditorModel& model;
    LoopPicture picture;
    std::optional<Playhead> playhead;
    double stepBeats = 1.0;
    std::optional<StrokePoint> pen;

    // A stroke belongs to one lane of one loop, and is dropped if either is changed under it.
    std::shared_ptr<const Recording> loop;
    int slot = -1;
    std::vector<StrokePoint> stroke;
    std::shared_ptr<const Recording> draft; ///< The loop with the stroke. Null until the next frame makes it.
};
} // namespace swarmline
