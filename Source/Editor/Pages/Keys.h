// A keyboard to play with the mouse or the computer's keys, which lights whatever is sounding.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Polled.h"

namespace swarmline
{

/** The letters from A along are the white keys, those above them the black, and Z and X change the octave. */
class Keys final : public juce::Component, public juce::SettableTooltipClient, public Polled, private juce::Timer
{
public:
    explicit Keys(EditorModel& model);
    ~Keys() override;

    void shiftOctave(int octaves);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void mouseDown(const juce::MouseEvent& event) override { mouseDrag(event); }
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    void visibilityChanged() override { releaseAll(); }
    void focusGained(FocusChangeType cause) override;
    void focusLost(FocusChangeType) override { repaint(); }

    /** Also for letters that reach the window with no other use. */
    bool keyPressed(const juce::KeyPress& key) override;

private:
    struct TypedKey
    {
        int code = 0;
        int note = 0;
        int looksUp = 0; ///< How many looks in a row have found it up.
    };

    int lowestNote() const noexcept;
    int noteCount() const noexcept;
    juce::Rectangle<float> areaOf(int note) const;
    std::optional<int> noteAt(juce::Point<float> place) const;
    void paintKey(juce::Graphics& g, int note) const;
    void point(std::optional<int> note, int velocity);
    void releaseAll();
    void releaseTypedKeys(int looksNeeded);

    /** Notes end by a timer of their own, since frames are few in a still window and stop in a covered one. */
    void timerCallback() override;

    EditorModel& model;
    std::optional<int> pointedNote;
    std::vector<int> shiftedNotes; ///< Clicked with Shift, and down until it comes up.
    std::vector<TypedKey> typed;
    std::bitset<Keyboard::noteCount> lit;
    std::bitset<Keyboard::noteCount> down;
    int octave = 0; ///< Of the letter A.
};

} // namespace swarmline
