#include "App/JackDevice.h"

#include "App/MidiLink.h"
#include "App/PortListener.h"
#include "Core/Index.h"
#include "Lanes/LaneSettings.h"

#include <jack/jack.h>
#include <jack/midiport.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

namespace swarmline
{
namespace
{
constexpr auto deviceName = "JACK server";
constexpr int mainChannels = 2;
constexpr int outputCount = mainChannels + cvOutputCount;
constexpr int pollMilliseconds = 100;

class JackLibrary
{
    juce::DynamicLibrary library{"libjack.so.0"};
    bool complete = true;

    template <typename Function>
    Function find(const char* name)
    {
        void* const address = library.getFunction(name);
        complete = complete && address != nullptr;
        return reinterpret_cast<Function>(address);
    }

public:
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member
#define SWARMLINE_JACK_FUNCTION(member, name) const decltype(&(name)) member = find<decltype(&(name))>(#name)
    SWARMLINE_JACK_FUNCTION(openClient, jack_client_open);
    SWARMLINE_JACK_FUNCTION(closeClient, jack_client_close);
    SWARMLINE_JACK_FUNCTION(activate, jack_activate);
    SWARMLINE_JACK_FUNCTION(onProcess, jack_set_process_callback);
    SWARMLINE_JACK_FUNCTION(onShutdown, jack_on_shutdown);
    SWARMLINE_JACK_FUNCTION(onError, jack_set_error_function);
    SWARMLINE_JACK_FUNCTION(sampleRate, jack_get_sample_rate);
    SWARMLINE_JACK_FUNCTION(bufferSize, jack_get_buffer_size);
    SWARMLINE_JACK_FUNCTION(registerPort, jack_port_register);
    SWARMLINE_JACK_FUNCTION(portName, jack_port_name);
    SWARMLINE_JACK_FUNCTION(portBuffer, jack_port_get_buffer);
    SWARMLINE_JACK_FUNCTION(findPorts, jack_get_ports);
    SWARMLINE_JACK_FUNCTION(freeList, jack_free);
    SWARMLINE_JACK_FUNCTION(connect, jack_connect);
    SWARMLINE_JACK_FUNCTION(countMidi, jack_midi_get_event_count);
    SWARMLINE_JACK_FUNCTION(getMidi, jack_midi_event_get);
    SWARMLINE_JACK_FUNCTION(clearMidi, jack_midi_clear_buffer);
    SWARMLINE_JACK_FUNCTION(writeMidi, jack_midi_event_write);
#undef SWARMLINE_JACK_FUNCTION

    /** Null if there is no library or no server. */
    jack_client_t* join(const char* clientName) const
    {
        if (!complete)
            return nullptr;
        onError([](const char*) {}); // having no server is not an error, but libjack prints five lines about it
        return openClient(clientName, JackNoStartServer, nullptr);
    }
};

/** Never unloaded: libjack's threads can outlive its last client. */
const JackLibrary& jack()
{
    static const auto* const library = new JackLibrary();
    return *library;
}

class JackDevice final : public juce::AudioIODevice, public MidiLink, private juce::Timer
{
public:
    /** Those that have joined a server. For the message thread. */
    static inline int joined = 0;

    JackDevice() : AudioIODevice(deviceName, jackTypeName) { join(); }
    ~JackDevice() override { close(); }

    juce::StringArray getOutputChannelNames() override
    {
        juce::StringArray names;
        for (int channel = 1; channel <= outputCount; ++channel)
            names.add(channel <= mainChannels ? "out_" + juce::String(channel)
                                              : "cv_" + juce::String(channel - mainChannels));
        return names;
    }

    juce::String open(const juce::BigInteger& /*inputs*/, const juce::BigInteger& /*outputs*/, double /*sampleRate*/,
                      int /*blockSamples*/) override
    {
        if (opened)
            close();
        if (client == nullptr && !join())
            return "The JACK server is not running.";

        const auto addPort = [this](const juce::String& portName, const char* type, JackPortFlags direction)
        { return jack().registerPort(client, portName.toRawUTF8(), type, direction, 0); };
        const auto names = getOutputChannelNames();
        for (int channel = 0; channel < outputCount; ++channel)
            outputs[toSize(channel)] = addPort(names[channel], JACK_DEFAULT_AUDIO_TYPE, JackPortIsOutput);
        midiIn = addPort("midi_in", JACK_DEFAULT_MIDI_TYPE, JackPortIsInput);
        midiOut = addPort("midi_out", JACK_DEFAULT_MIDI_TYPE, JackPortIsOutput);

        jack().onProcess(
            client, [](jack_nframes_t frames, void* self) { return static_cast<JackDevice*>(self)->process(frames); },
            this);

        opened = midiIn != nullptr && midiOut != nullptr && std::ranges::count(outputs, nullptr) == 0 &&
                 jack().activate(client) == 0;
        if (!opened)
            return "The JACK server would not take Swarmline's ports.";
        connectToSpeakers();
        return {};
    }

    void close() override
    {
        stop();
        stopTimer();
        if (client != nullptr)
        {
            jack().closeClient(std::exchange(client, nullptr));
            --joined;
        }
        opened = false;
    }

    void start(juce::AudioIODeviceCallback* newCallback) override
    {
        stop();
        if (!opened || newCallback == nullptr)
            return;
        newCallback->audioDeviceAboutToStart(this);
        callback = newCallback;
    }

    void stop() override
    {
        auto* const stopped = callback.exchange(nullptr);
        while (processing)
            juce::Thread::sleep(1);
        if (stopped == nullptr)
            return;
        letGo();
        stopped->audioDeviceStopped();
    }

    void readMidi(juce::MidiBuffer& played, int samples, double /*sampleRate*/) noexcept override
    {
        void* const buffer = jack().portBuffer(midiIn, static_cast<jack_nframes_t>(samples));
        jack_midi_event_t event{};
        for (std::uint32_t index = 0, count = jack().countMidi(buffer); index < count; ++index)
            if (jack().getMidi(&event, buffer, index) == 0 && event.size > 0 && fits(played, event.size))
                played.addEvent(event.buffer, static_cast<int>(event.size), static_cast<int>(event.time));
    }

    void writeMidi(const juce::MidiBuffer& sent, int samples, double /*sampleRate*/) noexcept override
    {
        void* const buffer = jack().portBuffer(midiOut, static_cast<jack_nframes_t>(samples));
        for (const auto event : sent)
        {
            listener.follow(MidiEvent::of({event.data, toSize(event.numBytes)}));
            jack().writeMidi(buffer, static_cast<jack_nframes_t>(event.samplePosition), event.data,
                             toSize(event.numBytes));
        }
    }

    // The server decides all of these.
    juce::StringArray getInputChannelNames() override { return {}; }
    juce::Array<double> getAvailableSampleRates() override { return {getCurrentSampleRate()}; }
    juce::Array<int> getAvailableBufferSizes() override { return {blockSize}; }
    int getDefaultBufferSize() override { return blockSize; }
    int getCurrentBufferSizeSamples() override { return blockSize; }
    double getCurrentSampleRate() override { return rate; }
    int getCurrentBitDepth() override { return 32; }
    int getOutputLatencyInSamples() override { return blockSize; }
    int getInputLatencyInSamples() override { return 0; }
    juce::BigInteger getActiveOutputChannels() const override { return (1 << outputCount) - 1; }
    juce::BigInteger getActiveInputChannels() const override { return {}; }

    bool isOpen() override { return opened; }
    bool isPlaying() override { return callback != nullptr; }
    juce::String getLastError() override { return {}; }

private:
    bool join()
    {
        client = jack().join("Swarmline");
        if (client == nullptr)
            return false;
        ++joined;
        rate = jack().sampleRate(client);
        blockSize = static_cast<int>(jack().bufferSize(client));

        // JACK allows this callback no more than a signal handler may do.
        serverHasGone = false;
        jack().onShutdown(client, [](void* self) { static_cast<JackDevice*>(self)->serverHasGone = true; }, this);
        startTimer(pollMilliseconds);
        return true;
    }

    /** One cycle ends the notes, and the next shows that it was read. A server that has gone runs neither. */
    void letGo()
    {
        constexpr int longestWaitMilliseconds = 500;
        cyclesToLetGo = 2;
        for (int waited = 0; cyclesToLetGo > 0 && !serverHasGone && waited < longestWaitMilliseconds; ++waited)
            juce::Thread::sleep(1);
    }

    /** CV is never connected: it would harm a loudspeaker. */
    void connectToSpeakers()
    {
        const char** const speakers =
            jack().findPorts(client, nullptr, JACK_DEFAULT_AUDIO_TYPE, JackPortIsPhysical | JackPortIsInput);
        if (speakers == nullptr)
            return;
        for (std::size_t channel = 0; channel < mainChannels && speakers[channel] != nullptr; ++channel)
            jack().connect(client, jack().portName(outputs[channel]), speakers[channel]);
        jack().freeList(static_cast<void*>(speakers));
    }

    int process(jack_nframes_t frames) noexcept
    {
        std::array<float*, outputCount> buffers{};
        for (std::size_t channel = 0; channel < buffers.size(); ++channel)
        {
            buffers[channel] = static_cast<float*>(jack().portBuffer(outputs[channel], frames));
            std::fill_n(buffers[channel], frames, 0.0F);
        }
        void* const midi = jack().portBuffer(midiOut, frames);
        jack().clearMidi(midi);
        if (cyclesToLetGo > 0)
        {
            listener.letGo([&](const MidiEvent& event)
                           { jack().writeMidi(midi, 0, event.data(), toSize(event.size)); });
            --cyclesToLetGo;
        }

        processing = true;
        if (auto* const current = callback.load())
            current->audioDeviceIOCallbackWithContext(nullptr, 0, buffers.data(), outputCount, static_cast<int>(frames),
                                                      {});
        processing = false;
        return 0;
    }

    void timerCallback() override
    {
        if (serverHasGone)
        {
            close();
            return;
        }
        blockSize = static_cast<int>(jack().bufferSize(client));
        if (const auto serversRate = jack().sampleRate(client); serversRate != rate)
        {
            rate = serversRate;
            start(callback);
        }
    }

    jack_client_t* client = nullptr;
    std::array<jack_port_t*, outputCount> outputs{};
    jack_port_t* midiIn = nullptr;
    jack_port_t* midiOut = nullptr;
    jack_nframes_t rate = 48000;
    int blockSize = 512;
    bool opened = false;
    std::atomic<juce::AudioIODeviceCallback*> callback{nullptr};
    std::atomic<bool> serverHasGone{false};
    std::atomic<bool> processing{false};
    std::atomic<int> cyclesToLetGo{0};
    PortListener listener;
};

class JackDeviceType final : public juce::AudioIODeviceType
{
public:
    JackDeviceType() : AudioIODeviceType(jackTypeName) {}

    void scanForDevices() override
    {
        names.clear();

        // If its server has just gone, libjack would free a device's client as it opened another.
        if (JackDevice::joined > 0)
            names.add(deviceName);
        else if (auto* const client = jack().join("Swarmline probe"))
        {
            names.add(deviceName);
            jack().closeClient(client);
        }
    }

    juce::StringArray getDeviceNames(bool inputs) const override { return inputs ? juce::StringArray() : names; }
    int getDefaultDeviceIndex(bool /*forInput*/) const override { return 0; }
    bool hasSeparateInputsAndOutputs() const override { return true; }

    int getIndexOfDevice(juce::AudioIODevice* device, bool asInput) const override
    {
        return !asInput && device != nullptr ? names.indexOf(device->getName()) : -1;
    }

    juce::AudioIODevice* createDevice(const juce::String& outputName, const juce::String& /*inputName*/) override
    {
        return names.contains(outputName) ? new JackDevice() : nullptr;
    }

private:
    juce::StringArray names;
};
} // namespace

std::unique_ptr<juce::AudioIODeviceType> makeJackDeviceType()
{
    return std::make_unique<JackDeviceType>();
}
} // namespace swarmline
