// Adding, copying and removing lanes, and keeping them while the flight changes.
#include "Midi/Controllers.h"
#include "Patch/LaneEditing.h"
#include "Preset/FactoryBank.h"
#include "Preset/KeepRouting.h"
#include "Preset/PresetText.h"
#include "Preset/Surprise.h"
#include "RandomPreset.h"
#include "Support/Catch.h"

#include <tuple>

using namespace swarmline;

namespace
{
LaneSettings& laneIn(Preset& preset, int slot)
{
    return preset.patch.structure.lanes[toSize(slot)];
}

void checkSameRouting(const Preset& before, const Preset& after)
{
    CHECK(after.laneOrder == before.laneOrder);
    CHECK((after.lanes == before.lanes));
    CHECK((after.learned == before.learned));
    CHECK((after.mappedPlugin == before.mappedPlugin));
    CHECK((after.patch.structure.voices == before.patch.structure.voices));
    CHECK(after.patch.values.get(ParameterId::midiRate) == before.patch.values.get(ParameterId::midiRate));
    for (std::size_t slot = 0; slot < maxLanes; ++slot)
    {
        const auto routing = [&](const Preset& preset)
        {
            const auto& lane = preset.patch.structure.lanes[slot];
            return std::tuple(lane.used, lane.muted, lane.midi, lane.cv, lane.publish, lane.shaping.minimum,
                              lane.shaping.maximum, lane.shaping.rest);
        };
        CHECK((routing(after) == routing(before)));
    }
}
} // namespace

TEST_CASE("Added lanes fill every slot without a rival or a risky controller")
{
    auto preset = defaultPreset();
    laneIn(preset, 0).midi = {MidiKind::cc14, 1, 20};
    for (int slot = 3; slot < maxLanes; ++slot)
        REQUIRE(addLane(preset) == slot);
    CHECK_FALSE(addLane(preset));
    CHECK_FALSE(duplicateLane(preset, 0));

    for (int slot = 0; slot < maxLanes; ++slot)
    {
        CHECK(laneIn(preset, slot).midi.kind != MidiKind::none);
        CHECK(midiObstacle(preset.patch.structure.lanes, {}, slot) == MidiObstacle::none);
        for (int other = 0; other < slot; ++other)
            CHECK_FALSE((laneIn(preset, slot).source == laneIn(preset, other).source));
    }
}

TEST_CASE("Removing and moving lanes never renumbers the others")
{
    auto preset = defaultPreset();
    const auto third = laneIn(preset, 2);
    preset.patch.values.set(laneDepthId(1), 10);
    removeLane(preset, 1);
    moveLane(preset, 2, 0);

    CHECK(preset.laneOrder == std::vector{2, 0});
    CHECK((laneIn(preset, 2) == third));
    CHECK((readPreset(writePreset(preset), "Saved").value == preset));

    CHECK(addLane(preset, 6) == 1);
    CHECK(preset.laneOrder == std::vector{2, 0, 1});
    CHECK(laneIn(preset, 1).source.dimension == 6);
    CHECK(preset.patch.values.get(laneDepthId(1)) == 100);
}

TEST_CASE("A duplicate moves like its original but goes somewhere else")
{
    auto preset = defaultPreset();
    laneIn(preset, 0).shaping.steps = 5;
    laneIn(preset, 0).cv.output = 2;
    preset.lanes[0].targets.push_back({"cutoff", "Cutoff"});
    preset.patch.values.set(laneCentreId(0), 30);

    REQUIRE(duplicateLane(preset, 0) == 3);
    CHECK(preset.laneOrder == std::vector{0, 3, 1, 2});
    CHECK((laneIn(preset, 3).source == laneIn(preset, 0).source));
    CHECK(laneIn(preset, 3).shaping.steps == 5);
    CHECK(preset.patch.values.get(laneCentreId(3)) == 30);
    CHECK(laneIn(preset, 3).midi.number == 16);
    CHECK(laneIn(preset, 3).cv.output == -1);
    CHECK(preset.lanes[3].targets.empty());
}

TEST_CASE("A spread steps over risky and taken controllers and adds the dimensions that it needs")
{
    auto preset = defaultPreset();
    laneIn(preset, 0).midi = {MidiKind::cc, 2, 33};

    std::vector<std::pair<int, int>> routes;
    for (const int slot : spreadLanes(preset, {.firstDimension = 8, .count = 3, .firstController = 31, .channel = 2}))
        routes.emplace_back(laneIn(preset, slot).source.dimension, laneIn(preset, slot).midi.number);
    CHECK((routes == std::vector<std::pair<int, int>>{{8, 31}, {9, 34}, {10, 35}}));
    CHECK(preset.patch.values.get(ParameterId::dimensions) == 11);

    CHECK(spreadLanes(preset, {.count = 8, .firstController = 118}).size() == 2);
    CHECK(spreadLanes(preset, {.count = 99, .firstController = 40}).size() == 24);
}

TEST_CASE("Keeping my routing takes the new flight and leaves every destination")
{
    for (unsigned seed = 0; seed < 20; ++seed)
    {
        const auto current = test::randomProject(seed).preset;
        const auto incoming = test::randomProject(seed + 100).preset;
        auto kept = keepRouting(current, incoming);

        checkSameRouting(current, kept);
        CHECK(kept.name == incoming.name);
        CHECK((kept.patch.structure.seed == incoming.patch.structure.seed));
        CHECK((kept.patch.values.toSettings().flight == incoming.patch.values.toSettings().flight));
        CHECK((kept.patch.values.toSettings().clock == incoming.patch.values.toSettings().clock));
        for (std::size_t place = 0; place < kept.laneOrder.size(); ++place)
        {
            const auto& source = laneIn(kept, kept.laneOrder[place]).source;
            if (place < incoming.laneOrder.size())
                CHECK((source == incoming.patch.structure.lanes[toSize(incoming.laneOrder[place])].source));
            else
                CHECK(source.dimension < kept.patch.values.get(ParameterId::dimensions));
        }
    }
}

TEST_CASE("A surprise keeps the routing and the clock and depends on its seed alone")
{
    auto current = test::randomProject(1).preset;
    current.patch.values.set(ParameterId::freeze, 1);
    const auto first = surprise(current, {{1, 2, 3}});

    checkSameRouting(current, first);
    CHECK(first.patch.values.get(ParameterId::clock) == current.patch.values.get(ParameterId::clock));
    CHECK(first.patch.values.get(ParameterId::freeze) == 0);
    CHECK((surprise(current, {{1, 2, 3}}) == first));
    CHECK((surprise(current, {{1, 2, 4}}).patch.values != first.patch.values));
    CHECK(surprise(Preset{}, {}).laneOrder.size() == 3);
}
