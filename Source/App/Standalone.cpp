#include "App/Standalone.h"

#include "App/JackDevice.h"
#include "Io/AtomicFile.h"
#include "Library/PresetFile.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
constexpr auto projectFile = "project.json";
constexpr auto settingsFile = "settings.xml";
constexpr std::uint64_t ticksPerRejoin = 2 * Heartbeat::slowBeatsPerSecond;
constexpr std::uint64_t ticksPerSave = 3 * Heartbeat::slowBeatsPerSecond;

MidiPorts::Send sendTo(std::shared_ptr<juce::MidiOutput> port)
{
    if (port == nullptr)
        return {};
    return [port = std::move(port)](const juce::MidiMessage& message) { port->sendMessageNow(message); };
}
} // namespace

void Standalone::DeviceManager::createAudioDeviceTypes(juce::OwnedArray<juce::AudioIODeviceType>& types)
{
    AudioDeviceManager::createAudioDeviceTypes(types);
#if JUCE_LINUX
    auto jack = makeJackDeviceType();
    for (int index = types.size(); --index >= 0;)
        if (types[index]->getTypeName() == jack->getTypeName())
            types.remove(index);
    types.insert(0, jack.release());
#endif
}

juce::File Standalone::defaultFolder()
{
    const auto data = juce::File::getSpecialLocation(juce::File::userApplicationDataDirectory);
#if JUCE_MAC
    return data.getChildFile("Application Support/Swarmline/App");
#elif JUCE_WINDOWS
    return data.getChildFile("Swarmline/App");
#else
    // JUCE does not look at the variable.
    const auto chosen = juce::SystemStats::getEnvironmentVariable("XDG_CONFIG_HOME", {});
    return (chosen.startsWithChar('/') ? juce::File(chosen) : data).getChildFile("Swarmline/App");
#endif
}

juce::File Standalone::defaultRecordingFolder()
{
    return juce::File::getSpecialLocation(juce::File::userMusicDirectory).getChildFile("Swarmline");
}

Standalone::Standalone(juce::File folderToUse, juce::File folderForRecordings)
    : folder(std::move(folderToUse)), recordingFolder(std::move(folderForRecordings))
{
    instrument.enableAllBuses();
    restoreProject();
    restoreSettings();
    openVirtualPorts();

    // Only now, so that the ports hear the first value of every lane.
    driver.emplace(instrument, timeline, ports);
    deviceManager.addAudioCallback(&*driver);
    deviceManager.addMidiInputDeviceCallback({}, &ports);
    heartbeat.emplace(
        [this]
        {
            tick();
            return Heartbeat::Pace::slow;
        });
}

Standalone::~Standalone()
{
    heartbeat.reset();
    driver->recorder().stop();
    save();
    deviceManager.removeMidiInputDeviceCallback({}, &ports);
    deviceManager.removeAudioCallback(&*driver);
}

void Standalone::restoreProject()
{
    const auto file = folder.getChildFile(projectFile);
    if (!file.existsAsFile())
        return;

    juce::MemoryBlock bytes;
    file.loadFileAsData(bytes);
    auto& session = instrument.session();
    if (!bytes.isEmpty() && session.loadState({static_cast<const char*>(bytes.getData()), bytes.getSize()}))
        return;

    // The session holds on to a later version's project, but only until the first edit.
    if (session.saveState() == bytes.toString().toStdString())
    {
        file.copyFileTo(folder.getChildFile("newer-project.json"));
        return;
    }

    const auto kept = folder.getNonexistentChildFile("damaged-project", ".json", false);
    file.moveFileTo(kept);
    session.setNotice(juce::String("The last run's settings could not be read, and have been kept as " +
                                   kept.getFullPathName() + ". " + session.notice())
                          .trim()
                          .toStdString());
}

void Standalone::restoreSettings()
{
    auto xml = juce::parseXMLIfTagMatches(folder.getChildFile(settingsFile), "Swarmline");
    if (xml == nullptr)
        xml = std::make_unique<juce::XmlElement>("Swarmline");

    if (const double tempo = xml->getDoubleAttribute("tempo", timeline.tempo); std::isfinite(tempo))
        timeline.tempo = std::clamp(tempo, AppPlayhead::slowestTempo, AppPlayhead::fastestTempo);
    timeline.beatsPerBar =
        std::clamp(xml->getIntAttribute("beatsPerBar", timeline.beatsPerBar), 1, AppPlayhead::mostBeatsPerBar);
    timeline.followsClock = xml->getBoolAttribute("followsMidiClock");
    timeline.sendsClock = xml->getBoolAttribute("sendsMidiClock");
    if (constexpr int farthest = 100'000; xml->hasAttribute("windowX"))
        windowPosition = {std::clamp(xml->getIntAttribute("windowX"), -farthest, farthest),
                          std::clamp(xml->getIntAttribute("windowY"), -farthest, farthest)};

    chooseMidiOutput({xml->getStringAttribute("midiOutputName"), xml->getStringAttribute("midiOutputId")});

    // Its error is not one: with no device, the driver's own clock plays.
    deviceManager.initialise(0, 2, xml->getChildByName("DEVICESETUP"), true);
}

void Standalone::openVirtualPorts()
{
#if JUCE_LINUX || JUCE_BSD || JUCE_MAC
    ports.connect(MidiPorts::Outlet::virtualPort, sendTo(juce::MidiOutput::createNewDevice(portName)));
    virtualInput = juce::MidiInput::createNewDevice(portName, &ports);
    if (virtualInput != nullptr)
        virtualInput->start();
#endif
}

juce::Result Standalone::openPreset(const juce::File& file)
{
    const auto loaded = loadPresetFile(file);
    auto& session = instrument.session();
    if (!loaded.value)
    {
        session.setNotice(loaded.error);
        return juce::Result::fail(loaded.error);
    }
    session.loadPreset(*loaded.value);
    if (!loaded.warnings.empty())
        session.setNotice(loaded.warnings.front());
    return juce::Result::ok();
}

juce::Array<juce::MidiDeviceInfo> Standalone::midiOutputs() const
{
    auto outputs = juce::MidiOutput::getAvailableDevices();
    outputs.removeIf([this](const juce::MidiDeviceInfo& port)
                     { return virtualInput != nullptr && port.identifier == virtualInput->getIdentifier(); });
    return outputs;
}

void Standalone::chooseMidiOutput(const juce::MidiDeviceInfo& port)
{
    chosenOutput = port;
    reconnectMidiOutput();
}

void Standalone::reconnectMidiOutput()
{
    // Some systems number their ports afresh at every plugging in, so the name counts for more than the identifier.
    juce::String id;
    if (chosenOutput.name.isNotEmpty())
        for (const auto& port : midiOutputs())
            if (port.name == chosenOutput.name && (id.isEmpty() || port.identifier == chosenOutput.identifier))
                id = port.identifier;
    if (id == std::exchange(openOutputId, id))
        return;

    ports.connect(MidiPorts::Outlet::chosen, {});
    if (id.isEmpty())
        return;
    if (auto send = sendTo(juce::MidiOutput::openDevice(id)))
    {
        ports.connect(MidiPorts::Outlet::chosen, std::move(send));
        instrument.session().live.introduce();
        busyOutputId.clear();
        return;
    }
    openOutputId.clear(); // so that the timer tries again
    if (std::exchange(busyOutputId, id) != id)
        instrument.session().setNotice("The MIDI port " + chosenOutput.name.toStdString() +
                                       " could not be opened. Another program may be using it.");
}

void Standalone::rejoinJack()
{
#if JUCE_LINUX
    auto* const device = deviceManager.getCurrentAudioDevice();
    if (device != nullptr && (device->isPlaying() || device->getTypeName() != jackTypeName))
        return;

    // Having no device may be the user's choice.
    if (const auto chosen = deviceManager.createStateXml();
        device == nullptr && chosen != nullptr &&
        (!chosen->compareAttribute("deviceType", jackTypeName) ||
         chosen->getStringAttribute("audioOutputDeviceName").isEmpty()))
        return;

    auto& jack = *deviceManager.getAvailableDeviceTypes().getFirst();
    jack.scanForDevices();
    if (jack.getDeviceNames().isEmpty())
        return;

    deviceManager.closeAudioDevice();
    deviceManager.setCurrentAudioDeviceType(jackTypeName, false);
    auto setup = deviceManager.getAudioDeviceSetup();
    setup.outputDeviceName = jack.getDeviceNames()[0];
    deviceManager.setAudioDeviceSetup(setup, false); // if this fails, the next look tries again
#endif
}

void Standalone::recoverFromEcho()
{
    if (!driver->takeEchoChange())
        return;

    // As at a locate, the lanes forget where the player's controllers seemed to stand, and send their own values.
    auto& session = instrument.session();
    session.live.introduce();
    if (!std::exchange(echoWasReported, hearsEcho()) && echoWasReported)
        session.setNotice("Swarmline's MIDI output is coming back to its input, and the echo is being ignored. "
                          "Switch off MIDI Thru on the synth, or disconnect that input.");
}

juce::String Standalone::describeDevice() const
{
    auto* const device = deviceManager.getCurrentAudioDevice();
    if (device == nullptr || !device->isPlaying())
        return {};
    const auto kilohertz =
        juce::String(device->getCurrentSampleRate() / 1000.0, 1).upToLastOccurrenceOf(".0", false, false);
    return device->getTypeName() + ", " + kilohertz + " kHz";
}

void Standalone::toggleRecording()
{
    auto& session = instrument.session();
    auto& recording = driver->recorder();
    if (recording.isRecording())
    {
        const auto report = recording.stop();
        session.setNotice(report.toStdString(), report.startsWith(PerformanceRecorder::wordsOfSuccess));
    }
    else if (const auto started = recording.start(recordingFolder, timeline.tempo, timeline.beatsPerBar);
             started.failed())
        session.setNotice(started.getErrorMessage().toStdString());
    else
        session.live.introduce(); // so that the file has a value for every lane, even one that is still
}

void Standalone::save()
{
    auto& session = instrument.session();
    savedRevision = session.revision();
    savedValues = session.bank.values();
    saveIfChanged(projectFile, session.saveState(), savedProject);
    saveSettings();
}

void Standalone::saveSettings()
{
    juce::XmlElement xml("Swarmline");
    xml.setAttribute("tempo", timeline.followsClock ? std::round(timeline.tempo) : timeline.tempo.load());
    xml.setAttribute("beatsPerBar", timeline.beatsPerBar);
    xml.setAttribute("followsMidiClock", timeline.followsClock ? 1 : 0);
    xml.setAttribute("sendsMidiClock", timeline.sendsClock ? 1 : 0);
    xml.setAttribute("midiOutputName", chosenOutput.name);
    xml.setAttribute("midiOutputId", chosenOutput.identifier);
    if (windowPosition)
    {
        xml.setAttribute("windowX", windowPosition->x);
        xml.setAttribute("windowY", windowPosition->y);
    }
    if (auto deviceState = deviceManager.createStateXml())
        xml.addChildElement(deviceState.release());
    saveIfChanged(settingsFile, xml.toString().toStdString(), savedSettings);
}

void Standalone::saveIfChanged(const char* fileName, const std::string& text, std::string& saved)
{
    if (text == saved)
        return;
    auto result = folder.createDirectory();
    if (result.wasOk())
        result = writeAtomically(folder.getChildFile(fileName), text);

    if (result.wasOk())
        saved = text;
    else if (!std::exchange(saveHasFailed, true))
        instrument.session().setNotice("The settings could not be saved in " + folder.getFullPathName().toStdString() +
                                       ". " + result.getErrorMessage().toStdString());
}

Driver::Audience Standalone::audience()
{
    if (ports.isConnected() || instrument.session().document.settings().osc.on)
        return Driver::Audience::instruments;
    return isWatched() ? Driver::Audience::screen : Driver::Audience::nobody;
}

void Standalone::tick()
{
    driver->setAudience(audience());
    recoverFromEcho();
    if (recorder().hasFailed())
        toggleRecording();
    if (++ticks % ticksPerRejoin == 0)
        rejoinJack();
    if (ticks % ticksPerSave != 0)
        return;
    reconnectMidiOutput();

    // Asking a hosted plugin for its state can be slow, so that waits for a change of ours.
    const auto& session = instrument.session();
    if (session.revision() != savedRevision || session.bank.values() != savedValues)
        save();
    else
        saveSettings();
}
} // namespace swarmline
