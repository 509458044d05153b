// The window's push button.
#pragma once

#include "Editor/Theme.h"
#include "Editor/Widgets/Icons.h"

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

private:
    Icon icon;
    Look look;
    juce::Colour tint = theme::accent;
};

/** Opens the menu inside the window, at the component. Give its items actions: none runs once the component has gone.
 */
void showMenu(juce::PopupMenu menu, juce::Component& at);
} // namespace swarmline
