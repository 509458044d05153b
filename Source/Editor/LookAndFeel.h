// Dresses JUCE's own menus, lists, tooltips, fields, device settings and file browser in the theme.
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

    void drawComboBox(juce::Graphics& g, int width, int height, bool isDown, int, int, int, int,
                      juce::ComboBox& box) override;
    void drawButtonBackground(juce::Graphics& g, juce::Button& button, const juce::Colour&, bool isOver,
                              bool isDown) override;
    void drawTickBox(juce::Graphics& g, juce::Component&, float x, float y, float width, float height, bool isTicked,
                     bool, bool, bool) override;

    void layoutFileBrowserComponent(juce::FileBrowserComponent& browser, juce::DirectoryContentsDisplayComponent* files,
                                    juce::FilePreviewComponent*, juce::ComboBox* path, juce::TextEditor* name,
                                    juce::Button* up) override;
    juce::Button* createFileBrowserGoUpButton() override;
    void drawFileBrowserRow(juce::Graphics& g, int width, int height, const juce::File&, const juce::String& name,
                            juce::Image*, const juce::String& size, const juce::String& time, bool isFolder,
                            bool isSelected, int, juce::DirectoryContentsDisplayComponent&) override;

    juce::Rectangle<int> getTooltipBounds(const juce::String& tip, juce::Point<int> pointer,
                                          juce::Rectangle<int> parentArea) override;
    void drawTooltip(juce::Graphics& g, const juce::String& tip, int width, int height) override;

    int getDefaultScrollbarWidth() override { return 10; }
    void drawCornerResizer(juce::Graphics& g, int width, int height, bool isOver, bool isDragging) override;
};
} // namespace swarmline
