#include "Editor/Widgets/ChoiceControls.h"

#include "Core/Index.h"
#include "Editor/Widgets/Button.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int slideWidth = 26;
constexpr int slideGap = 7;
} // namespace

Switch::Switch(Binding bound, Look initialLook, Icon initialIcon)
    : Control(std::move(bound)), look(initialLook), icon(initialIcon)
{
}

int Switch::idealWidth() const
{
    if (look == Look::button)
        return buttonWidth(caption, icon);
    return slideWidth + slideGap + theme::widthOf(caption, theme::Type::caption) + 6;
}

void Switch::activate()
{
    change(value() != 0.0 ? 0.0 : 1.0);
}

void Switch::paint(juce::Graphics& g)
{
    const bool isOn = value() != 0.0;
    if (look == Look::button)
    {
        drawButton(g, *this, caption, icon, Button::Look::plain, tint, isOn);
        return;
    }

    auto area = getLocalBounds().withTrimmedLeft(3);
    auto slide = area.removeFromLeft(slideWidth).withSizeKeepingCentre(slideWidth, 14).toFloat();
    g.setColour(isOn ? tint : theme::outline);
    g.fillRoundedRectangle(slide, 7.0F);
    g.setColour(isOn ? theme::well : theme::dimText);
    g.fillEllipse((isOn ? slide.removeFromRight(14.0F) : slide.removeFromLeft(14.0F)).reduced(2.5F));
    theme::drawText(g, caption, area.withTrimmedLeft(slideGap), theme::Type::caption,
                    isOn || isMouseOver() ? theme::text : theme::dimText);
}

void Dropdown::activate()
{
    juce::PopupMenu menu;
    if (makeMenu)
        menu = makeMenu();
    else
        for (int index = 0; const auto choice : parameter().range.choices)
        {
            menu.addItem(fromUtf8(choice), true, index == static_cast<int>(value()), [this, index] { change(index); });
            ++index;
        }
    showMenu(std::move(menu), *this);
}

void Dropdown::paint(juce::Graphics& g)
{
    g.setColour(theme::raised.brighter(isEnabled() && isMouseOver() ? 0.12F : 0.0F));
    g.fillRoundedRectangle(getLocalBounds().toFloat(), theme::controlCorner);

    auto area = getLocalBounds().withTrimmedLeft(theme::gap);
    drawIcon(g, Icon::down, area.removeFromRight(21).toFloat().reduced(4.5F), theme::dimText);
    theme::drawText(g, caption, area.removeFromLeft(theme::widthOf(caption, theme::Type::caption)),
                    theme::Type::caption, theme::dimText);
    theme::drawText(g, valueText(), area, theme::Type::caption, theme::text,
                    caption.isEmpty() ? juce::Justification::centredLeft : juce::Justification::centredRight);
}

int Segments::count() const
{
    return static_cast<int>(parameter().range.choices.size());
}

juce::Rectangle<int> Segments::areaOf(int choice) const
{
    return getLocalBounds().withLeft(getWidth() * choice / count()).withRight(getWidth() * (choice + 1) / count());
}

void Segments::press(const juce::MouseEvent& event)
{
    change(std::clamp(event.x * count() / getWidth(), 0, count() - 1));
}

void Segments::activate()
{
    change((static_cast<int>(value()) + 1) % count());
}

void Segments::paint(juce::Graphics& g)
{
    g.setColour(theme::well);
    g.fillRoundedRectangle(getLocalBounds().toFloat(), theme::controlCorner + 1.0F);
    for (int choice = 0; choice < count(); ++choice)
    {
        const bool isChosen = choice == static_cast<int>(value());
        if (isChosen)
        {
            g.setColour(tint);
            g.fillRoundedRectangle(areaOf(choice).toFloat().reduced(2.0F), theme::controlCorner - 1.0F);
        }
        theme::drawText(g, fromUtf8(parameter().range.choices[toSize(choice)]), areaOf(choice),
                        isChosen ? theme::Type::strong : theme::Type::body, isChosen ? theme::well : theme::dimText,
                        juce::Justification::centred);
    }
}
} // namespace swarmline
