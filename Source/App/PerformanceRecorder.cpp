#include "App/PerformanceRecorder.h"

#include "Midi/MidiMessages.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
juce::Result PerformanceRecorder::start(const juce::File& folder, double tempo, int beatsPerBar)
{
    stop();
    if (const auto error = files.emplace(folder, tempo, beatsPerBar).error(); error.isNotEmpty())
    {
        files.reset();
        return juce::Result::fail("Recording cannot start. " + error.trimCharactersAtEnd(".") + ".");
    }
    if (queues == nullptr)
        queues = std::make_unique<Queues>();

    recordedSeconds = writtenSeconds = writtenRate = 0.0;
    soundWasLost = midiWasLost = false;
    wanted = ++recordings;
    startThread();
    return juce::Result::ok();
}

juce::String PerformanceRecorder::stop()
{
    if (!files)
        return {};

    wanted = 0;
    stopThread(-1);
    drain();
    if (soundWasLost)
        padTo(recordedSeconds);
    files->flush();

    const auto report = describeFiles();
    files.reset();
    failed = false;
    return report;
}

juce::String PerformanceRecorder::describeFiles() const
{
    juce::String report;
    if (files->error().isNotEmpty())
        report << "Recording stopped early. " << files->error().trimCharactersAtEnd(".") << ". ";
    if (soundWasLost)
        report << "The disk could not keep up, so some sound is replaced by silence. ";
    if (midiWasLost)
        report << "The disk could not keep up, so some MIDI is missing. ";

    if (files->soundFileCount() == 0)
        return report + "No sound was recorded.";
    report << wordsOfSuccess << files->soundFile().getFullPathName() << ", with the MIDI beside it.";
    if (files->soundFileCount() > 1)
        report << " The sample rate changed, so the sound is in " << files->soundFileCount() << " parts.";
    return report;
}

bool PerformanceRecorder::beginBlock() noexcept
{
    if (const auto recording = wanted.load(); recording == std::exchange(capturing, recording))
        return false;
    capturedSeconds = 0.0;
    queued = {};
    isMidiBehind = true;
    return capturing != 0;
}

void PerformanceRecorder::capture(const juce::AudioBuffer<float>& audio, const juce::MidiBuffer& sent,
                                  double sampleRate) noexcept
{

    // At the start, or after a loss, the file's notes are made those that are sounding.
    if (capturing != 0 && std::exchange(isMidiBehind, false))
    {
        const auto captureNow = [this](const MidiEvent& event) { captureMidi(event, capturedSeconds); };
        SoundingNotes{queued}.letGo(captureNow);
        sounding.strike(captureNow);
    }

    for (const auto message : sent)
    {
        const auto event = MidiEvent::of({message.data, toSize(message.numBytes)});
        if (event.status() < midi::noteOff || event.status() >= midi::systemMessage)
            continue;
        sounding.follow(event);
        if (capturing != 0)
            captureMidi(event, capturedSeconds + message.samplePosition / sampleRate);
    }

    if (capturing != 0)
        captureSound(audio, sampleRate);
}

void PerformanceRecorder::captureMidi(const MidiEvent& event, double seconds) noexcept
{
    if (queues->midi.push({capturing, seconds, event}))
        queued.follow(event);
    else
        midiWasLost = isMidiBehind = true;
}

void PerformanceRecorder::captureSound(const juce::AudioBuffer<float>& audio, double sampleRate) noexcept
{
    for (int first = 0; first < audio.getNumSamples(); first += chunkSamples)
    {
        Chunk chunk{capturing, std::min(chunkSamples, audio.getNumSamples() - first), sampleRate, capturedSeconds};
        std::copy_n(audio.getReadPointer(0, first), chunk.samples, chunk.left.begin());
        std::copy_n(audio.getReadPointer(1, first), chunk.samples, chunk.right.begin());
        if (!queues->sound.push(chunk))
            soundWasLost = true;
        capturedSeconds += chunk.samples / sampleRate;
    }
    recordedSeconds = capturedSeconds;
}

void PerformanceRecorder::run()
{
    // Waking a thread is not safe on the audio thread, so the queues are polled.
    constexpr int pollMilliseconds = 20;
    constexpr int pollsPerFlush = 50;
    for (int polls = 1; !threadShouldExit(); ++polls)
    {
        wait(pollMilliseconds);
        drain();
        if (polls % pollsPerFlush == 0)
            files->flush();
        failed = files->error().isNotEmpty();
    }
}

void PerformanceRecorder::drain()
{
    for (Chunk chunk; queues->sound.pop(chunk);)
    {
        if (chunk.recording != recordings)
            continue;
        if (writtenRate == 0.0)
            writtenRate = chunk.sampleRate;
        padTo(chunk.seconds);
        files->addSound(chunk.left.data(), chunk.right.data(), chunk.samples, chunk.sampleRate);
        writtenSeconds = chunk.seconds + chunk.samples / chunk.sampleRate;
        writtenRate = chunk.sampleRate;
    }
    for (TimedEvent timed; queues->midi.pop(timed);)
        if (timed.recording == recordings)
            files->addMidi(timed.event, timed.seconds);
}

/** Silence stands in for the lead-in and for what was lost, so that the sound stays in step with the MIDI. */
void PerformanceRecorder::padTo(double seconds)
{
    static constexpr std::array<float, 1024> silence{};
    for (auto missing = std::llround((seconds - writtenSeconds) * writtenRate); missing > 0;
         missing -= std::ssize(silence))
        files->addSound(silence.data(), silence.data(), static_cast<int>(std::min<long long>(missing, silence.size())),
                        writtenRate);
}
} // namespace swarmline
