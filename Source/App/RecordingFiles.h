// The WAV and MIDI files of a recording, written as it goes.
#pragma once

#include "Midi/SoundingNotes.h"

#include <juce_audio_formats/juce_audio_formats.h>

#include <memory>
#include <span>

namespace swarmline
{
/** After each flush() the files are whole, so a crash loses only what came since. One thread at a time may use it. */
class RecordingFiles
{
public:
    /** Named after the present time. The MIDI file has this one tempo, which keeps it in step with the sound. */
    RecordingFiles(const juce::File& folder, double tempo, int beatsPerBar);

    /** A WAV file has one rate, so another rate begins another file. */
    void addSound(const float* left, const float* right, int samples, double sampleRate);

    /** A channel message, in order of time. */
    void addMidi(const MidiEvent& event, double seconds);

    /** The MIDI file then ends with the sound, with every note let go. More may still be added. */
    void flush();

    /** The first failure, after which nothing more is added. Empty if there has been none. */
    const juce::String& error() const noexcept { return failure; }

    /** The first WAV file. The others, and the MIDI file, are beside it. */
    const juce::File& soundFile() const noexcept { return firstSoundFile; }
    int soundFileCount() const noexcept { return soundFiles; }

private:
    std::unique_ptr<juce::FileOutputStream> create(const juce::File& file);
    void startSoundFile(double sampleRate);
    void addToTrack(std::span<const std::uint8_t> message, double seconds);
    void check(bool succeeded, const juce::FileOutputStream& stream);

    juce::String failure;
    juce::File firstSoundFile;
    int soundFiles = 0;
    std::unique_ptr<juce::AudioFormatWriter> sound;
    const juce::FileOutputStream* soundStream = nullptr; ///< The writer's.
    double soundSeconds = 0.0;

    std::unique_ptr<juce::FileOutputStream> midiStream;
    juce::MemoryOutputStream unwritten;
    juce::int64 trackBytes = 0; ///< Written so far, without the end of the track.
    double ticksPerSecond;
    juce::int64 latestTick = 0;
    SoundingNotes sounding;
};
} // namespace swarmline
