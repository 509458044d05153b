// Records the app's sound, and the MIDI that it sends, to a pair of files.
#pragma once

#include "App/RecordingFiles.h"
#include "Core/Fifo.h"

#include <array>
#include <atomic>
#include <optional>

namespace swarmline
{
/** The audio thread fills two queues, and a thread of its own empties them to the disk. Calls not marked otherwise are
 * for the message thread. */
class PerformanceRecorder final : private juce::Thread
{
public:
    PerformanceRecorder() : Thread("Swarmline recorder") {}
    ~PerformanceRecorder() override { stop(); }

    /** The notes that are sounding begin the MIDI file. */
    juce::Result start(const juce::File& folder, double tempo, int beatsPerBar);

    /** What stop() starts with if nothing went wrong. */
    static constexpr auto wordsOfSuccess = "Recorded to ";

    /** Tells the user where the files are, and what went wrong. Empty if it was not recording. */
    juce::String stop();

    bool isRecording() const noexcept { return files.has_value(); }

    /** Nothing more can be written, so it should be stopped. */
    bool hasFailed() const noexcept { return failed; }
    double seconds() const noexcept { return recordedSeconds; }

    /** Audio thread, before every block. Returns whether a recording begins with it. */
    bool beginBlock() noexcept;

    /** Audio thread, as a recording begins: the files start with so much silence, back to the bar line. */
    void leadIn(double seconds) noexcept { capturedSeconds = seconds; }

    /** Audio thread, for every block, whether recording or not. Takes the first two channels. It never allocates, locks
        or waits: what the queues have no room for is recorded as silence, and reported. */
    void capture(const juce::AudioBuffer<float>& audio, const juce::MidiBuffer& sent, double sampleRate) noexcept;

private:
    static constexpr int chunkSamples = 64;

    // A block may be on its way as a recording stops, so everything says which recording it belongs to.
    struct Chunk
    {
        std::uint32_t recording = 0;
        int samples = 0;
        double sampleRate = 0.0;
        double seconds = 0.0;
        std::array<float, chunkSamples> left{};
        std::array<float, chunkSamples> right{};
    };

    struct TimedEvent
    {
        std::uint32_t recording = 0;
        double seconds = 0.0;
        MidiEvent event;
    };

    struct Queues
    {
        Fifo<Chunk, 8192> sound; ///< Eleven seconds at 48 kHz.
        Fifo<TimedEvent, 32768> midi;
    };

    void captureMidi(const MidiEvent& event, double seconds) noexcept;
    void captureSound(const juce::AudioBuffer<float>& audio, double sampleRate) noexcept;
    void run() override;
    void drain();
    void padTo(double seconds);
    juce::String describeFiles() const;

    std::unique_ptr<Queues> queues;       ///< Made for the first recording.
    std::atomic<std::uint32_t> wanted{0}; ///< The recording that is running, or 0.
    std::uint32_t recordings = 0;
    std::atomic<double> recordedSeconds{0.0};
    std::atomic<bool> soundWasLost{false};
    std::atomic<bool> midiWasLost{false};
    std::atomic<bool> failed{false};

    // The audio thread's.
    std::uint32_t capturing = 0;
    double capturedSeconds = 0.0;
    SoundingNotes sounding;
    SoundingNotes queued; ///< What the file has sounding, which differs only after a loss.
    bool isMidiBehind = false;

    // The writing thread's, while it runs.
    std::optional<RecordingFiles> files;
    double writtenSeconds = 0.0;
    double writtenRate = 0.0;
};
} // namespace swarmline
