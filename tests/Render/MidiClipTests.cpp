// The clip that the editor drags out. tests/Cli reads whole renders with midicsv.
#include "Render/MidiFile.h"
#include "Support/Catch.h"
#include "Support/Files.h"
#include "Support/Take.h"

#include <juce_audio_basics/juce_audio_basics.h>

#include <set>

using namespace swarmline;

TEST_CASE("A clip from a later bar holds that bar's take in the song's tempo and meter")
{
    const test::ScratchFolder scratch;
    const juce::File file(juce::String((scratch.path / "clip.mid").string()));
    REQUIRE(writeMidiFile(defaultPatch(), {"Clip", 100.0, 3.5, 70.0, 2.0}, file).wasOk());

    juce::MidiFile midi;
    juce::FileInputStream stream(file);
    REQUIRE(midi.readFrom(stream));
    CHECK(midi.getLastTimestamp() == 7 * midi.getTimeFormat());
    midi.convertTimestampTicksToSeconds();

    const test::Take take(defaultPatch(), 4.2, {48000.0, 100.0, 3.5, 70.0});
    std::pair meter{0, 0};
    std::size_t count = 0;
    for (const auto* event : *midi.getTrack(0))
    {
        const auto& message = event->message;
        if (message.isTimeSignatureMetaEvent())
            message.getTimeSignatureInfo(meter.first, meter.second);
        if (!message.isController())
            continue;
        const auto& sent = take.midi.at(count++);
        REQUIRE(std::equal(sent.bytes.begin(), sent.bytes.end(), message.getRawData()));
        REQUIRE(message.getTimeStamp() == Approx(sent.sample / 48000.0).margin(0.0004));
    }
    CHECK((meter == std::pair{7, 8}));
    CHECK(count == take.midi.size());
    CHECK(count > 50);
}

TEST_CASE("A cancelled clip leaves no file")
{
    const test::ScratchFolder scratch;
    const juce::File file(juce::String((scratch.path / "clip.mid").string()));
    CHECK(writeMidiFile(defaultPatch(), {}, file, [](double share) { return share < 0.5; }).failed());
    CHECK(scratch.fileCount() == 0);
}

TEST_CASE("A clip's parts play the chord that is held, whose keys are not written")
{
    const test::ScratchFolder scratch;
    const juce::File file(juce::String((scratch.path / "clip.mid").string()));
    auto patch = defaultPatch();
    patch.values.set(ParameterId::notesOn, 1);
    patch.values.set(ParameterId::notesFocus, 60);
    patch.values.set(ParameterId::notesKeys, KeyRole::chord);
    MidiClip clip;
    clip.chord.set(1).set(6).set(10);
    REQUIRE(writeMidiFile(patch, clip, file).wasOk());

    juce::MidiFile midi;
    juce::FileInputStream stream(file);
    REQUIRE(midi.readFrom(stream));
    std::set<int> classes;
    for (const auto* event : *midi.getTrack(0))
    {
        if (!event->message.isNoteOn())
            continue;
        CHECK(event->message.getNoteNumber() > 10);
        classes.insert(event->message.getNoteNumber() % 12);
    }
    CHECK(classes == std::set{1, 6, 10});
}

TEST_CASE("A clip with more messages than its limit is refused, with the remedy")
{
    const test::ScratchFolder scratch;
    const juce::File file(juce::String((scratch.path / "clip.mid").string()));
    MidiClip clip;
    clip.mostMessages = 50;
    CHECK_THAT(writeMidiFile(defaultPatch(), clip, file).getErrorMessage().toStdString(),
               ContainsSubstring("over 50 MIDI messages; make it shorter"));
    CHECK(scratch.fileCount() == 0);
}
