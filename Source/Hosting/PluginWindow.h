// The floating window around a hosted plugin's own editor, or around a generic one.
#pragma once

#include <juce_audio_processors/juce_audio_processors.h>

#include <functional>

namespace swarmline
{
class PluginWindow final : public juce::DocumentWindow
{
public:
    /** `close` should destroy the window, which must not outlive the plugin or the look of `beside`. */
    PluginWindow(juce::AudioPluginInstance& plugin, juce::Component* beside, std::function<void()> close);
    ~PluginWindow() override;

    void closeButtonPressed() override;

private:
    std::function<void()> onClose;
};
} // namespace swarmline
