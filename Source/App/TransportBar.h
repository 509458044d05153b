// The strip above the editor that a DAW would otherwise supply: play, position, tempo and devices.
#pragma once

#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/NumberControls.h"
#include "Editor/Widgets/Polled.h"
#include "Editor/Widgets/Text.h"

#include <functional>

namespace swarmline
{
class Standalone;

class TransportBar final : public juce::Component, public Polled
{
public:
    static constexpr int barHeight = 36;

    TransportBar(Standalone& standalone, std::function<void()> showDevices);

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    Standalone& app;
    Button rewind{"Rewind", "Goes back to bar 1.", Icon::restart, Button::Look::icon};
    Button play{"Play", "Starts and stops the song that the Song and Loop clocks follow. Space does too.", Icon::play};
    Label position{{}, theme::Type::strong, theme::text};
    NumberField tempo;
    NumberField beatsPerBar;
    Switch followsClock;
    Label status{{}, theme::Type::caption};
    Button devices{"Audio & MIDI", "Chooses the audio device and the MIDI ports.", Icon::plug};
};
} // namespace swarmline
