#include "Hosting/PluginWindow.h"

#include "Hosting/SliderPanel.h"

namespace swarmline
{
PluginWindow::PluginWindow(juce::AudioPluginInstance& plugin, juce::Component* beside, std::function<void()> close)
    : DocumentWindow(plugin.getName(), juce::Colours::black, closeButton), onClose(std::move(close))
{
    setUsingNativeTitleBar(true);
    if (beside != nullptr)
        setLookAndFeel(&beside->getLookAndFeel());

    std::unique_ptr<juce::Component> content{plugin.hasEditor() ? plugin.createEditorIfNeeded() : nullptr};
    if (content == nullptr)
        content = makeSliderPanel(plugin);

    const auto* editor = dynamic_cast<juce::AudioProcessorEditor*>(content.get());
    setResizable(editor != nullptr && editor->isResizable(), false);
    setContentOwned(content.release(), true);

    // Mapping by touch goes back and forth between this window and ours, which the DAW keeps on top.
    setAlwaysOnTop(true);
    centreAroundComponent(beside != nullptr ? beside->getTopLevelComponent() : nullptr, getWidth(), getHeight());
    setVisible(true);
}

PluginWindow::~PluginWindow()
{
    clearContentComponent();
    setLookAndFeel(nullptr);
}

void PluginWindow::closeButtonPressed()
{
    // A copy, because the call destroys this window.
    std::function<void()>{onClose}();
}
} // namespace swarmline
