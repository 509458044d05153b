// The sheet on which the audio device and the MIDI ports are chosen.
#pragma once

#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Text.h"

#include <juce_audio_utils/juce_audio_utils.h>

namespace swarmline
{
class Standalone;

class DeviceSettings final : public juce::Component, private juce::Timer
{
public:
    explicit DeviceSettings(Standalone& standalone);

    void resized() override;

private:
    /** Lists the MIDI outputs again if they have changed. */
    void timerCallback() override;

    Standalone& app;
    juce::AudioDeviceSelectorComponent selector;
    juce::Viewport scroller;
    Label outputName{"MIDI output:", theme::Type::body, theme::text};
    juce::ComboBox output{"MIDI output"};
    juce::Array<juce::MidiDeviceInfo> listed;
    Switch sendsClock;
    Label note{{}, theme::Type::caption};
};
} // namespace swarmline
