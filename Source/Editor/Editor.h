// The window of the plugins and the app.
#pragma once

#include "Editor/AppControls.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <memory>

namespace swarmline
{
class Session;

/** Polls the session, which must outlive it. It scales its contents to whatever size it is given. */
class Editor final : public juce::AudioProcessorEditor
{
public:
    Editor(juce::AudioProcessor& owner, Session& session);
    ~Editor() override;

    void setAppControls(AppControls controls);

    void paint(juce::Graphics& g) override;
    void paintOverChildren(juce::Graphics& g) override;
    void resized() override;
    bool keyPressed(const juce::KeyPress& key) override;
    int getControlParameterIndex(juce::Component& component) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
