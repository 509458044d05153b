// One gnat for each voice, over MPE.
#include "Midi/Controllers.h"
#include "MidiRig.h"
#include "Support/Catch.h"

#include <algorithm>
#include <random>
#include <set>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct VoiceRig : MidiRig
{
    explicit VoiceRig(int channels = 15)
    {
        voices.on = true;
        voices.channels = channels;
        line();
    }

    Messages notesFrom(const Messages& played)
    {
        auto sent = play(played);
        std::erase_if(sent, [](const Bytes& bytes) { return bytes[0] >= 0xB0; });
        return sent;
    }
};

/** As unforgiving as a synth can be: it ends a note only on a note-off on its own channel. */
struct Synth
{
    std::set<Bytes> sounding;
    std::set<int> pedalled;

    void hear(const Bytes& bytes)
    {
        const int status = bytes[0] & 0xF0;
        const int channel = bytes[0] & 0x0F;
        if (status == 0x90 && bytes[2] > 0)
            sounding.insert({channel, bytes[1]});
        else if (status == 0x80 || status == 0x90)
            sounding.erase({channel, bytes[1]});
        else if (status == 0xB0 && bytes[1] == 64 && bytes[2] >= 64)
            pedalled.insert(channel);
        else if (status == 0xB0 && bytes[1] == 64)
            pedalled.erase(channel);
    }
};
} // namespace

TEST_CASE("Switching the voices on announces the zone, and a bend range that is not MPE's own")
{
    MidiRig rig;
    rig.voices.on = true;
    rig.voices.channels = 1;
    const Messages zone{{0xB0, 101, 0}, {0xB0, 100, 6}, {0xB0, 6, 1}};
    CHECK(rig.line() == zone);
    CHECK(rig.line().empty());

    rig.voices.bendSemitones = 12;
    auto both = zone;
    both.insert(both.end(), {{0xB1, 101, 0}, {0xB1, 100, 0}, {0xB1, 6, 12}});
    CHECK(rig.line() == both);
}

TEST_CASE("Play announces the zone again unless a note is sounding, and a new listener gets it regardless")
{
    VoiceRig rig(1);
    const auto announces = [&] { return std::ranges::count(rig.line(), Bytes{0xB0, 100, 6}) == 1; };
    const auto announcesOnPlay = [&]
    {
        rig.run(3 * MidiRig::sampleRate, 512, 0);
        rig.resend();
        return announces();
    };
    CHECK(announcesOnPlay());
    rig.resend();
    CHECK_FALSE(announces());

    rig.play({{0x90, 60, 100}});
    CHECK_FALSE(announcesOnPlay());
    rig.output.introduce();
    CHECK(announces());
}

TEST_CASE("Each note from an ordinary keyboard gets a channel, and its expression goes first")
{
    VoiceRig rig;
    rig.values.voices[0].timbre = 0.5F;
    rig.values.voices[1].timbre = -1.0F;
    CHECK(rig.line().empty());
    CHECK(rig.play({{0x90, 60, 99}}) == Messages{{0xE1, 0, 64}, {0xB1, 74, 96}, {0xD1, 0}, {0x91, 60, 99}});
    CHECK(rig.play({{0x90, 64, 98}}) == Messages{{0xE2, 0, 64}, {0xB2, 74, 0}, {0xD2, 0}, {0x92, 64, 98}});
    CHECK(rig.play({{0xA0, 64, 5}, {0x80, 64, 33}, {0x90, 60, 0}}) ==
          Messages{{0xA2, 64, 5}, {0x82, 64, 33}, {0x91, 60, 0}});

    const Messages wholeZone{{0xE0, 0, 70}, {0xD0, 3}, {0xB0, 74, 9}, {0xB0, 64, 127}};
    CHECK(rig.play(wholeZone) == wholeZone);
}

TEST_CASE("A gnat moves the timbre, pressure and pitch of its own note alone")
{
    VoiceRig rig;
    rig.voices.timbre = {true, 0, 0.5};
    rig.voices.pressure = {true, 1, 1.0};
    rig.voices.pitch = {true, 2, 0.75};
    rig.play({{0x90, 60, 99}, {0x90, 64, 99}});
    rig.values.voices[1] = {1.0F, -1.0F, 1.0F};
    rig.values.voices[2] = {1.0F, 1.0F, 1.0F};

    // Three quarters of a semitone in 48 is 128 steps of bend.
    CHECK(rig.line() == Messages{{0xB2, 74, 96}, {0xD2, 127}, {0xE2, 0, 65}});
}

TEST_CASE("An MPE controller's expression follows its note and adds to the gnat's")
{
    VoiceRig rig;
    rig.values.voices[0].timbre = 0.25F;
    rig.line();
    CHECK(rig.play({{0xB7, 74, 20}, {0xE7, 5, 66}, {0x97, 60, 99}}) ==
          Messages{{0xE1, 5, 66}, {0xB1, 74, 36}, {0xD1, 0}, {0x91, 60, 99}});
    CHECK(rig.play({{0xD7, 50}, {0xB7, 74, 30}, {0xD8, 1}, {0xB7, 64, 127}}) ==
          Messages{{0xD1, 50}, {0xB1, 74, 46}, {0xB0, 64, 127}});
}

TEST_CASE("The channel that has been free longest is taken first, and then the oldest note is stolen")
{
    VoiceRig rig(3);
    CHECK(rig.notesFrom({{0x90, 1, 9}, {0x80, 1, 9}, {0x90, 2, 9}, {0x90, 3, 9}, {0x90, 4, 9}}) ==
          Messages{{0x91, 1, 9}, {0x81, 1, 9}, {0x92, 2, 9}, {0x93, 3, 9}, {0x91, 4, 9}});
    CHECK(rig.notesFrom({{0x90, 5, 9}}) == Messages{{0x82, 2, 64}, {0x92, 5, 9}});
    CHECK(rig.notesFrom({{0x80, 2, 9}}).empty());
}

TEST_CASE("A gnat stays with its note through the pedal and the release, and then leaves")
{
    VoiceRig rig;
    const auto wander = [&](int line) { rig.values.voices[0].timbre = line % 2 == 0 ? 1.0F : -1.0F; };
    rig.play({{0xB0, 64, 127}, {0x90, 60, 9}, {0x80, 60, 9}});
    CHECK(rig.run(4 * 48000, 4800, 4800, {}, wander).size() == 40);
    CHECK(rig.run(4 * 48000, 4800, 4800, {eventOf({0xB0, 64, 0})}, wander).size() == 1 + 20);
}

TEST_CASE("Switching the voices off or bypassing leaves their channels at rest")
{
    VoiceRig rig;
    rig.voices.pitch.on = true;
    rig.values.voices[0] = {1.0F, 0.0F, 1.0F};
    rig.line();
    rig.play({{0x90, 60, 9}});
    if (GENERATE(true, false))
        rig.voices.on = false;
    else
        rig.bypassed = true;
    CHECK(rig.line() == Messages{{0xB1, 74, 64}, {0xE1, 0, 64}});
    CHECK(rig.play({{0x90, 62, 9}, {0x80, 60, 9}}) == Messages{{0x90, 62, 9}, {0x81, 60, 9}});
}

TEST_CASE("All Notes Off ends every voice")
{
    VoiceRig rig;
    rig.play({{0x90, 60, 9}, {0x94, 62, 9}});
    CHECK(rig.play({{0xB0, 123, 0}}) == Messages{{0x81, 60, 64}, {0x82, 62, 64}, {0xB0, 123, 0}});
}

TEST_CASE("A lane leaves a voice's expression alone")
{
    VoiceRig rig(4);
    rig.addLane(0, MidiKind::cc, 74, 5);
    rig.addLane(1, MidiKind::cc, 74, 6);
    CHECK(midiObstacle(rig.lanes, rig.voices, 0) == MidiObstacle::voices);
    CHECK(rig.line() == Messages{{0xB5, 74, 0}});
}

TEST_CASE("A large chord gives up its expression before it overfills a block")
{
    VoiceRig rig;
    Messages chord;
    for (int note = 0; note < 128; ++note)
    {
        chord.push_back({0xE1, 0, note});
        chord.push_back({0x92, note, 9});
    }
    for (auto& voice : rig.values.voices)
        voice.timbre = 1.0F;
    rig.line();
    const auto sent = rig.play(chord);
    CHECK(std::ranges::count_if(sent, [](const Bytes& bytes) { return (bytes[0] & 0xF0) == 0x90; }) == 128);
    CHECK(sent.size() <= 340);
}

TEST_CASE("No note or pedal sticks, whatever is switched meanwhile")
{
    std::mt19937 random(GENERATE(range(0U, 100U)));
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };

    MidiRig rig;
    Synth keyboard;
    Synth synth;
    const auto play = [&](const Bytes& bytes)
    {
        keyboard.hear(bytes);
        for (const auto& sent : rig.run(64, 64, 64, {eventOf(bytes, below(64))}))
            synth.hear(sent.bytes);
    };

    for (int step = 0; step < 400; ++step)
    {
        const int channel = below(4);
        switch (below(16))
        {
            case 0: rig.voices.on = !rig.voices.on; break;
            case 1: rig.voices.channels = 1 + below(6); break;
            case 2: rig.bypassed = below(3) == 0; break;
            case 3: rig.resend(); break;
            case 4: rig.output.prepare(below(2) == 0 ? 44100 : 96000); break;
            case 5: play({0xB0 + channel, 64, 127 * below(2)}); break;
            case 6: play({0xB0 + channel, 123, 0}); break;
            default: play({(below(2) == 0 ? 0x90 : 0x80) + channel, 60 + below(4), below(5) * 20});
        }
    }

    for (const auto& key : std::set(keyboard.sounding))
        play({0x80 + key[0], key[1], 0});
    for (const int channel : std::set(keyboard.pedalled))
        play({0xB0 + channel, 64, 0});
    CHECK(synth.sounding.empty());
    CHECK(synth.pedalled.empty());
}
