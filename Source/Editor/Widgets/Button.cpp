#include "Editor/Widgets/Button.h"

#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/MainButton.h"

namespace swarmline
{
namespace
{
constexpr int iconSize = 15;
constexpr int iconGap = 6;

int contentWidth(const juce::String& words, Icon icon)
{
    if (icon == Icon::none)
        return theme::widthOf(words);
    return words.isEmpty() ? iconSize : iconSize + iconGap + theme::widthOf(words);
}

/** Returns the colour to write on it in. */
juce::Colour drawFace(juce::Graphics& g, const juce::Component& button, Button::Look look, juce::Colour tint,
                      bool isLit)
{
    const auto area = button.getLocalBounds().toFloat();
    const bool isOver = button.isEnabled() && button.isMouseOver();

    if (look == Button::Look::tab)
    {
        g.setColour(isLit ? tint : theme::outline);
        g.fillRect(area.withTop(area.getBottom() - (isLit ? 2.0F : 1.0F)));
        return isLit || isOver ? theme::text : theme::dimText;
    }

    const bool isFilled = isLit || look == Button::Look::primary;
    const bool isQuiet = !isFilled && look != Button::Look::plain;
    if (isQuiet && !isOver)
        return theme::dimText;

    const auto face = isFilled ? tint : theme::raised;
    g.setColour(button.isMouseButtonDown() ? face.darker(0.2F) : face.brighter(isOver ? 0.12F : 0.0F));
    g.fillRoundedRectangle(area, theme::controlCorner);
    return face.getBrightness() > 0.4F ? theme::well : theme::text;
}
} // namespace

void drawButton(juce::Graphics& g, const juce::Component& button, const juce::String& words, Icon icon,
                Button::Look look, juce::Colour tint, bool isLit)
{
    const auto ink = drawFace(g, button, look, tint, isLit);
    const auto bounds = button.getLocalBounds();
    auto area = bounds.withSizeKeepingCentre(contentWidth(words, icon), bounds.getHeight()).getIntersection(bounds);
    if (icon != Icon::none)
    {
        drawIcon(g, icon, area.removeFromLeft(iconSize).toFloat(), ink);
        area.removeFromLeft(iconGap);
    }
    theme::drawText(g, words, area, theme::Type::body, ink);
}

void drawLearnedCorner(juce::Graphics& g)
{
    juce::Path corner;
    corner.addTriangle(0.0F, 0.0F, 9.0F, 0.0F, 0.0F, 9.0F);
    g.setColour(theme::good);
    g.fillPath(corner);
}

int buttonWidth(const juce::String& words, Icon icon)
{
    return words.isEmpty() ? theme::controlHeight : contentWidth(words, icon) + 20;
}

Button::Button(const juce::String& name, const juce::String& help, Icon initialIcon, Look initialLook)
    : juce::Button(name), icon(initialIcon), look(initialLook)
{
    setTitle(name);
    setTooltip(help);
}

void Button::setIcon(Icon newIcon)
{
    if (std::exchange(icon, newIcon) != newIcon)
        repaint();
}

void Button::setTint(juce::Colour newTint)
{
    if (std::exchange(tint, newTint) != newTint)
        repaint();
}

int Button::idealWidth() const
{
    return buttonWidth(look == Look::icon ? juce::String() : getButtonText(), icon);
}

void Button::paintButton(juce::Graphics& g, bool, bool)
{
    if (!isEnabled())
        g.beginTransparencyLayer(theme::disabledOpacity);
    drawButton(g, *this, look == Look::icon ? juce::String() : getButtonText(), icon, look, tint, getToggleState());
    if (!isEnabled())
        g.endTransparencyLayer();
    theme::drawFocus(g, *this);
}

void Button::mouseDown(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods))
        juce::Button::mouseDown(event);
}

void Button::mouseDrag(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods))
        juce::Button::mouseDrag(event);
}

void Button::mouseUp(const juce::MouseEvent& event)
{
    if (isMainButton(event.mods))
        juce::Button::mouseUp(event);
}

void showMenu(juce::PopupMenu menu, juce::Component& at)
{
    menu.setLookAndFeel(&at.getLookAndFeel());
    menu.showMenuAsync(juce::PopupMenu::Options()
                           .withTargetComponent(at)
                           .withParentComponent(dynamic_cast<juce::Component*>(Dialogs::of(at)))
                           .withDeletionCheck(at)
                           .withMinimumWidth(std::min(at.getWidth(), 240))
                           .withStandardItemHeight(24));
}
} // namespace swarmline
