// The window of the plugins and the app.
#pragma once

#include <juce_audio_processors/juce_audio_processors.h>

#include <memory>

namespace swarmline
{
class Session;

/** What the standalone app adds to the window. */
struct AppControls
{
    /** The audio and MIDI device settings, shown from Setup. It must come with a size. */
    std::function<std::unique_ptr<juce::Component>()> makeDeviceSettings;
};

/** Polls the session, which must outlive it. It scales its contents to whatever size it is given. */
class Editor final : public juce::AudioProcessorEditor
{
public:
    Editor(juce::AudioProcessor& owner, Session& session);
    ~Editor() override;

    void setAppControls(AppControls controls);

    void paint(juce::Graphics& g) override;
    void resized() override;
    bool keyPressed(const juce::KeyPress& key) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
