#include "Render/MidiFile.h"

#include "Io/AtomicFile.h"
#include "Midi/SoundingNotes.h"
#include "Patch/SceneEditing.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr int ticksPerBeat = 960;

/** A host gives only the length of a bar, so 3 beats is written as 3/4 although it may have been 6/8. */
juce::MidiMessage timeSignature(double beatsPerBar)
{
    constexpr int finest = 32;
    int denominator = 4;
    while (denominator < finest && std::fmod(beatsPerBar * denominator, 4.0) != 0.0)
        denominator *= 2;
    const int numerator = juce::roundToInt(beatsPerBar * denominator / 4.0);

    // JUCE's own event has a click on every MIDI clock, and 96 thirty-second notes to the quarter.
    constexpr int clocksInWholeNote = 96;
    constexpr int thirtySecondsInQuarter = 8;
    return {0xFF,
            0x58,
            4,
            numerator,
            std::countr_zero(static_cast<unsigned>(denominator)),
            clocksInWholeNote / denominator,
            thirtySecondsInQuarter};
}

/** Writes a file of one track as it is played, where JUCE's writer would hold it all in memory several times over. */
class TrackWriter final : public FileOutput
{
public:
    TrackWriter(juce::OutputStream& file, double ticksInASample, int mostMessages)
        : stream(file), ticksPerSample(ticksInASample), room(mostMessages)
    {
        constexpr int headerBytes = 6;
        pending << "MThd";
        pending.writeIntBigEndian(headerBytes);
        for (const int word : {0, 1, ticksPerBeat}) // the format, the number of tracks, and the division
            pending.writeShortBigEndian(static_cast<short>(word));
        pending << "MTrk";
        pending.writeIntBigEndian(0);
        trackStart = stream.getPosition() + pending.getPosition();
    }

    void add(const juce::MidiMessage& message, std::int64_t tick = 0)
    {
        addBytes({message.getRawData(), toSize(message.getRawDataSize())}, tick);
    }

    void end(const BlockEnd& result) override
    {
        for (const auto& event : result.midi)
        {
            addBytes({event.data(), toSize(event.size)},
                     std::llround(static_cast<double>(firstSample + event.sample) * ticksPerSample));
            sounding.follow(event);
        }
        firstSample += result.block.samples;
        room -= std::ssize(result.midi);
        hasFailed |= isFull();
        if (pending.getDataSize() >= chunkBytes)
            finish();
    }

    void finish() override
    {
        hasFailed |= !stream.write(pending.getData(), pending.getDataSize());
        pending.reset();
    }

    bool isFull() const noexcept { return room < 0; }

    /** Returns whether all of the file has been written. */
    bool close(std::int64_t lastTick)
    {
        sounding.letGo([&](const MidiEvent& event) { addBytes(event.bytes, lastTick); });
        add(juce::MidiMessage::endOfTrack(), lastTick);
        finish();
        const auto length = static_cast<int>(stream.getPosition() - trackStart);
        return !hasFailed && stream.setPosition(trackStart - 4) && stream.writeIntBigEndian(length);
    }

private:
    static constexpr std::size_t chunkBytes = 1 << 16;

    void addBytes(std::span<const std::uint8_t> message, std::int64_t tick)
    {
        const auto delay = std::max<std::int64_t>(tick - latestTick, 0);
        latestTick += delay;
        for (int shift = 21; shift > 0; shift -= 7)
            if (delay >> shift != 0)
                pending.writeByte(static_cast<char>(0x80 | (delay >> shift & 0x7F)));
        pending.writeByte(static_cast<char>(delay & 0x7F));

        const auto status = message.front();
        if (std::exchange(runningStatus, status) == status && status < 0xF0)
            message = message.subspan(1);
        pending.write(message.data(), message.size());
    }

    juce::OutputStream& stream;
    juce::MemoryOutputStream pending;
    SoundingNotes sounding;
    double ticksPerSample;
    std::ptrdiff_t room;
    std::int64_t trackStart = 0;
    std::int64_t firstSample = 0;
    std::int64_t latestTick = 0;
    std::uint8_t runningStatus = 0;
};

juce::MidiMessageSequence pressesOf(const std::bitset<128>& keys)
{
    juce::MidiMessageSequence presses;
    for (int pitch = 0; pitch < static_cast<int>(keys.size()); ++pitch)
        if (keys[toSize(pitch)])
            presses.addEvent(juce::MidiMessage::noteOn(1, pitch, 0.75F));
    return presses;
}

juce::Result writeClip(Patch patch, const MidiClip& clip, const Progress& progress, juce::OutputStream& stream)
{
    const double beats = clip.bars * clip.beatsPerBar;
    const double secondsPerBeat = 60.0 / clip.tempo;
    RenderJob job{beats * secondsPerBeat, {}, progress};
    job.bounce.tempo = clip.tempo;
    job.bounce.beatsPerBar = clip.beatsPerBar;
    job.bounce.startBeats = clip.startBeats;

    const auto presses = pressesOf(clip.chord);
    if (const auto notes = inScene(patch, chosenScene(patch)).values.toSettings().notes;
        notes.on && notes.keys != KeyRole::none)
    {
        editEveryScene(patch,
                       [](Patch& scene)
                       {
                           if (scene.values.toSettings().notes.keys != KeyRole::none)
                               scene.values.set(ParameterId::notesKeys, KeyRole::silentChord);
                       });
        job.notes = &presses;
    }

    Bounce bounce(patch, job.bounce);
    auto& track = bounce.path().add<TrackWriter>(stream, ticksPerBeat / (secondsPerBeat * job.bounce.sampleRate),
                                                 clip.mostMessages);
    constexpr int trackNameType = 3;
    track.add(juce::MidiMessage::textMetaEvent(trackNameType, juce::String(clip.name)));
    track.add(juce::MidiMessage::tempoMetaEvent(juce::roundToInt(secondsPerBeat * 1.0e6)));
    track.add(timeSignature(clip.beatsPerBar));

    auto result = render(bounce, job, track);
    if (track.isFull())
        return juce::Result::fail("it would hold over " + juce::String(clip.mostMessages) +
                                  " MIDI messages; make it shorter, or lower the MIDI Budget");
    if (result.wasOk() && !track.close(std::llround(beats * ticksPerBeat)))
        return juce::Result::fail("a write failed");
    return result;
}
} // namespace

juce::Result writeMidiFile(const Patch& patch, const MidiClip& clip, const juce::File& file, const Progress& progress)
{
    return writeAtomically(file, [&](juce::OutputStream& stream) { return writeClip(patch, clip, progress, stream); });
}
} // namespace swarmline
