// The floating window around a hosted plugin's own editor, or around a generic one.
#pragma once

#include <juce_audio_processors/juce_audio_processors.h>

#include <functional>

namespace swarmline
{
class Knobs;

class PluginWindow final : public juce::DocumentWindow
{
public:
    /** `close` should destroy the window, which must not outlive the plugin or the look of `beside`. */
    PluginWindow(juce::AudioPluginInstance& plugin, const Knobs& knobs, juce::Component* beside,
                 std::function<void()> close);
    ~PluginWindow() override;

    void closeButtonPressed() override;

    /** What the plugin does not take goes to Swarmline's window, so that Escape and the notes work from here too. */
    bool keyPressed(const juce::KeyPress& key) override;

private:
    std::function<void()> onClose;
    SafePointer<juce::Component> editorBeside;
};
} // namespace swarmline
