#include "App/RecordingFiles.h"

#include "Io/JuceVersion.h"
#include "Render/MidiBytes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
using smf::writeEvent;

constexpr std::array<std::uint8_t, 3> endOfTrack{0xFF, 0x2F, 0};

juce::File unusedName(const juce::File& folder)
{
    const auto date = "Swarmline " + juce::Time::getCurrentTime().formatted("%Y-%m-%d %H-%M-%S");
    auto file = folder.getChildFile(date + ".wav");
    for (int number = 2; file.exists() || file.withFileExtension("mid").exists(); ++number)
        file = folder.getChildFile(date + " (" + juce::String(number) + ").wav");
    return file;
}
} // namespace

RecordingFiles::RecordingFiles(const juce::File& folder, double tempo, int beatsPerBar)
    : firstSoundFile(unusedName(folder)), ticksPerSecond(smf::ticksPerBeat * 1.0e6 / std::round(60.0e6 / tempo))
{
    if (const auto made = folder.createDirectory(); made.failed())
    {
        failure = "The folder " + folder.getFullPathName() + " cannot be made: " + made.getErrorMessage();
        return;
    }
    midiStream = create(firstSoundFile.withFileExtension("mid"));
    if (midiStream == nullptr)
        return;

    check(smf::writeHeader(*midiStream), *midiStream);
    const auto tempoEvent = juce::MidiMessage::tempoMetaEvent(static_cast<int>(std::round(60.0e6 / tempo)));
    addToTrack(smf::bytesOf(tempoEvent), 0.0);
    addToTrack(smf::bytesOf(smf::timeSignature(beatsPerBar)), 0.0);
    flush();
}

std::unique_ptr<juce::FileOutputStream> RecordingFiles::create(const juce::File& file)
{
    // With no buffer to speak of, the write that a full disk refuses is the one that fails.
    auto stream = std::make_unique<juce::FileOutputStream>(file, 0);
    check(stream->openedOk(), *stream);
    return stream->openedOk() ? std::move(stream) : nullptr;
}

void RecordingFiles::check(bool succeeded, const juce::FileOutputStream& stream)
{
    const auto& status = stream.getStatus();
    if (failure.isEmpty() && (!succeeded || status.failed()))
        failure = stream.getFile().getFullPathName() +
                  " cannot be written: " + (status.failed() ? status.getErrorMessage() : "the disk is full");
}

void RecordingFiles::startSoundFile(double sampleRate)
{
    sound.reset();
    const auto part = firstSoundFile.getFileNameWithoutExtension() + " part " + juce::String(soundFiles + 1) + ".wav";
    auto stream = create(soundFiles == 0 ? firstSoundFile : firstSoundFile.getSiblingFile(part));
    if (stream == nullptr)
        return;

    ++soundFiles;
    soundStream = stream.get();
    juce::WavAudioFormat format;
    sound = makeFloatWriter(format, std::move(stream), sampleRate, 2);
    if (sound == nullptr)
        failure = "WAV does not allow this sample rate";
}

void RecordingFiles::addSound(const float* left, const float* right, int samples, double sampleRate)
{
    if (failure.isEmpty() && (sound == nullptr || sound->getSampleRate() != sampleRate))
        startSoundFile(sampleRate);
    if (failure.isNotEmpty())
        return;
    check(sound->writeFromFloatArrays(std::array{left, right}.data(), 2, samples), *soundStream);
    soundSeconds += samples / sampleRate;
}

void RecordingFiles::addMidi(const MidiEvent& event, double seconds)
{
    if (failure.isNotEmpty())
        return;

    // Programs that edit MIDI files take no notice of All Notes Off, so each note gets an end of its own.
    if (event.endsAllNotes())
    {
        SoundingNotes{sounding}.letGo(
            [&](const MidiEvent& end)
            {
                if (end.isNoteOff() && end.channel() == event.channel())
                    addToTrack(end.bytes, seconds);
            });
    }
    sounding.follow(event);
    addToTrack({event.data(), toSize(event.size)}, seconds);
}

void RecordingFiles::addToTrack(std::span<const std::uint8_t> message, double seconds)
{
    const auto tick = std::max<juce::int64>(std::llround(seconds * ticksPerSecond), latestTick);
    writeEvent(unwritten, tick - latestTick, message);
    latestTick = tick;
}

void RecordingFiles::flush()
{
    if (sound != nullptr)
        check(sound->flush(), *soundStream);
    if (midiStream == nullptr)
        return;

    // The track gets an ending for now, with every note let go, which the next flush writes over.
    const auto newBytes = static_cast<juce::int64>(unwritten.getDataSize());
    auto ticksLeft = std::llround(soundSeconds * ticksPerSecond) - latestTick;
    SoundingNotes{sounding}.letGo([&](const MidiEvent& end)
                                  { writeEvent(unwritten, std::exchange(ticksLeft, 0), end.bytes); });
    writeEvent(unwritten, ticksLeft, endOfTrack);

    auto& stream = *midiStream;
    const auto length = trackBytes + static_cast<juce::int64>(unwritten.getDataSize());
    const bool written = stream.setPosition(smf::trackStart + trackBytes) &&
                         stream.write(unwritten.getData(), unwritten.getDataSize()) && stream.truncate().wasOk() &&
                         smf::writeTrackLength(stream, length) && stream.setPosition(smf::trackStart);
    check(written, stream);
    if (!written)
        midiStream.reset();
    trackBytes += newBytes;
    unwritten.reset();
}
} // namespace swarmline
