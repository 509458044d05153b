// The parts, through the whole engine.
#include "Engine/Bounce.h"
#include "Engine/FakeHost.h"
#include "Outputs/CvOutput.h"
#include "Support/Catch.h"
#include "Support/HeardNotes.h"

#include <set>

namespace swarmline::test
{

using enum ParameterId;

namespace
{

constexpr std::int64_t bar = 96000;

Patch playing(Edits edits = {})
{
    auto patch = defaultPatch();
    patch.values.set(notesOn, 1);
    for (const auto& [id, value] : edits)
        patch.values.set(id, value);
    return patch;
}

double named(ParameterId id, std::string_view name)
{
    return parameterOf(id).parse(name).value();
}

HeardNotes bounced(const Patch& patch, double seconds)
{
    FakeHost host(patch);
    host.offline = true;
    host.run(seconds);
    return HeardNotes(host.midi);
}

std::map<std::pair<std::int64_t, int>, int> pitchesByPlace(const HeardNotes& notes, std::int64_t from,
                                                           std::int64_t length)
{
    std::map<std::pair<std::int64_t, int>, int> pitches;
    for (const auto& note : notes.between(from, from + length))
        pitches[{note.start, note.channel}] = note.pitch;
    return pitches;
}

} // namespace

TEST_CASE("Notes land on the samples of a swung grid, whatever the line rate")
{
    for (const double lines : {3.0, 32.0, 700.0})
    {
        const auto notes = bounced(playing({{notesSwing, 75},
                                            {notesDensity, 100},
                                            {notesRests, 0},
                                            {notesParts, 1},
                                            {notesDynamics, 0},
                                            {notesLength, 0.25},
                                            {linesPerSecond, lines}}),
                                   4.0);
        REQUIRE(notes.all.size() == 16);
        for (std::int64_t index = 0; const auto& note : notes.all)
        {
            CHECK(note.start == index / 2 * 24000 + index % 2 * 18000);
            CHECK(note.end == note.start + 3000);
            ++index;
        }
    }
}

TEST_CASE("Notes change no lane")
{

    FakeHost with(playing());
    FakeHost without(defaultPatch());
    with.offline = without.offline = true;
    CHECK(laneOf(with.run(6.0), 0) == laneOf(without.run(6.0), 0));
}

TEST_CASE("The notes are the same from any bar, in any blocks")
{
    std::mt19937 random(GENERATE(range(1U, 13U)));
    const auto pick = [&](int count) { return static_cast<double>(random() % static_cast<unsigned>(count)); };
    auto patch = playing({{behaviour, pick(5)},
                          {clock, 2 * pick(2)},
                          {loopBars, 1 + pick(3)},
                          {sync, pick(2)},
                          {notesParts, 1 + pick(8)},
                          {notesGrid, 8 + pick(8)},
                          {notesSwing, 50 + pick(20)},
                          {notesRhythm, pick(2)},
                          {notesOnGrid, pick(2)},
                          {notesLength, 0.3 + pick(6)},
                          {notesDensity, 70},
                          {notesPitchMutate, 30},
                          {notesRhythmMutate, 30},
                          {mutate, 20}});
    const auto straight = bounced(patch, 32.0);
    const auto firstBar = static_cast<std::int64_t>(1 + pick(10));

    FakeHost host(patch);
    host.nextBlockSize = randomBlocks(random, 3000);
    host.playing = false;
    host.locate(2.0 * static_cast<double>(firstBar));
    host.offline = random() % 2 == 0;
    host.run(2.0);
    host.playing = true;
    host.run(10.0);

    const auto expected = straight.between(firstBar * bar, (firstBar + 4) * bar);
    CHECK(expected.size() > 3);
    CHECK((HeardNotes(host.midi).between(bar, 5 * bar) == expected));
}

TEST_CASE("Each pass of a DAW's loop plays the same notes, from its first sample")
{
    FakeHost host(playing({{notesDensity, 100}, {notesRests, 0}, {notesLength, 3}}));
    host.loopBeats = {8.0, 16.0};
    host.locate(4.0);
    host.run(17.0);

    const HeardNotes notes(host.midi);
    CHECK(notes.between(4 * bar, 6 * bar).at(0).start == 0);
    CHECK((notes.between(4 * bar, 6 * bar) == notes.between(6 * bar, 8 * bar)));
}

TEST_CASE("A loop repeats its notes, and its pitch and rhythm mutate apart")
{
    const auto turns = [](double pitch, double rhythm)
    {
        const auto notes = bounced(playing({{clock, choice(ClockMode::loop)},
                                            {loopBars, 2},
                                            {notesChannelEach, 1},
                                            {notesGrid, named(notesGrid, "1/16")},
                                            {notesPitchMutate, pitch},
                                            {notesRhythmMutate, rhythm}}),
                                   16.0);
        return std::pair(pitchesByPlace(notes, 4 * bar, 2 * bar), pitchesByPlace(notes, 6 * bar, 2 * bar));
    };
    const auto count = [](const auto& pair)
    {
        int moved = 0;
        int retuned = 0;
        for (const auto& [place, pitch] : pair.first)
            (pair.second.contains(place) ? retuned : moved) +=
                !pair.second.contains(place) || pair.second.at(place) != pitch;
        return std::pair(moved, retuned);
    };

    const auto still = turns(0, 0);
    CHECK(still.first.size() > 20);
    CHECK((still.first == still.second));
    CHECK(count(turns(50, 0)).first == 0);
    CHECK(count(turns(50, 0)).second > 5);
    CHECK(count(turns(0, 50)).first > 5);
    CHECK(count(turns(0, 50)).second == 0);
}

TEST_CASE("Keep keeps the notes that were heard")
{
    FakeHost host(playing({{notesChannelEach, 1}}));
    host.offline = true;
    host.run(16.01);
    host.patch.structure.keptLoop = host.engine.keep(4.0, host.patch.structure.lanes);
    host.set(clock, choice(ClockMode::loop));
    host.run(16.0);

    // The first half is bent to carry on from the end.
    const HeardNotes notes(host.midi);
    const auto heard = pitchesByPlace(notes, 6 * bar, 2 * bar);
    const auto kept = pitchesByPlace(notes, 14 * bar, 2 * bar);
    const auto same = std::ranges::count_if(
        heard, [&](const auto& note) { return kept.contains(note.first) && kept.at(note.first) == note.second; });
    CHECK(heard.size() > 15);
    CHECK(same >= std::ssize(heard) * 9 / 10);
}

TEST_CASE("Each of the swarm's events strikes a note, at once or on the next step")
{
    const auto [rhythm, kind, pulse] = GENERATE(table<NoteRhythm, BehaviourKind, SourceKind>(
        {{NoteRhythm::turns, BehaviourKind::chase, SourceKind::destinationPulse},
         {NoteRhythm::hits, BehaviourKind::guard, SourceKind::hitPulse},
         {NoteRhythm::deliveries, BehaviourKind::forage, SourceKind::deliveryPulse}}));
    for (const bool waits : {false, true})
    {
        auto patch = playing({{behaviour, choice(kind)},
                              {notesRhythm, choice(rhythm)},
                              {notesOnGrid, waits},
                              {enemyRate, 0.5},
                              {gnats, 4}});
        patch.structure.lanes[0].source.kind = pulse;
        FakeHost host(patch);
        host.offline = true;

        std::set<std::int64_t> expected;
        for (const auto& line : host.run(40.0))
            if (line.onGrid && line.lane(0) == 1.0F && line.sample > 0 && line.sample < 19 * bar)
                expected.insert(waits ? (line.sample + 11999) / 12000 * 12000 : line.sample);
        std::set<std::int64_t> starts;
        for (const auto& note : HeardNotes(host.midi).all)
            if (note.start > 0 && note.start <= *expected.rbegin())
                starts.insert(note.start);
        CHECK(expected.size() > 4);
        CHECK(starts == expected);
    }
}

TEST_CASE("Parts play on the channels that are chosen")
{
    std::set<int> channels;
    for (const auto& note : bounced(playing({{notesChannel, 15}, {notesChannelEach, 1}}), 8.0).all)
        channels.insert(note.channel);
    CHECK(channels == std::set{15, 16, 1});
}

TEST_CASE("Notes count within the MIDI budget, ahead of the lanes")
{
    const auto busy = [](double budget)
    {
        return playing({{notesParts, 8},
                        {notesDensity, 100},
                        {notesRests, 0},
                        {notesGrid, named(notesGrid, "1/16")},
                        {linesPerSecond, 500},
                        {speed, 16},
                        {midiRate, budget}});
    };
    const auto unhindered = bounced(busy(100000), 6.0).all;

    for (const double budget : {10.0, 60.0, 250.0})
    {
        CAPTURE(budget);
        FakeHost host(busy(budget));
        host.offline = true;
        host.run(6.0);
        for (auto first = host.midi.begin(), last = first; first != host.midi.end(); ++first)
        {
            last = std::find_if(last, host.midi.end(),
                                [&](const auto& sent) { return sent.first >= first->first + 48000; });
            REQUIRE(static_cast<double>(last - first) <= budget);
        }
        const HeardNotes notes(host.midi);
        CHECK(notes.all.size() > 5);
        CHECK((notes.all == unhindered) == (budget > 200.0));
    }
}

TEST_CASE("A block too full for every controller still has every note")
{
    const auto patch = playing({{notesDensity, 100}, {linesPerSecond, 2000}, {speed, 30}, {midiRate, 100000}});
    FakeHost host(patch);
    host.offline = true;
    host.nextBlockSize = [] { return 32000; };
    host.run(4.0);
    CHECK(host.midi.size() <= 6 * 340);
    CHECK((HeardNotes(host.midi).all == bounced(patch, 4.0).all));
}

TEST_CASE("CV carries a part's pitch at a tenth an octave, and its gate")
{
    struct Capture final : Output
    {
        void end(const BlockEnd& result) override
        {
            for (const auto& event : result.midi)
                notes.hear(std::ssize(pitch) + event.sample, event);
            pitch.insert(pitch.end(), result.block.cv[2], result.block.cv[2] + result.block.samples);
            gate.insert(gate.end(), result.block.cv[3], result.block.cv[3] + result.block.samples);
        }
        HeardNotes notes;
        std::vector<float> pitch, gate;
    };

    auto patch = playing({{notesParts, 1}, {notesCv, named(notesCv, "3-4")}, {notesLength, 1.2}});
    patch.structure.lanes[0].cv.output = 2;
    Bounce bounce(patch, {.cvChannels = cvOutputCount});
    bounce.path().add<CvOutput>();
    const auto& capture = bounce.path().add<Capture>();
    for (int block = 0; block < 1000; ++block)
        bounce.process(777);

    int rises = capture.gate[0] > 0.0F ? 1 : 0;
    for (std::size_t sample = 1; sample < capture.gate.size(); ++sample)
        rises += capture.gate[sample] > capture.gate[sample - 1] ? 1 : 0;
    CHECK(rises == std::ssize(capture.notes.all));
    CHECK(rises > 20);
    for (const auto& note : capture.notes.all)
    {
        CHECK(capture.pitch[toSize(note.start)] == Approx((note.pitch - 60) / 12.0 * 0.1));
        CHECK((note.end < 0 || (capture.gate[toSize(note.end - 1)] == 1.0F && capture.gate[toSize(note.end)] == 0.0F)));
    }
}

TEST_CASE("The snapshot shows each part's note as it sounds")
{
    FakeHost host(
        playing({{notesParts, 1}, {notesDensity, 100}, {notesRests, 0}, {notesDynamics, 0}, {notesLength, 0.5}}));
    host.offline = true;
    const auto snapshot = std::make_unique<Snapshot>();
    host.run(1.1);
    host.engine.capture(*snapshot);
    CHECK(snapshot->notes[0].sounds);
    CHECK(snapshot->notes[0].pitch == HeardNotes(host.midi).all.back().pitch);
    CHECK(snapshot->notes[0].ageSeconds == Approx(0.1));
    CHECK(snapshot->notes[1].velocity == 0.0F);

    host.run(0.1);
    host.engine.capture(*snapshot);
    CHECK_FALSE(snapshot->notes[0].sounds);
}

} // namespace swarmline::test
