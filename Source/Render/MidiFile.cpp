#include "Render/MidiFile.h"

#include "Io/AtomicFile.h"
#include "Midi/SoundingNotes.h"
#include "Patch/SceneEditing.h"
#include "Render/MidiBytes.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
using smf::ticksPerBeat;

class TrackWriter final : public FileOutput
{
public:
    TrackWriter(juce::OutputStream& file, double ticksInASample, int mostMessages)
        : stream(file), ticksPerSample(ticksInASample), room(mostMessages)
    {
        smf::writeHeader(pending);
    }

    void add(const juce::MidiMessage& message, std::int64_t tick = 0) { addBytes(smf::bytesOf(message), tick); }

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
        return !hasFailed && smf::writeTrackLength(stream, stream.getPosition() - smf::trackStart);
    }

private:
    static constexpr std::size_t chunkBytes = 1 << 16;

    void addBytes(std::span<const std::uint8_t> message, std::int64_t tick)
    {
        const auto delay = std::max<std::int64_t>(tick - latestTick, 0);
        latestTick += delay;
        const auto status = message.front();
        if (std::exchange(runningStatus, status) == status && status < 0xF0)
            message = message.subspan(1);
        smf::writeEvent(pending, delay, message);
    }

    juce::OutputStream& stream;
    juce::MemoryOutputStream pending;
    SoundingNotes sounding;
    double ticksPerSample;
    std::ptrdiff_t room;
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

    job.notes = clip.played;
    const auto presses = pressesOf(clip.chord);
    if (const auto notes = inScene(patch, chosenScene(patch)).values.toSettings().notes;
        clip.played == nullptr && notes.on && notes.keys != KeyRole::none)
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
    track.add(smf::timeSignature(clip.beatsPerBar));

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
