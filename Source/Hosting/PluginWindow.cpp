#include "Hosting/PluginWindow.h"

namespace swarmline
{
PluginWindow::PluginWindow(juce::AudioPluginInstance& plugin, juce::Component* beside, std::function<void()> close)
    : DocumentWindow(plugin.getName(), juce::Colours::black, closeButton), onClose(std::move(close))
{
    setUsingNativeTitleBar(true);
    if (beside != nullptr)
        setLookAndFeel(&beside->getLookAndFeel());

    std::unique_ptr<juce::AudioProcessorEditor> editor{plugin.hasEditor() ? plugin.createEditorIfNeeded() : nullptr};
    if (editor == nullptr)
    {
        editor = std::make_unique<juce::GenericAudioProcessorEditor>(plugin);
        editor->setResizable(true, false);
    }
    setResizable(editor->isResizable(), false);
    setContentOwned(editor.release(), true);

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
