#include "Editor/LookAndFeel.h"

#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Layout.h"
#include "View/Theme.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int tipMargin = 9;
constexpr int widestTip = 290;

void fillCard(juce::Graphics& g, int width, int height)
{
    g.fillAll(theme::raised);
    g.setColour(theme::outline.brighter(0.15F));
    g.drawRect(0, 0, width, height);
}
} // namespace

LookAndFeel::LookAndFeel()
    : juce::LookAndFeel_V4({theme::window, theme::raised, theme::raised, theme::outline, theme::text, theme::accent,
                            theme::well, theme::accent, theme::text})
{
    setColour(juce::TextEditor::backgroundColourId, juce::Colours::transparentBlack);
    setColour(juce::TextEditor::highlightColourId, theme::accent.withAlpha(0.35F));
    setColour(juce::TextEditor::highlightedTextColourId, theme::text);
    setColour(juce::CaretComponent::caretColourId, theme::accent);
    setColour(juce::ListBox::backgroundColourId, theme::window);
    setColour(juce::ListBox::outlineColourId, theme::outline);
    setColour(juce::ScrollBar::thumbColourId, theme::outline.brighter(0.25F));
    setColour(juce::PopupMenu::highlightedBackgroundColourId, theme::outline);
    setColour(juce::PopupMenu::highlightedTextColourId, theme::text);
}

juce::Font LookAndFeel::getLabelFont(juce::Label&)
{
    return theme::font();
}

juce::Font LookAndFeel::getTextButtonFont(juce::TextButton&, int)
{
    return theme::font();
}

juce::Font LookAndFeel::getComboBoxFont(juce::ComboBox&)
{
    return theme::font();
}

juce::Font LookAndFeel::getPopupMenuFont()
{
    return theme::font();
}

void LookAndFeel::drawPopupMenuBackground(juce::Graphics& g, int width, int height)
{
    fillCard(g, width, height);
}

void LookAndFeel::drawPopupMenuSectionHeader(juce::Graphics& g, const juce::Rectangle<int>& area,
                                             const juce::String& name)
{
    theme::drawText(g, name, area.withTrimmedLeft(theme::padding), theme::Type::caption, theme::dimText);
}

void LookAndFeel::fillTextEditorBackground(juce::Graphics& g, int, int, juce::TextEditor& editor)
{
    g.setColour(theme::well);
    g.fillRoundedRectangle(editor.getLocalBounds().toFloat(), theme::controlCorner);
}

void LookAndFeel::drawTextEditorOutline(juce::Graphics& g, int, int, juce::TextEditor& editor)
{
    g.setColour(editor.hasKeyboardFocus(true) ? theme::accent : theme::outline);
    g.drawRoundedRectangle(editor.getLocalBounds().toFloat().reduced(0.5F), theme::controlCorner, 1.0F);
}

void LookAndFeel::drawComboBox(juce::Graphics& g, int width, int height, bool, int, int, int, int, juce::ComboBox& box)
{
    g.setColour(theme::raised);
    g.fillRoundedRectangle(box.getLocalBounds().toFloat(), theme::controlCorner);
    drawIcon(g, Icon::down, juce::Rectangle(width - 20, 0, 11, height).toFloat(), theme::dimText);
    theme::drawFocus(g, box);
}

void LookAndFeel::drawButtonBackground(juce::Graphics& g, juce::Button& button, const juce::Colour&, bool, bool)
{
    drawButton(g, button, {}, Icon::none, Button::Look::plain, theme::accent, false);
    theme::drawFocus(g, button);
}

void LookAndFeel::drawTickBox(juce::Graphics& g, juce::Component&, float x, float y, float width, float height,
                              bool isTicked, bool, bool, bool)
{
    const juce::Rectangle box(x, y, width, height);
    g.setColour(isTicked ? theme::accent : theme::outline);
    g.fillRoundedRectangle(box, 3.0F);
    if (isTicked)
        drawIcon(g, Icon::tick, box.reduced(2.0F), theme::well);
}

void LookAndFeel::layoutFileBrowserComponent(juce::FileBrowserComponent& browser,
                                             juce::DirectoryContentsDisplayComponent* files,
                                             juce::FilePreviewComponent*, juce::ComboBox* path, juce::TextEditor* name,
                                             juce::Button* up)
{
    auto area = browser.getLocalBounds();
    auto top = takeRow(area, 28);
    up->setBounds(takeRight(top, 64));
    path->setBounds(top);
    name->setBounds(takeBottomRow(area, 28).withTrimmedLeft(56));
    if (auto* list = dynamic_cast<juce::ListBox*>(files))
    {
        list->setRowHeight(theme::controlHeight);
        list->setBounds(area);
    }
}

juce::Button* LookAndFeel::createFileBrowserGoUpButton()
{
    return new Button("Up", {}, Icon::up);
}

void LookAndFeel::drawFileBrowserRow(juce::Graphics& g, int width, int height, const juce::File&,
                                     const juce::String& name, juce::Image*, const juce::String& size,
                                     const juce::String& time, bool isFolder, bool isSelected, int,
                                     juce::DirectoryContentsDisplayComponent&)
{
    if (isSelected)
        g.fillAll(theme::outline);
    auto row = juce::Rectangle(width, height).reduced(theme::gap, 0);
    const auto icon = takeLeft(row, 12).toFloat();
    if (isFolder)
        drawIcon(g, Icon::right, icon, theme::accent);
    else
        for (const auto* detail : {&time, &size})
            theme::drawText(g, *detail, takeRight(row, detail == &time ? 124 : 76), theme::Type::caption,
                            theme::dimText, juce::Justification::centredRight);
    theme::drawText(g, name, row, isFolder ? theme::Type::strong : theme::Type::body, theme::text);
}

juce::Rectangle<int> LookAndFeel::getTooltipBounds(const juce::String& tip, juce::Point<int> pointer,
                                                   juce::Rectangle<int> parentArea)
{
    const int width = std::min(theme::widthOf(tip) + 2, widestTip);
    const auto size = juce::Rectangle(width, theme::heightOf(tip, width)).expanded(tipMargin);
    const bool isBelow = pointer.y + size.getHeight() + 24 < parentArea.getBottom();
    return size.withPosition(pointer.x - 12, isBelow ? pointer.y + 24 : pointer.y - size.getHeight() - 16)
        .constrainedWithin(parentArea);
}

void LookAndFeel::drawTooltip(juce::Graphics& g, const juce::String& tip, int width, int height)
{
    fillCard(g, width, height);
    theme::drawParagraph(g, tip, juce::Rectangle(width, height).reduced(tipMargin), theme::Type::body, theme::text);
}

void LookAndFeel::drawCornerResizer(juce::Graphics& g, int width, int height, bool isOver, bool isDragging)
{
    const auto corner = juce::Point(width - 2, height - 2).toFloat();
    g.setColour(isOver || isDragging ? theme::text : theme::faintText);
    for (const float reach : {4.0F, 8.0F})
        g.drawLine({corner.translated(-reach, 0.0F), corner.translated(0.0F, -reach)}, 1.2F);
}
} // namespace swarmline
