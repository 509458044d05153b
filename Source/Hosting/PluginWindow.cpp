#include "Hosting/PluginWindow.h"

#include "Hosting/EmbeddedKeys.h"
#include "Hosting/SliderPanel.h"

namespace swarmline
{
namespace
{

/** On the side with more room, and as far that way as the screen lets it go. */
juce::Point<int> placeBeside(juce::Rectangle<int> ours, juce::Rectangle<int> window)
{
    constexpr int gap = 8;
    constexpr int titleBarHeight = 32;
    const auto* display = juce::Desktop::getInstance().getDisplays().getDisplayForRect(ours);
    const auto screen = (display != nullptr ? display->userArea : ours).withTrimmedTop(titleBarHeight);

    const bool goesRight = screen.getRight() - ours.getRight() >= ours.getX() - screen.getX();
    const int x = goesRight ? ours.getRight() + gap : ours.getX() - gap - window.getWidth();
    return window.withPosition(x, ours.getY()).constrainedWithin(screen).getPosition();
}

} // namespace

PluginWindow::PluginWindow(juce::AudioPluginInstance& plugin, const Knobs& knobs, juce::Component* beside,
                           std::function<void()> close)
    : DocumentWindow(plugin.getName(), juce::Colours::black, closeButton, false), onClose(std::move(close))
{
    setUsingNativeTitleBar(true);
    if (beside != nullptr)
    {
        setLookAndFeel(&beside->getLookAndFeel());
        editorBeside = beside->findParentComponentOfClass<juce::AudioProcessorEditor>();
    }

    std::unique_ptr<juce::Component> content{plugin.hasEditor() ? plugin.createEditorIfNeeded() : nullptr};
    if (content == nullptr)
        content = makeSliderPanel(plugin, knobs);

    const auto* editor = dynamic_cast<juce::AudioProcessorEditor*>(content.get());
    setResizable(editor != nullptr && editor->isResizable(), false);
    setContentOwned(content.release(), true);

    // Mapping by touch goes back and forth between this window and ours, which the DAW keeps on top.
    setAlwaysOnTop(true);
    addToDesktop(); // only now, since each change of style would show the window and make it anew
    if (beside != nullptr)
        setTopLeftPosition(placeBeside(beside->getTopLevelComponent()->getScreenBounds(), getBounds()));
    else
        centreWithSize(getWidth(), getHeight());
    setVisible(true);
}

PluginWindow::~PluginWindow()
{
    clearContentComponent();
    setLookAndFeel(nullptr);
}

bool PluginWindow::keyPressed(const juce::KeyPress& key)
{
    typeIntoEmbeddedView(*this, key);

    // There is no telling whether the plugin is taking text, so a shortcut such as Paste must not act on Swarmline too.
    return editorBeside != nullptr && !key.getModifiers().isCommandDown() && editorBeside->keyPressed(key);
}

void PluginWindow::closeButtonPressed()
{
    // A copy, because the call destroys this window.
    std::function<void()>{onClose}();
}
} // namespace swarmline
