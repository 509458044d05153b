// Dresses JUCE's own menus, lists, tooltips and text fields in the theme.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
/** Set it on a window, never as the default: plugins in one process share that. */
class LookAndFeel final : public juce::LookAndFeel_V4
{
public:
    LookAndFeel();

    juce::Font getLabelFont(juce::Label&) override;
    juce::Font getTextButtonFont(juce::TextButton&, int height) override;
    juce::Font getComboBoxFont(juce::ComboBox&) override;
    juce::Font getPopupMenuFont() override;

    void drawPopupMenuBackground(juce::Graphics& g, int width, int height) override;
    void drawPopupMenuSectionHeader(juce::Graphics& g, const juce::Rectangle<int>& area,
                                    const juce::String& name) override;
    void drawResizableFrame(juce::Graphics&, int, int, const juce::BorderSize<int>&) override {}

    void fillTextEditorBackground(juce::Graphics& g, int width, int height, juce::TextEditor& editor) override;
    void drawTextEditorOutline(juce::Graphics& g, int width, int height, juce::TextEditor& editor) override;

    juce::Rectangle<int> getTooltipBounds(const juce::String& tip, juce::Point<int> pointer,
                                          juce::Rectangle<int> parentArea) override;
    void drawTooltip(juce::Graphics& g, const juce::String& tip, int width, int height) override;

    int getDefaultScrollbarWidth() override { return 10; }
    void drawCornerResizer(juce::Graphics& g, int width, int height, bool isOver, bool isDragging) override;
};
} // namespace swarmline
