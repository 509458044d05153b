// The window's push button.
#pragma once

#include "Editor/Widgets/Icons.h"
#include "View/Theme.h"

namespace swarmline
{
/** Lit while its toggle state is on. Return presses it, and the space bar is left to the DAW. */
class Button : public juce::Button
{
public:
    enum class Look
    {
        plain,   ///< Icon, if any, and words on a raised face.
        primary, ///< The one thing that a sheet is for.
        quiet,   ///< No face until it is pointed at.
        icon,    ///< Quiet, and the icon alone.
        tab
    };

    /** The name is what it shows, until setButtonText(), and what a screen reader says. */
    Button(const juce::String& name, const juce::String& help, Icon icon = Icon::none, Look look = Look::plain);

    void setIcon(Icon newIcon);
    void setTint(juce::Colour newTint);
    int idealWidth() const;

    void paintButton(juce::Graphics& g, bool isOver, bool isDown) override;
    void mouseDown(const juce::MouseEvent& event) override;
    void mouseDrag(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    void focusGained(FocusChangeType cause) override { theme::noteFocus(*this, cause); }

private:
    Icon icon;
    Look look;
    juce::Colour tint = theme::accent;
};

/** A button's face and words, for controls that look like one. */
void drawButton(juce::Graphics& g, const juce::Component& button, const juce::String& words, Icon icon,
                Button::Look look, juce::Colour tint, bool isLit);
int buttonWidth(const juce::String& words, Icon icon);

/** The mark of a small control that has learned from MIDI. */
void drawLearnedCorner(juce::Graphics& g);

/** Opens the menu inside the window, at the component. Give its items actions: none runs once the component has gone.
 */
void showMenu(juce::PopupMenu menu, juce::Component& at);
} // namespace swarmline
