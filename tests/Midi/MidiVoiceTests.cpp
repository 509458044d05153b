// One gnat for each voice, over MPE.
#include "Midi/Controllers.h"
#include "Midi/SoundingNotes.h"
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
        else if (status == 0xB0 && (bytes[1] == 64 || bytes[1] == 121))
            pedalled.erase(channel);
    }
};

Messages rpn(int channel, int parameter, int value)
{
    const int status = 0xB0 + channel - 1;
    return {{status, 101, 0}, {status, 100, parameter}, {status, 6, value}};
}

Messages inTurn(std::initializer_list<Messages> parts)
{
    Messages all;
    for (const auto& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}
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
          Messages{{0xD2, 5}, {0x82, 64, 33}, {0x91, 60, 0}});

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

TEST_CASE("A note's expression ends at its note-off, under the pedal too, and none is left waiting for the budget")
{
    VoiceRig rig;
    rig.budget = GENERATE(900.0, 10.0);
    const auto wander = [&](int line) { rig.values.voices[0].timbre = static_cast<float>(line % 50) / 50.0F; };
    rig.play({{0xB0, 64, GENERATE(0, 127)}, {0x90, 60, 9}});
    const auto sent = rig.run(4 * 48000, 512, 480, {eventOf({0x80, 60, 9}, 48001)}, wander);
    CHECK(sent.size() > 5);
    CHECK(sent.back() == Sent{48001, {0x81, 60, 9}});
}

TEST_CASE("Key pressure becomes its note's channel pressure, and never reaches a member channel")
{
    VoiceRig rig;
    rig.voices.pressure = {true, 1, 1.0};
    rig.values.voices[0].pressure = 20.0F / 127;
    rig.line();
    rig.play({{0x94, 60, 9}});
    CHECK(rig.play({{0xA4, 60, 50}, {0xA4, 61, 50}}) == Messages{{0xD1, 70}});
    rig.play({{0xE4, 0, 70}});
    CHECK(rig.line().empty());
    CHECK(rig.play({{0x84, 60, 9}, {0xA4, 60, 0}}) == Messages{{0x81, 60, 9}});
}

TEST_CASE("A controller's own zone and bend range do not reach the synth, but its other parameters do")
{
    VoiceRig rig;
    for (const auto& setting : {rpn(1, 6, 3), rpn(16, 6, 7), rpn(2, 0, 24)})
    {
        const int status = setting[0][0];
        CHECK(rig.play(inTurn({setting, {{status, 38, 0}, {status, 96, 0}}})) == Messages{setting[0], setting[1]});
    }
    for (const auto& setting : {rpn(1, 0, 12), rpn(2, 1, 70), Messages{{0xB0, 99, 0}, {0xB0, 98, 6}, {0xB0, 6, 3}}})
        CHECK(rig.play(setting) == setting);
    CHECK(rig.line().empty());
}

TEST_CASE("A controller's bend keeps its interval when its range is not ours")
{
    VoiceRig rig;
    rig.play(inTurn({rpn(1, 6, 15), rpn(5, 0, 24), {{0x94, 60, 9}}}));

    // An octave is half of the way up in 24 semitones, and a quarter in 48.
    CHECK(rig.play({{0xE4, 0, 96}}) == Messages{{0xE1, 0, 80}});
    rig.play(rpn(1, 6, 15));
    CHECK(rig.play({{0xE4, 0, 96}}) == Messages{{0xE1, 0, 96}});
}

TEST_CASE("A zone that passed during a bypass is replaced by ours afterwards")
{
    VoiceRig rig;
    rig.bypassed = true;
    CHECK(rig.play(rpn(1, 6, 3)) == rpn(1, 6, 3));
    rig.bypassed = false;
    CHECK(rig.line() == rpn(1, 6, 15));
}

TEST_CASE("Switching the voices off takes the synth out of MPE, or gives it the controller's own zone")
{
    VoiceRig rig(2);
    auto expected = rpn(1, 6, 0);
    SECTION("with MPE's bend range") {}
    SECTION("with another")
    {
        rig.voices.bendSemitones = 12;
        rig.line();
        expected = inTurn({expected, rpn(2, 0, 2), rpn(3, 0, 2)});
    }
    SECTION("with a controller in the lower zone")
    {
        rig.play(inTurn({rpn(1, 6, 1), rpn(2, 0, 24)}));
        expected = inTurn({rpn(1, 6, 1), rpn(2, 0, 24)});
    }
    SECTION("with a controller in the upper zone")
    {
        rig.play(inTurn({rpn(16, 6, 1), rpn(15, 0, 24), rpn(16, 0, 2)}));
        expected = inTurn({expected, rpn(16, 6, 1), rpn(15, 0, 24)});
    }
    rig.voices.on = false;
    CHECK(rig.line() == expected);
    CHECK(rig.line().empty());
    rig.voices.on = true;
    rig.voices.bendSemitones = 48;
    CHECK(rig.line() == rpn(1, 6, 2));
}

TEST_CASE("Reset All Controllers lifts the pedal, so that play announces the zone again")
{
    VoiceRig rig;
    rig.play({{0xB0, 64, 127}, {0x90, 60, 9}, {0x80, 60, 9}, {0xB0, 121, 0}});
    rig.run(3 * MidiRig::sampleRate, 512, 0);
    rig.resend();
    CHECK(rig.line() == rpn(1, 6, 15));
}

TEST_CASE("Reset All Controllers releases the player's bend and pressure, and the gnat's values are sent again")
{
    VoiceRig rig;
    rig.play({{0x94, 60, 9}, {0xE4, 0, 90}, {0xD4, 50}, {0xB4, 74, 20}, {0xB4, 121, 0}});
    CHECK(rig.line() == Messages{{0xB1, 74, 20}, {0xD1, 0}, {0xE1, 0, 64}});
}

TEST_CASE("A pedal that has been reset is not pressed again for a synth that comes in late")
{
    SoundingNotes notes;
    for (const auto& bytes : Messages{{0xB0, 64, 127}, {0xB1, 64, 127}, {0xB0, 121, 0}})
        notes.follow(eventOf(bytes));
    std::vector<MidiEvent> struck;
    notes.strike([&](const MidiEvent& event) { struck.push_back(event); });
    CHECK(struck == std::vector{eventOf({0xB1, 64, 127})});
}

TEST_CASE("Switching the voices off or bypassing leaves their channels at rest")
{
    VoiceRig rig;
    rig.voices.pitch.on = true;
    rig.values.voices[0] = {1.0F, 0.0F, 1.0F};
    rig.line();
    rig.play({{0x90, 60, 9}});
    rig.bypassed = GENERATE(true, false);
    rig.voices.on = rig.bypassed;
    CHECK(rig.line() == inTurn({{{0xB1, 74, 64}, {0xE1, 0, 64}}, rig.bypassed ? Messages{} : rpn(1, 6, 0)}));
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
            case 7: play({0xB0 + channel, 121, 0}); break;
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
