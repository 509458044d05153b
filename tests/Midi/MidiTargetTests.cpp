// What each kind of target sends, and who has a target that is wanted twice.
#include "Midi/Controllers.h"
#include "MidiRig.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("Each kind of target sends MIDI's own bytes on its channel")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74, 1);
    rig.addLane(1, MidiKind::cc14, 11, 2);
    rig.addLane(2, MidiKind::nrpn, 300, 3);
    rig.addLane(3, MidiKind::pitchBend, 0, 4);
    rig.addLane(4, MidiKind::pressure, 0, 16);
    rig.addLane(5, MidiKind::none);
    rig.values.values = {0.5F, 0.25F, 1.0F, 0.5F, 0.0F, 1.0F};

    CHECK(rig.line() == Messages{{0xB0, 74, 64},
                                 {0xB1, 11, 32},
                                 {0xB1, 43, 0},
                                 {0xB2, 99, 2},
                                 {0xB2, 98, 44},
                                 {0xB2, 6, 127},
                                 {0xB2, 38, 127},
                                 {0xE3, 0, 64},
                                 {0xDF, 0}});
}

TEST_CASE("A value is sent when it changes, and again after a resend")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74);
    CHECK(rig.line(1.0F) == Messages{{0xB0, 74, 127}});
    CHECK(rig.line(0.999F).empty());
    CHECK(rig.line(0.99F) == Messages{{0xB0, 74, 126}});
    rig.resend();
    CHECK(rig.line() == Messages{{0xB0, 74, 126}});
}

TEST_CASE("What is played passes in its order and on its sample")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 1);
    const std::array<std::uint8_t, 6> sysex{0xF0, 0x7E, 1, 2, 3, 0xF7};
    std::vector<MidiEvent> played;
    std::vector<Sent> expected{{0, {0xB0, 1, 0}}};
    int sample = 7;
    for (const auto& bytes : Messages{
             {0x90, 60, 99}, {0xB0, 64, 127}, {0xE0, 3, 70}, {0xD0, 9}, {0xA0, 60, 5}, {0xB1, 1, 5}, {0xC0, 4}, {0xF8}})
    {
        played.push_back(eventOf(bytes, sample));
        expected.push_back({sample, bytes});
        sample += bytes.size() == 3 ? 0 : 50;
    }
    played.push_back({400, 6, {0xF0, 0x7E, 1}, sysex.data()});
    expected.push_back({400, Bytes(sysex.begin(), sysex.end())});

    CHECK(rig.run(512, GENERATE(1, 37, 512), 1000, played) == expected);
}

TEST_CASE("A controller that does damage gets nothing until it is allowed")
{
    const int number = GENERATE(0, 6, 32, 38, 64, 69, 96, 99, 101, 120, 123, 127);
    MidiRig rig;
    auto& lane = rig.addLane(0, MidiKind::cc, number);
    CHECK(midiObstacle(rig.lanes, rig.voices, 0) == MidiObstacle::risky);
    CHECK(rig.line(1.0F).empty());
    lane.midi.allowRisky = true;
    CHECK(rig.line() == Messages{{0xB0, number, 127}});
}

TEST_CASE("A target that does not exist gets nothing")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc14, 74);
    rig.addLane(1, MidiKind::cc, 74, 17);
    rig.addLane(2, MidiKind::nrpn, 16384);
    CHECK(rig.line().empty());
    CHECK(midiObstacle(rig.lanes, rig.voices, 0) == MidiObstacle::outOfRange);
}

TEST_CASE("Targets overlap when they share any controller on a channel")
{
    CHECK(overlap({MidiKind::cc14, 1, 1}, {MidiKind::cc, 1, 33}));
    CHECK(overlap({MidiKind::cc, 1, 1}, {MidiKind::cc14, 1, 1}));
    CHECK(overlap({MidiKind::nrpn, 1, 9}, {MidiKind::cc, 1, 38}));
    CHECK(overlap({MidiKind::pitchBend, 1, 9}, {MidiKind::pitchBend, 1, 10}));
    CHECK_FALSE(overlap({MidiKind::nrpn, 1, 9}, {MidiKind::nrpn, 1, 10}));
    CHECK_FALSE(overlap({MidiKind::nrpn, 1, 74}, {MidiKind::cc, 1, 74}));
    CHECK_FALSE(overlap({MidiKind::cc, 1, 74}, {MidiKind::cc, 2, 74}));
}

TEST_CASE("Of two lanes on one target both are flagged, and the first that is not muted sends")
{
    MidiRig rig;
    auto& first = rig.addLane(3, MidiKind::cc, 74);
    rig.addLane(5, MidiKind::cc, 74);
    rig.values.values[5] = 1.0F;
    CHECK(midiRival(rig.lanes, 3) == 5);
    CHECK(midiRival(rig.lanes, 5) == 3);
    CHECK(midiObstacle(rig.lanes, rig.voices, 5) == MidiObstacle::otherLane);
    CHECK(rig.line() == Messages{{0xB0, 74, 0}});

    first.muted = true;
    CHECK(rig.line() == Messages{{0xB0, 74, 127}});
}

TEST_CASE("Targets are shown with their standard names")
{
    CHECK(describeMidiTarget({MidiKind::cc, 1, 74}) == "CC 74 Brightness");
    CHECK(describeMidiTarget({MidiKind::cc, 1, 39}) == "CC 39 Volume LSB");
    CHECK(describeMidiTarget({MidiKind::cc, 1, 20}) == "CC 20");
    CHECK(describeMidiTarget({MidiKind::cc14, 1, 1}) == "14-bit CC 1 Mod Wheel");
    CHECK(describeMidiTarget({MidiKind::nrpn, 1, 74}) == "NRPN 74");
}

TEST_CASE("The mod wheel moves the centre of a lane that adds")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 1).shaping.rest = 0.0;
    CHECK(rig.play({{0xB0, 1, 0}}) == Messages{{0xB0, 1, 0}});
    CHECK(rig.line(30.0F / 127) == Messages{{0xB0, 1, 30}});
    CHECK(rig.play({{0xB0, 1, 20}}) == Messages{{0xB0, 1, 50}});
    CHECK(rig.line(40.0F / 127) == Messages{{0xB0, 1, 60}});
    CHECK(rig.play({{0xB0, 1, 120}}) == Messages{{0xB0, 1, 127}});

    SECTION("and has the controller to itself once the lane rests")
    {
        rig.values.states[0] = LaneState::resting;
        CHECK(rig.line(0.0F) == Messages{{0xB0, 1, 120}});
        CHECK(rig.play({{0xB0, 1, 7}}) == Messages{{0xB0, 1, 7}});
        CHECK(rig.line().empty());
    }
    SECTION("until a jump")
    {
        rig.resend();
        CHECK(rig.line() == Messages{{0xB0, 1, 40}});
    }
    SECTION("until the controllers are reset")
    {
        CHECK(rig.play({{0xB0, 121, 0}}) == Messages{{0xB0, 121, 0}});
        CHECK(rig.line() == Messages{{0xB0, 1, 40}});
    }
}

TEST_CASE("A bend, a pair and an NRPN add at their full resolution")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::pitchBend);
    rig.addLane(1, MidiKind::cc14, 11);
    rig.addLane(2, MidiKind::nrpn, 130);
    rig.values.values.fill(8200.0F / 16383);
    rig.line();

    CHECK(rig.play({{0xE0, 1, 60}}) == Messages{{0xE0, 9, 60}});
    CHECK(rig.play({{0xB0, 11, 10}, {0xB0, 43, 2}}) ==
          Messages{{0xB0, 11, 10}, {0xB0, 43, 8}, {0xB0, 11, 10}, {0xB0, 43, 10}});
    CHECK(rig.play({{0xB0, 99, 1}, {0xB0, 98, 2}, {0xB0, 6, 20}}) ==
          Messages{{0xB0, 99, 1}, {0xB0, 98, 2}, {0xB0, 99, 1}, {0xB0, 98, 2}, {0xB0, 6, 20}, {0xB0, 38, 8}});
}

TEST_CASE("A lane that replaces holds the player's controller back, except while bypassed")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).midi.takeover = Takeover::replace;
    rig.line(1.0F);
    CHECK(rig.play({{0xB0, 74, 3}}).empty());
    CHECK(rig.line(0.0F) == Messages{{0xB0, 74, 0}});
    rig.bypassed = true;
    CHECK(rig.play({{0xB0, 74, 4}}) == Messages{{0xB0, 74, 4}});
}

TEST_CASE("A lane that yields waits two seconds and then glides back")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).midi.takeover = Takeover::yield;
    rig.line(1.0F);
    const auto sent = rig.run(3 * 48000, 512, 480, {eventOf({0xB0, 74, 10})});

    REQUIRE(sent.size() > 20);
    CHECK(sent.front() == Sent{0, {0xB0, 74, 10}});
    CHECK(sent[1].sample > 2 * 48000);
    CHECK(sent.back().bytes[2] == 127);
    for (std::size_t index = 1; index < sent.size(); ++index)
        CHECK(std::abs(sent[index].bytes[2] - sent[index - 1].bytes[2]) <= 5);
}

TEST_CASE("A lane yields to a bend for as long as it is held")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::pitchBend).midi.takeover = Takeover::yield;
    rig.line(0.0F);
    CHECK(rig.run(5 * 48000, 512, 480, {eventOf({0xE0, 0, 100})}).size() == 1);
}

TEST_CASE("The player's data entry reaches the player's parameter after a lane has chosen another")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::nrpn, 5);
    const Messages bendRange{{0xB0, 101, 0}, {0xB0, 100, 0}, {0xB0, 6, 12}};
    rig.line(0.0F);
    CHECK(rig.play(bendRange) == bendRange);
    rig.line(1.0F);
    CHECK(rig.play({{0xB0, 6, 12}}) == bendRange);
}

TEST_CASE("A resting lane sends its rest value once")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).midi.takeover = Takeover::replace;
    rig.line(1.0F);
    rig.bypassed = true;
    rig.values.states[0] = LaneState::resting;
    CHECK(rig.line(0.5F) == Messages{{0xB0, 74, 64}});
    CHECK(rig.play({{0xB0, 74, 3}}) == Messages{{0xB0, 74, 3}});
    rig.resend();
    CHECK(rig.line().empty());
}

TEST_CASE("A target that a lane leaves is put to rest")
{
    MidiRig rig;
    auto& lane = rig.addLane(0, MidiKind::pitchBend);
    lane.shaping.rest = 0.0;
    rig.line(1.0F);
    lane.midi = {MidiKind::cc, 1, 1};
    CHECK(rig.line() == Messages{{0xE0, 0, 64}, {0xB0, 1, 127}});
    lane.used = false;
    CHECK(rig.line() == Messages{{0xB0, 1, 0}});
    CHECK(rig.line().empty());
}

TEST_CASE("A pedal, the wheel, volume and expression are left where a synth starts, whatever the lane's rest")
{
    const auto [number, neutral] = GENERATE(std::pair(64, 0), std::pair(1, 0), std::pair(7, 100), std::pair(11, 127));
    MidiRig rig;
    auto& lane = rig.addLane(0, MidiKind::cc, number);
    lane.midi.allowRisky = true;
    rig.line(0.6F);
    lane.used = false;
    CHECK(rig.line() == Messages{{0xB0, number, neutral}});
}

TEST_CASE("Play and locate leave a muted lane's controller alone, but resend one that rests for another reason")
{
    const bool muted = GENERATE(true, false);
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).muted = muted;
    rig.values.states[0] = LaneState::resting;
    const Messages rest{{0xB0, 74, 64}};
    rig.resend();
    CHECK(rig.line(0.5F) == rest);
    rig.resend();
    CHECK(rig.line().empty() == muted);

    // A synth that is new, or has been prepared for a bounce, has not heard it.
    rig.output.introduce();
    CHECK(rig.line() == rest);
    rig.output.prepare(MidiRig::sampleRate);
    rig.resend();
    CHECK(rig.line() == rest);
}

TEST_CASE("Only the soloed lane sends")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74);
    rig.addLane(1, MidiKind::cc, 71);
    rig.values.states = {LaneState::silenced, LaneState::soloed};
    CHECK(rig.line() == Messages{{0xB0, 71, 0}});
    rig.values.states = {LaneState::flying, LaneState::flying};
    CHECK(rig.line() == Messages{{0xB0, 74, 0}});
}

TEST_CASE("After Reset All Controllers the player's data entry is meant for no parameter")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::nrpn, 130);
    rig.line(0.5F);
    rig.play({{0xB0, 99, 1}, {0xB0, 98, 2}, {0xB0, 121, 0}});
    CHECK(rig.play({{0xB0, 6, 20}}) == Messages{{0xB0, 6, 20}});

    const Messages lane{{0xB0, 99, 1}, {0xB0, 98, 2}, {0xB0, 6, 64}, {0xB0, 38, 0}};
    CHECK(rig.line() == lane);
    CHECK(rig.play({{0xB0, 6, 20}}) == Messages{{0xB0, 101, 127}, {0xB0, 100, 127}, {0xB0, 6, 20}});
}
