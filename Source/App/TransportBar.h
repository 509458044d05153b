// The strip above the editor that a DAW would otherwise supply: play, record, position, tempo and devices.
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
    Button record{
        "Record",
        "Records the sound to a WAV file and the MIDI to a file beside it, in Swarmline in your music folder."};
    Label position{{}, theme::Type::strong, theme::text};
    NumberField tempo;
    NumberField beatsPerBar;
    Switch followsClock;
    Label status{{}, theme::Type::caption};
    Button devices{"Audio & MIDI", "Chooses the audio device and the MIDI ports.", Icon::plug};
};
} // namespace swarmline
