#include "Patch/LaneEditing.h"
#include "Patch/MidiRouting.h"
#include "Preset/FactoryBank.h"
#include "Support/Catch.h"

using namespace swarmline;

namespace
{
const DeviceControl cutoff{"Low Pass", "Filter", {.kind = MidiKind::nrpn, .number = 15, .to = 164}};
const DeviceControl drive{"Drive", "Filter", {MidiKind::cc, 1, 16}};

/** Lane 1 has three targets, of which the first and the last are the synth's. */
Preset aimedPreset()
{
    auto preset = defaultPreset();
    aimAtControl(preset, {0, 0}, {"Synth", 5}, cutoff);
    addMidiTarget(preset, 0);
    aimTarget(preset, {0, 1}, {MidiKind::cc, 2, 20});
    aimAtControl(preset, {0, addMidiTarget(preset, 0).value()}, {"Synth", 5}, drive);
    return preset;
}
} // namespace

TEST_CASE("A device's control gives a target its message, range and channel, and the first names the lane")
{
    const auto preset = aimedPreset();
    CHECK((preset.patch.structure.lanes[0].midi ==
           MidiTarget{.kind = MidiKind::nrpn, .channel = 5, .number = 15, .to = 164}));
    CHECK(preset.lanes[0].name == "Low Pass");
    CHECK((preset.lanes[0].midiLabels[2] == DeviceLabel{"Synth", "Drive"}));
}

TEST_CASE("The device's channel moves the targets that are aimed at it, and no others")
{
    auto preset = aimedPreset();
    aimAtControl(preset, {1, 0}, {"Other", 3}, drive);
    moveToDeviceChannel(preset, {"SYNTH", 9});
    moveToDeviceChannel(preset, {"", 12});

    const auto& lanes = preset.patch.structure.lanes;
    CHECK(std::vector{lanes[0].midi.channel, lanes[0].moreMidi[0].channel, lanes[0].moreMidi[1].channel,
                      lanes[1].midi.channel, lanes[2].midi.channel} == std::vector{9, 2, 9, 3, 1});
}

TEST_CASE("A target keeps its name on another channel or in another place, and loses it with its number")
{
    auto preset = aimedPreset();
    const auto& labels = preset.lanes[0].midiLabels;
    removeMidiTarget(preset, {0, 1});
    CHECK(midiTargetCount(preset.patch.structure.lanes[0]) == 2);
    aimTarget(preset, {0, 1}, {MidiKind::cc, 7, 16});
    CHECK(labels[1].control == "Drive");
    CHECK(labels[2].control.empty());
    aimTarget(preset, {0, 1}, {MidiKind::cc, 7, 17});
    CHECK(labels[1].control.empty());
}

TEST_CASE("New targets and lanes take controllers that no target has, up to four for a lane")
{
    auto preset = defaultPreset();
    const auto& lanes = preset.patch.structure.lanes;
    for (int index = 1; index < 4; ++index)
        CHECK(addMidiTarget(preset, 0) == index);
    CHECK(!addMidiTarget(preset, 0));
    CHECK(lanes[0].moreMidi[2].number == 18);

    const auto& copy = lanes[toSize(duplicateLane(preset, 0).value())];
    CHECK(copy.midi.number == 19);
    CHECK(midiTargetCount(copy) == 1);
}

TEST_CASE("A lane's MIDI routing is copied whole, and nothing else is")
{
    const auto from = aimedPreset();
    auto to = defaultPreset();
    copyMidiRouting(from, 0, to, 1);
    for (int index = 0; index < maxMidiTargets; ++index)
        CHECK((to.patch.structure.lanes[1].midiTarget(index) == from.patch.structure.lanes[0].midiTarget(index)));
    CHECK((to.lanes[1].midiLabels == from.lanes[0].midiLabels));

    copyMidiRouting(defaultPreset(), 1, to, 1);
    CHECK((to == defaultPreset()));
}
