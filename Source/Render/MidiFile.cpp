#include "Render/MidiFile.h"

#include "Io/AtomicFile.h"

#include <juce_audio_basics/juce_audio_basics.h>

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
    return juce::MidiMessage::timeSignatureMetaEvent(juce::roundToInt(beatsPerBar * denominator / 4.0), denominator);
}

class TrackRecorder final : public FileOutput
{
public:
    TrackRecorder(juce::MidiMessageSequence& sequence, double ticksInASample, int mostMessages)
        : track(sequence), ticksPerSample(ticksInASample), room(mostMessages)
    {
    }

    void end(const BlockEnd& result) override
    {
        for (const auto& event : result.midi)
            track.addEvent({event.data(), event.size,
                            std::round(static_cast<double>(firstSample + event.sample) * ticksPerSample)});
        firstSample += result.block.samples;
        room -= std::ssize(result.midi);
        hasFailed = room < 0;
    }

private:
    juce::MidiMessageSequence& track;
    double ticksPerSample;
    std::ptrdiff_t room;
    std::int64_t firstSample = 0;
};

juce::Result writeClip(const Patch& patch, const MidiClip& clip, const Progress& progress, juce::OutputStream& stream)
{
    const double beats = clip.bars * clip.beatsPerBar;
    const double secondsPerBeat = 60.0 / clip.tempo;
    RenderJob job{beats * secondsPerBeat, {}, progress};
    job.bounce.tempo = clip.tempo;
    job.bounce.beatsPerBar = clip.beatsPerBar;
    job.bounce.startBeats = clip.startBeats;

    constexpr int trackNameType = 3;
    juce::MidiMessageSequence track;
    track.addEvent(juce::MidiMessage::textMetaEvent(trackNameType, juce::String(clip.name)));
    track.addEvent(juce::MidiMessage::tempoMetaEvent(juce::roundToInt(secondsPerBeat * 1.0e6)));
    track.addEvent(timeSignature(clip.beatsPerBar));

    Bounce bounce(patch, job.bounce);
    auto& recorder = bounce.path().add<TrackRecorder>(track, ticksPerBeat / (secondsPerBeat * job.bounce.sampleRate),
                                                      clip.mostMessages);
    auto result = render(bounce, job, recorder);
    if (recorder.hasFailed)
        return juce::Result::fail("it would hold over " + juce::String(clip.mostMessages) +
                                  " MIDI messages; make it shorter, or lower the MIDI Budget");
    if (result.failed())
        return result;
    track.addEvent(juce::MidiMessage::endOfTrack(), std::round(beats * ticksPerBeat));

    juce::MidiFile midi;
    midi.setTicksPerQuarterNote(ticksPerBeat);
    midi.addTrack(track);
    return midi.writeTo(stream, 0) ? result : juce::Result::fail("a write failed");
}
} // namespace

juce::Result writeMidiFile(const Patch& patch, const MidiClip& clip, const juce::File& file, const Progress& progress)
{
    return writeAtomically(file, [&](juce::OutputStream& stream) { return writeClip(patch, clip, progress, stream); });
}
} // namespace swarmline
