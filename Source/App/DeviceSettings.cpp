#include "App/DeviceSettings.h"

#include "App/AtomicBinding.h"
#include "App/Standalone.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** A server may have started, or an interface been plugged in, since the app last looked. */
juce::AudioDeviceManager& rescanned(juce::AudioDeviceManager& devices)
{
    for (auto* type : devices.getAvailableDeviceTypes())
        type->scanForDevices();
    return devices;
}
} // namespace

DeviceSettings::DeviceSettings(Standalone& standalone)
    : app(standalone), selector(rescanned(app.devices()), 0, 0, 0, app.processor().getTotalNumOutputChannels(),
                                /*showMidiInputOptions=*/true, /*showMidiOutputSelector=*/false,
                                /*showChannelsAsStereoPairs=*/true, /*hideAdvancedOptionsWithButton=*/false),
      sendsClock(
          bindAtomic({{},
                      "Send MIDI Clock",
                      {},
                      ranges::toggle,
                      0,
                      "Sends the tempo, start, stop and position to every MIDI output, for a sequencer to follow."},
                     app.transport().sendsClock))
{
    setTitle("Audio & MIDI");
    scroller.setViewedComponent(&selector, false);
    scroller.setScrollBarsShown(true, false);

    outputName.align(juce::Justification::centredRight);
    output.setTitle(output.getName());
    output.setTooltip("The port that the lanes, and whatever you play, are sent to.");
    output.onChange = [this] { app.chooseMidiOutput(listed[output.getSelectedItemIndex()]); };

    note.wrap();
    note.setText(juce::String(app.hasVirtualPorts() ? "Other programs can also use the MIDI ports named Swarmline. "
                                                    : "This system offers no virtual MIDI ports. ") +
                 "The first two active outputs carry the sound, and any after them carry CV."
#if JUCE_LINUX
                 " Under JACK, connect Swarmline:midi_in and Swarmline:midi_out in a patchbay."
#endif
    );

    for (auto* child : std::initializer_list<Component*>{&scroller, &outputName, &output, &sendsClock, &note})
        addAndMakeVisible(child);
    setSize(600, 440);
    timerCallback();
    startTimer(1000);
}

void DeviceSettings::resized()
{
    auto area = getLocalBounds();
    note.setBounds(area.removeFromBottom(note.idealHeight(getWidth())));
    area.removeFromBottom(theme::padding);

    // In the columns that JUCE's selector uses.
    const int width = getWidth() - scroller.getScrollBarThickness();
    const auto row = area.removeFromTop(theme::controlHeight);
    outputName.setBounds(row.withWidth(width * 35 / 100 - theme::gap));
    output.setBounds(row.withX(width * 35 / 100).withWidth(width * 60 / 100));
    area.removeFromTop(theme::gap);
    sendsClock.setBounds(
        area.removeFromTop(theme::controlHeight).withX(output.getX()).withWidth(sendsClock.idealWidth()));
    scroller.setBounds(area);
    selector.setSize(width, selector.getHeight());
}

void DeviceSettings::timerCallback()
{
    const auto& chosen = app.chosenMidiOutput();
    auto ports = app.midiOutputs();
    ports.insert(0, {});
    const auto isChosen = [&](const juce::MidiDeviceInfo& port) { return port.name == chosen.name; };
    const bool unplugged = std::ranges::none_of(ports, isChosen);
    if (unplugged)
        ports.add({chosen.name, {}});
    if (ports == listed)
        return;

    listed = ports;
    output.clear(juce::dontSendNotification);
    for (const auto& port : listed)
    {
        const auto name = port.identifier.isEmpty() ? port.name + " (unplugged)" : port.name;
        output.addItem(port.name.isEmpty() ? "None" : name, output.getNumItems() + 1);
        if (port == chosen || (isChosen(port) && output.getSelectedId() == 0))
            output.setSelectedId(output.getNumItems(), juce::dontSendNotification);
    }
}
} // namespace swarmline
