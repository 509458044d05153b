#include "App/TransportBar.h"

#include "App/AtomicBinding.h"
#include "App/Standalone.h"

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
juce::String minutesAndSeconds(double seconds)
{
    const auto whole = static_cast<int>(seconds);
    return juce::String(whole / 60) + ":" + juce::String(whole % 60).paddedLeft('0', 2);
}
} // namespace

TransportBar::TransportBar(Standalone& standalone, std::function<void()> showDevices)
    : app(standalone), tempo(bindAtomic({{},
                                         "Tempo",
                                         "bpm",
                                         ranges::linear(AppPlayhead::slowestTempo, AppPlayhead::fastestTempo),
                                         120,
                                         "The song's tempo. MIDI clock sets it while that is followed."},
                                        app.transport().tempo)),
      beatsPerBar(bindAtomic(
          {{}, "Bar", "beats", ranges::whole(1, AppPlayhead::mostBeatsPerBar), 4, "How many quarter notes make a bar."},
          app.transport().beatsPerBar)),
      followsClock(bindAtomic({{},
                               "MIDI Clock",
                               {},
                               ranges::toggle,
                               0,
                               "Takes the tempo, start, stop and position from the MIDI that comes in."},
                              app.transport().followsClock))
{
    setTitle("Transport");
    setOpaque(true);
    rewind.onClick = [this] { app.transport().rewind(); };
    play.onClick = [this] { app.transport().playing = !app.transport().playing; };
    record.setTint(theme::danger);
    record.onClick = [this] { app.toggleRecording(); };
    devices.onClick = std::move(showDevices);
    position.setTooltip("The song's bar and beat.");
    position.align(juce::Justification::centred);
    status.align(juce::Justification::centredRight);

    for (auto* child : std::initializer_list<Component*>{&rewind, &play, &record, &position, &tempo, &beatsPerBar,
                                                         &followsClock, &status, &devices})
        addAndMakeVisible(child);
    poll();
}

void TransportBar::poll()
{
    const auto& transport = app.transport();
    if (const bool playing = transport.playing; playing != play.getToggleState())
    {
        play.setToggleState(playing, juce::dontSendNotification);
        play.setButtonText(playing ? "Stop" : "Play");
        play.setIcon(playing ? Icon::stop : Icon::play);
    }

    const auto& recorder = app.recorder();
    record.setToggleState(recorder.isRecording(), juce::dontSendNotification);
    record.setButtonText(recorder.isRecording() ? minutesAndSeconds(recorder.seconds()) : "Record");

    const auto beat = static_cast<juce::int64>(std::max(transport.beats(), 0.0));
    const int bar = transport.beatsPerBar;
    position.setText(juce::String(beat / bar + 1) + "." + juce::String(beat % bar + 1));
    tempo.setEnabled(!transport.hearsClock());

    if (app.hearsEcho())
        status.setText("Ignoring a MIDI echo");
    else if (transport.followsClock && !transport.hearsClock())
        status.setText("Waiting for MIDI clock");
    else if (const auto device = app.describeDevice(); device.isNotEmpty())
        status.setText(device);
    else
        status.setText("No audio device");
}

void TransportBar::paint(juce::Graphics& g)
{
    g.fillAll(theme::panel);
    g.setColour(theme::outline);
    g.fillRect(getLocalBounds().removeFromBottom(1));
}

void TransportBar::resized()
{
    auto row = getLocalBounds().withSizeKeepingCentre(getWidth() - 2 * theme::gap, theme::controlHeight);
    const auto place = [&row](Component& child, int width)
    {
        child.setBounds(row.removeFromLeft(width));
        row.removeFromLeft(theme::gap);
    };
    devices.setBounds(row.removeFromRight(devices.idealWidth()));
    place(rewind, theme::controlHeight);
    place(play, 76);
    place(record, 76);
    place(position, 64);
    place(tempo, 140);
    place(beatsPerBar, 110);
    place(followsClock, followsClock.idealWidth());
    status.setBounds(row.withTrimmedRight(theme::gap));
}
} // namespace swarmline
