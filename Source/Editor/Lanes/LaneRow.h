// One lane in the list: name, source, scope, range, targets, mute and solo.
#pragma once

#include "Editor/Lanes/LaneActions.h"
#include "Editor/Lanes/LaneSummary.h"
#include "Editor/Views/LaneScope.h"
#include "Editor/Widgets/ChoiceControls.h"

namespace swarmline
{
/** A click selects it, and a drag moves it among its siblings, which are its size and fill their parent by columns. */
class LaneRow final : public juce::Component, public juce::SettableTooltipClient, public Polled
{
public:
    LaneRow(EditorModel& model, const LaneActions& actions, int slot);
    ~LaneRow() override;

    void poll() override;
    static void paintNumber(juce::Graphics& g, juce::Rectangle<int> area, int slot, juce::Colour colour);

    void paint(juce::Graphics& g) override;
    void resized() override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void focusGained(FocusChangeType cause) override;
    void focusLost(FocusChangeType) override { repaint(); }
    std::unique_ptr<juce::AccessibilityHandler> createAccessibilityHandler() override;

private:
    void endMove();

    EditorModel& model;
    LaneActions actions;
    int slot;
    LaneSummary summary;
    bool isMoving = false;

    LaneScope scope;
    Switch mute;
    Switch solo;
};
} // namespace swarmline
