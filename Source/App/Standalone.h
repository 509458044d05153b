// The app without its window: the instrument, its transport, its devices, and what it remembers between runs.
#pragma once

#include "App/AppPlayhead.h"
#include "App/Driver.h"
#include "App/MidiPorts.h"
#include "Plugin/Processor.h"
#include "Session/Heartbeat.h"

#include <juce_audio_devices/juce_audio_devices.h>

#include <memory>
#include <optional>

namespace swarmline
{
/** For the message thread. Whatever goes wrong is left as the session's notice. */
class Standalone final
{
public:
    /** The name of the virtual MIDI ports. */
    static constexpr auto portName = "Swarmline";

    static juce::File defaultFolder();
    static juce::File defaultRecordingFolder();

    /** Picks up from what is in the folder, and saves there every few seconds and when it is destroyed. */
    explicit Standalone(juce::File folderToUse, juce::File folderForRecordings = defaultRecordingFolder());
    ~Standalone();

    Processor& processor() noexcept { return instrument; }
    AppPlayhead& transport() noexcept { return timeline; }
    juce::AudioDeviceManager& devices() noexcept { return deviceManager; }

    /** A file that cannot be loaded changes nothing. */
    juce::Result openPreset(const juce::File& file);

    /** Where the window was left. It is saved with the settings. */
    std::optional<juce::Point<int>> windowPosition;

    /** Those that can be chosen: all but our own. */
    juce::Array<juce::MidiDeviceInfo> midiOutputs() const;

    /** The choice is kept while the port is unplugged, and taken up when it comes back. Empty for none. */
    void chooseMidiOutput(const juce::MidiDeviceInfo& port);
    const juce::MidiDeviceInfo& chosenMidiOutput() const noexcept { return chosenOutput; }
    bool hasVirtualPorts() const noexcept { return virtualInput != nullptr; }

    /** "JACK, 48 kHz", or empty while the app runs on its own clock. */
    juce::String describeDevice() const;

    /** Whether something sends the MIDI output back to an input. */
    bool hearsEcho() const noexcept { return driver->hearsEcho(); }

    /** Starts a recording, or ends it and says where it is. Quitting ends it too. */
    void toggleRecording();
    const PerformanceRecorder& recorder() noexcept { return driver->recorder(); }

    void save();

    /** Whether a window is showing motion, which needs the app's own clock to keep up with it. */
    std::function<bool()> isWatched = [] { return false; };

private:
    /** Offers our JACK device first, in place of JUCE's. */
    class DeviceManager final : public juce::AudioDeviceManager
    {
        void createAudioDeviceTypes(juce::OwnedArray<juce::AudioIODeviceType>& types) override;
    };

    void restoreProject();
    void restoreSettings();
    void openVirtualPorts();
    void reconnectMidiOutput();
    void rejoinJack();
    void recoverFromEcho();
    void saveSettings();
    void saveIfChanged(const char* fileName, const std::string& text, std::string& saved);
    Driver::Audience audience();
    void tick();

    const juce::File folder;
    const juce::File recordingFolder;
    Processor instrument{Variant::instrument};
    AppPlayhead timeline;
    MidiPorts ports;
    std::optional<Driver> driver;
    DeviceManager deviceManager;
    std::unique_ptr<juce::MidiInput> virtualInput;

    juce::MidiDeviceInfo chosenOutput;
    juce::String openOutputId;
    juce::String busyOutputId; ///< The user has been told that it would not open.

    std::string savedProject;
    std::string savedSettings;
    std::uint64_t savedRevision = 0;
    ParameterValues savedValues;
    bool saveHasFailed = false;
    bool echoWasReported = false;
    std::uint64_t ticks = 0;
    std::optional<Heartbeat> heartbeat;
};
} // namespace swarmline
