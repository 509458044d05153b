#include "Midi/Controllers.h"
#include "Midi/MidiRig.h"
#include "Patch/LaneEditing.h"
#include "Support/Catch.h"

#include <map>

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("A lane sends each of its targets its own message, over its own range")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).moreMidi = {
        {{.kind = MidiKind::cc, .channel = 2, .number = 20, .from = 100, .to = 20},
         {.kind = MidiKind::nrpn, .channel = 3, .number = 300, .to = 255},
         {MidiKind::pitchBend, 4}}};
    CHECK(rig.line(1.0F) == Messages{{0xB0, 74, 127},
                                     {0xB1, 20, 20},
                                     {0xB2, 99, 2},
                                     {0xB2, 98, 44},
                                     {0xB2, 6, 1},
                                     {0xB2, 38, 127},
                                     {0xE3, 127, 127}});
    CHECK(rig.line(0.25F) == Messages{{0xB0, 74, 32},
                                      {0xB1, 20, 80},
                                      {0xB2, 99, 2},
                                      {0xB2, 98, 44},
                                      {0xB2, 6, 0},
                                      {0xB2, 38, 64},
                                      {0xE3, 0, 32}});
}

TEST_CASE("A further target that clashes or is risky is silent, and the lane's others go on")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 20).moreMidi = {{{MidiKind::cc, 1, 21}, {MidiKind::cc, 1, 20}, {MidiKind::cc, 1, 64}}};
    rig.addLane(1, MidiKind::cc, 21).moreMidi[0] = {MidiKind::cc, 1, 22};
    CHECK(rig.line(1.0F) == Messages{{0xB0, 20, 127}, {0xB0, 21, 127}, {0xB0, 22, 0}});
    CHECK(midiRival(rig.lanes, 0, 1) == 1);
    CHECK(midiRival(rig.lanes, 0, 2) == 0);
    CHECK(midiObstacle(rig.lanes, rig.voices, 0, 3) == MidiObstacle::risky);
}

TEST_CASE("A further target that is removed goes to the lane's rest, within its range")
{
    MidiRig rig;
    auto& lane = rig.addLane(0, MidiKind::cc, 74);
    lane.moreMidi[0] = {.kind = MidiKind::cc, .number = 20, .from = 10, .to = 30};
    rig.line(1.0F);
    lane.moreMidi = {};
    CHECK(rig.line() == Messages{{0xB0, 20, 20}});
}

TEST_CASE("Each target has its own takeover, and its range limits the lane but not the player")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).moreMidi = {
        {{.kind = MidiKind::cc, .number = 20, .to = 100}, {MidiKind::cc, 1, 21, Takeover::replace}}};
    rig.line(0.7F);
    CHECK(rig.play({{0xB0, 20, 60}, {0xB0, 21, 5}}) == Messages{{0xB0, 20, 80}});
    CHECK(rig.play({{0xB0, 20, 90}, {0xB0, 20, 120}}) == Messages{{0xB0, 20, 100}, {0xB0, 20, 120}});
}

TEST_CASE("While another lane is soloed, none of a lane's targets is sent")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::cc, 74).moreMidi[0] = {MidiKind::cc, 1, 20};
    rig.values.states[0] = LaneState::silenced;
    CHECK(rig.line(1.0F).empty());
}

TEST_CASE("All 128 targets share the budget evenly, even when all are aimed elsewhere at once")
{
    MidiRig rig;
    std::map<std::pair<int, int>, int> turns;
    for (const int firstChannel : {1, 5})
    {
        for (int slot = 0; slot < maxLanes; ++slot)
            for (int index = 0; index < maxMidiTargets; ++index)
                rig.addLane(slot, MidiKind::cc, offeredController(slot), firstChannel).midiTarget(index) = {
                    MidiKind::cc, firstChannel + index, offeredController(slot)};

        const auto sent = rig.run(MidiRig::sampleRate, 512, 480, {},
                                  [&](int line) { rig.values.values.fill(static_cast<float>(line) / 100.0F); });
        CHECK(sent.size() <= 900);
        for (const auto& message : sent)
            ++turns[{message.bytes[0], message.bytes[1]}];
    }

    CHECK(turns.size() == 256);
    for (const auto& [control, count] : turns)
        CHECK((count >= 5 && count <= 9));
}
