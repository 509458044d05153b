// The player beside the parts, Hold and Auto-play.
#include "Engine/FakeHost.h"
#include "Support/Catch.h"
#include "Support/HeardNotes.h"

#include <set>

namespace swarmline::test
{

using enum ParameterId;

namespace
{

std::set<int> sounding(const FakeHost& host)
{
    std::set<int> pitches;
    for (const auto& [key, index] : HeardNotes(host.midi).sounding)
        pitches.insert(key.second);
    return pitches;
}

void play(FakeHost& host, std::initializer_list<int> pitches, int velocity = 100)
{
    for (const int pitch : pitches)
        host.note(pitch, velocity);
    host.run(0.05);
}

} // namespace

TEST_CASE("Stopping the song stops the parts, unless keys are down or Auto-play is on")
{
    FakeHost host(patchWith({{notesOn, 1}, {notesLength, 16}}));
    const auto notesIn = [&](double seconds)
    {
        const auto from = host.samplesDone;
        host.run(seconds);
        return HeardNotes(host.midi).between(from, host.samplesDone).size();
    };
    CHECK(notesIn(4.0) > 8);

    host.playing = false;
    CHECK(notesIn(4.0) == 0);
    CHECK(sounding(host).empty());
    CHECK(host.engine.status().notesWaitForPlay);

    play(host, {24});
    CHECK(notesIn(4.0) > 8);
    play(host, {24}, 0);
    CHECK(sounding(host).empty());

    host.engine.setAutoPlay(true);
    CHECK(notesIn(4.0) > 8);
}

TEST_CASE("Parts follow the keys that are held, which sound or not as Your Keys says")
{
    const auto role = GENERATE(KeyRole::none, KeyRole::chord, KeyRole::silentChord);
    FakeHost host(patchWith({{notesOn, 1}, {notesFocus, 60}, {notesKeys, choice(role)}}));
    host.offline = true;
    play(host, {25, 30});
    host.run(8.0);

    std::set<int> classes;
    for (const auto& note : HeardNotes(host.midi).all)
        if (note.pitch >= 48)
            classes.insert(note.pitch % 12);
    CHECK((classes == std::set{1, 6}) == (role != KeyRole::none));
    CHECK(sounding(host).contains(25) == (role != KeyRole::silentChord));
}

TEST_CASE("A part on the player's own pitch does not cut the player's note off")
{
    FakeHost host(patchWith(
        {{notesOn, 1}, {notesParts, 1}, {notesFocus, 100}, {notesRange, 12}, {notesDensity, 100}, {notesLength, 0.3}}));
    play(host, {48, 60});
    for (int look = 0; look < 100; ++look)
    {
        host.run(0.03);
        REQUIRE(sounding(host) == std::set{48, 60});
    }
    CHECK(HeardNotes(host.midi).all.size() > 6);
    CHECK(HeardNotes(host.midi).doubled == 0);
}

TEST_CASE("Hold keeps a chord until the next one, or until it is switched off")
{
    FakeHost host(patchWith({}));
    host.holdsKeys = true;
    play(host, {60, 64});
    play(host, {60}, 0);
    play(host, {67});
    play(host, {64, 67}, 0);
    CHECK(sounding(host) == std::set{60, 64, 67});

    play(host, {62, 67});
    play(host, {62}, 0);
    CHECK(sounding(host) == std::set{62, 67});

    host.holdsKeys = false;
    host.run(0.05);
    CHECK(sounding(host) == std::set{67});
    play(host, {67}, 0);
    CHECK(sounding(host).empty());
    CHECK(HeardNotes(host.midi).doubled == 0);
}

TEST_CASE("Auto-play plays the preset's chord until somebody plays")
{
    FakeHost host(patchWith({{notesRoot, 2}, {notesScale, 0}, {chordShape, choice(ChordShape::seventh)}}));
    host.playing = false;
    host.run(0.3);
    CHECK(sounding(host).empty());

    host.engine.setAutoPlay(true);
    host.run(0.01);
    CHECK(sounding(host) == std::set{50, 57, 61, 66});

    play(host, {72});
    CHECK(sounding(host) == std::set{72});
    play(host, {72}, 0);
    host.run(20.0);
    CHECK(HeardNotes(host.midi).all.size() == 5);

    host.engine.setAutoPlay(false);
    host.engine.setAutoPlay(true);
    host.run(0.01);
    CHECK(sounding(host).size() == 4);
}

TEST_CASE("Auto-play's arpeggio goes up and down on the beat, and wakes the Note clock")
{
    FakeHost host(patchWith({{chordArpeggio, 1},
                             {chordEvery, parameterOf(chordEvery).parse("1/4").value()},
                             {clock, choice(ClockMode::note)}}));
    host.engine.setAutoPlay(true);
    host.run(3.9);

    std::vector<int> pitches;
    for (const auto& note : HeardNotes(host.midi).all)
    {
        CHECK(note.start == 24000 * std::ssize(pitches));
        pitches.push_back(note.pitch);
    }
    CHECK(pitches == std::vector{48, 55, 60, 63, 60, 55, 48, 55});
    CHECK(host.engine.status().lock != Lock::waitingForNote);
}

TEST_CASE("Auto-play's chord does not lead the swarm off its take")
{
    const auto patch = patchWith({{behaviour, choice(BehaviourKind::forage)}});
    FakeHost host(patch);
    host.offline = true;
    host.engine.setAutoPlay(true);
    CHECK(linesOffTake(host.run(10.0), straightTake(patch, 0.0, 11.0)) == 0);
    CHECK(sounding(host).size() == 4);
}

TEST_CASE("No note sticks, whatever is switched, bypassed, looped or loaded", "[long]")
{
    std::mt19937 random(GENERATE(range(1U, 21U)));
    FakeHost host(patchWith({{notesOn, 1}}));
    host.nextBlockSize = randomBlocks(random, 4000);
    std::vector<ParameterId> ids{clock, freeze, restart, sync, midiRate, gnats, dimensions, loopBars, behaviour};
    for (const auto& row : parameters())
        if (row.group == Group::notes || row.group == Group::chord)
            ids.push_back(*row.id);

    std::set<int> keys;
    const auto toggleKey = [&](int pitch)
    { host.note(pitch, keys.erase(pitch) > 0 || !keys.insert(pitch).second ? 0 : 99); };
    const std::vector<std::function<void()>> acts{
        [&]
        {
            const auto id = ids[random() % ids.size()];
            host.set(id,
                     parameterOf(id).denormalise(between(random, 0.0, id == gnats || id == dimensions ? 0.4 : 1.0)));
        },
        [&] { host.set(notesOn, random() % 4 > 0); },
        [&] { toggleKey(48 + static_cast<int>(random() % 13)); },
        [&] { host.holdsKeys = !host.holdsKeys; },
        [&] { host.bypassed = random() % 4 == 0; },
        [&] { host.playing = random() % 4 > 0; },
        [&] { host.locate(between(random, -2.0, 100.0)); },
        [&]
        { host.loopBeats = random() % 2 == 0 ? std::nullopt : std::optional(std::pair(host.beats, host.beats + 1.5)); },
        [&] { host.tempo = between(random, 40.0, 240.0); },
        [&] { host.engine.setAutoPlay(random() % 2 == 0); },
        [&] { host.engine.load(host.patch.values, host.patch.structure); },
        [&]
        {
            host.patch.structure.voices.on = random() % 3 == 0;
            host.update();
        }};
    for (int act = 0; act < 400; ++act)
    {
        acts[random() % 3 == 0 ? 0 : random() % acts.size()]();
        host.run(between(random, 0.001, 0.3));
    }

    while (!keys.empty())
        toggleKey(*keys.begin());
    host.holdsKeys = false;
    host.engine.setAutoPlay(false);
    host.set(notesOn, 0);
    host.nextBlockSize = [] { return 64; };
    host.runBlock(64);

    const HeardNotes notes(host.midi);
    CHECK(notes.all.size() > 10);
    CHECK(notes.sounding.empty());
}

} // namespace swarmline::test
