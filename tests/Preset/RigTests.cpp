// Mapping knobs, what stays across presets, and captured sounds in a file.
#include "Lanes/Sources.h"
#include "Patch/KnobMapping.h"
#include "Patch/LaneEditing.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Preset/Rig.h"
#include "Preset/Surprise.h"
#include "Support/Catch.h"

using namespace swarmline;

namespace
{

const PluginName synth{"LV2", "urn:synth", "Synth"};

RiggedPreset edited(RiggedPreset rigged, const std::function<void(Preset&)>& change)
{
    const auto before = rigged.preset;
    change(rigged.preset);
    rigged.aims = aimsAfterEdit(rigged.aims, before, rigged.preset);
    return rigged;
}

RiggedPreset withFourKnobs()
{
    return edited({defaultPreset(), {}},
                  [](Preset& preset)
                  {
                      for (const auto* name : {"Morph", "Glide", "Fold", "Morph", "Noise"})
                          mapKnob(preset, synth, {name, name, 0.34}, {});
                  });
}

Preset presetOf(const std::string& keys)
{
    const auto loaded = readPreset("{\"format\": 2, " + keys + "}", "Test");
    REQUIRE(loaded.error.empty());
    return *loaded.value;
}

} // namespace

TEST_CASE("Each knob that is mapped gets a lane with its name, a dimension of its own and no MIDI")
{
    const auto preset = withFourKnobs().preset;
    REQUIRE(preset.laneOrder.size() == 7);
    for (int slot = 3; const std::string name : {"Morph", "Glide", "Fold", "Noise"})
    {
        const auto& lane = preset.patch.structure.lanes[toSize(slot)];
        CHECK(preset.lanes[toSize(slot)].name == name);
        CHECK((preset.lanes[toSize(slot)].targets == std::vector<KnobTarget>{{name, name, 0.0, 1.0, 0.25}}));
        CHECK(lane.midi.kind == MidiKind::none);
        CHECK((lane.source == Source{SourceKind::line, slot++}));
    }
}

TEST_CASE("Mapped knobs keep their lanes, slots and depths through every factory preset, which keeps its flight")
{
    auto rigged = withFourKnobs();
    const auto mapped = rigged.preset;
    for (const auto& preset : factoryPresets())
    {
        CAPTURE(preset.name);
        rigged = withRig(rigged, preset, synth);
        const auto flight = rigged.preset.patch.values.toSettings().flight;
        CHECK((flight == preset.patch.values.toSettings().flight));
        CHECK(rigged.preset.laneOrder.size() == preset.laneOrder.size() + 4);
        CHECK(rigged.preset.mappedPlugin == synth);
        for (std::size_t slot = 3; slot < 7; ++slot)
        {
            CHECK((rigged.preset.lanes[slot] == mapped.lanes[slot]));
            CHECK(isFlown(rigged.preset.patch.structure.lanes[slot].source, flight.dimensions, flight.gnats));
        }
        for (std::size_t place = 0; const int slot : preset.laneOrder)
            CHECK((rigged.preset.patch.structure.lanes[toSize(rigged.preset.laneOrder[place++])] ==
                   preset.patch.structure.lanes[toSize(slot)]));
    }

    const auto surprised = surprise(rigged.preset, {});
    CHECK((surprised.lanes == rigged.preset.lanes));
    CHECK(surprised.mappedPlugin == synth);
}

TEST_CASE("A knob that joined one of a preset's lanes follows the next preset's lane on the same controller")
{
    const auto joined =
        edited({defaultPreset(), {}}, [](Preset& preset) { mapKnob(preset, synth, {"vcf", "VCF"}, 0); });
    const auto next =
        withRig(joined, presetOf(R"("lanes": [{"number": 10}, {"name": "Wobble", "number": 74}])"), synth);
    CHECK(next.preset.laneOrder.size() == 2);
    CHECK(laneMoving(next.preset, synth, "vcf") == 1);

    // Only what was aimed comes along, and not the old preset's CC or built-in knob.
    const auto alone = withRig(joined, presetOf(R"("lanes": [{"number": 10}])"), synth).preset;
    CHECK(alone.lanes[0].targets.size() == 1);
    CHECK(alone.patch.structure.lanes[0].midi.kind == MidiKind::none);
    CHECK(alone.patch.structure.lanes[1].midi.number == 10);
}

TEST_CASE("MIDI and CV that the user aimed stay, and the preset's lanes give way to them")
{
    const auto aimed = edited({defaultPreset(), {}},
                              [](Preset& preset)
                              {
                                  auto& lane = preset.patch.structure.lanes[1];
                                  lane.midi = {MidiKind::nrpn, 3, 500};
                                  lane.moreMidi[0] = {MidiKind::cc, 1, 10};
                                  lane.cv.output = 0;
                              });
    const auto next = withRig(aimed, presetOf(R"("lanes": [{"number": 10, "cv": 1}, {"number": 74}])"), {}).preset;
    const auto& lanes = next.patch.structure.lanes;
    CHECK((lanes[1].midi == MidiTarget{MidiKind::nrpn, 3, 500} && lanes[1].moreMidi[0].number == 10 &&
           lanes[1].cv.output == 0));
    CHECK((lanes[0].midi.kind == MidiKind::none && lanes[0].cv.output == -1));
    CHECK(lanes[2].midi.number == 74);
    CHECK(next.laneOrder == std::vector{0, 2, 1});
}

TEST_CASE("A preset that was saved with the mappings loads as it was saved, and a full one makes room")
{
    const auto rigged = withFourKnobs();
    CHECK((withRig(rigged, rigged.preset, synth).preset == rigged.preset));

    auto full = defaultPreset();
    while (addLane(full))
        continue;
    const auto next = withRig(rigged, full, synth).preset;
    CHECK(next.laneOrder.size() == maxLanes);
    CHECK(laneMoving(next, synth, "Noise") == 6);
}

TEST_CASE("What is unmapped or was never aimed does not stay, and learned controllers do")
{
    auto rigged = edited(withFourKnobs(),
                         [](Preset& preset)
                         {
                             removeLane(preset, 3);
                             removeTarget(preset, 4, 0);
                             preset.learned = {{21, ParameterId::speed}};
                         });
    const auto next =
        withRig(
            rigged,
            presetOf(R"("learned": [{"controller": 21, "setting": "drag"}, {"controller": 22, "setting": "gain"}])"),
            synth)
            .preset;
    CHECK(next.laneOrder == std::vector{5, 6});
    CHECK((next.learned == std::vector<LearnedController>{{21, ParameterId::speed}, {22, ParameterId::gain}}));
}

TEST_CASE("The mappings of a first release's project stay while their plugin is loaded")
{
    const RiggedPreset old{
        presetOf(
            R"("plugin": {"format": "LV2", "id": "urn:synth"}, "lanes": [{"targets": [{"id": "vcf", "minimum": 20}]}])"),
        {}};
    CHECK((withRig(old, presetOf(R"("lanes": [])"), synth).preset.lanes[0].targets == old.preset.lanes[0].targets));
    CHECK(withRig(old, presetOf(R"("lanes": [])"), {}).preset.laneOrder.empty());
}

TEST_CASE("Sounds name their knobs by id or by name, and only those that differ and are not left out fly")
{
    const auto preset = presetOf(R"("plugin": {"format": "LV2", "id": "urn:synth"}, "leftOut": ["Level"], "sounds": [
        {"name": "Dark", "knobs": {"sym:vcf": 20, "RESONANCE": 50, "level": 10, "same": 5}},
        {"knobs": {"Cutoff": "80%", "sym:res": 60, "level": 90, "same": 5, "only": 1}}])");
    const std::vector<KnobInfo> knobs{
        {"sym:res", "Resonance"}, {"sym:vcf", "Cutoff"}, {"level", "Level"}, {"same", ""}, {"only", ""}};
    const auto& captures = *preset.patch.structure.captures;
    CHECK((captures.sounds[1].name == "Sound 2" && !captures.builtIn));

    const auto flown = flownKnobs(captures, knobs);
    REQUIRE(flown.size() == 2);
    CHECK((flown[0].index == 1 && flown[0].flight.span() == Approx(0.6)));
    CHECK((flown[1].index == 0 && flown[1].flight.span() == Approx(0.1)));
}

TEST_CASE("Of more than 256 knobs, those that differ most fly")
{
    std::vector<KnobInfo> knobs;
    Captures captures{.sounds = {{}, {}}};
    for (int knob = 0; knob < 300; ++knob)
    {
        knobs.push_back({std::to_string(knob), ""});
        captures.sounds[0].knobs[knobs.back().id] = 0.0;
        captures.sounds[1].knobs[knobs.back().id] = (knob + 1) / 300.0;
    }
    const auto flown = flownKnobs(captures, knobs);
    CHECK(flown.size() == 256);
    CHECK(std::ranges::min(flown, {}, &KnobInFlight::index).index == 44);
}

TEST_CASE("Sounds that cannot be right are refused or warned of by name")
{
    const auto read = [](const std::string& sounds)
    { return readPreset(R"({"format": 2, "sounds": [)" + sounds + "]}", "Test"); };
    CHECK_THAT(read("{},{},{},{},{},{},{},{},{}").error, ContainsSubstring("8 is the most"));
    CHECK_THAT(read(R"({"knobs": {"cutoff": "high"}})").error,
               ContainsSubstring("sounds[1].knobs.\"cutoff\": it must be a number from 0 to 100"));
    CHECK_THAT(read(R"({"knobs": {"cutoff": 1, "cutoff": 2}})").error, ContainsSubstring("given twice"));
    CHECK_THAT(read(R"({"knobs": {"VCF": 1}})").warnings.at(0),
               ContainsSubstring("\"VCF\" is not a knob of the built-in sound"));
}

TEST_CASE("A knob that the built-in sound lacks is left out, and warned of once")
{
    const auto loaded = readPreset(R"({"format": 2, "sounds": [{"knobs": {"VCF": 1, "drive": 50}}],
        "lanes": [{"targets": [{"id": "VCA", "builtIn": true}, {"id": "pan", "builtIn": true}]}]})",
                                   "Test");
    REQUIRE(loaded.warnings.size() == 2);
    CHECK_THAT(loaded.warnings[0], ContainsSubstring("\"VCA\" is not a knob of the built-in sound, so it is left out"));
    REQUIRE(loaded.value->lanes[0].targets.size() == 1);
    CHECK(loaded.value->lanes[0].targets[0].parameterId == "pan");
    CHECK(loaded.value->patch.structure.captures->sounds[0].knobs == KnobPlaces{{"drive", 0.5}});
    CHECK(readPreset(writePreset(*loaded.value), "Saved").warnings.empty());
}

TEST_CASE("Vary moves a sound a little, but not its level, its tuning, its choices or what is off")
{
    const std::vector<KnobInfo> knobs{{"a", "Cutoff", 0.6},
                                      {"b", "Master Volume", 0.6},
                                      {"c", "Osc Tuning", 0.6},
                                      {"d", "Wave", 0.6, {}, 0.25, true},
                                      {"e", "Noise", 0.0}};
    const auto first = capturePlaces(knobs);
    auto nearby = varied(first, knobs, {});
    CHECK(nearby.at("a") != 0.6);
    CHECK(nearby.at("a") == Approx(0.6).margin(0.2));
    nearby["a"] = 0.6;
    CHECK(nearby == first);
}

TEST_CASE("A preset's notes have a key of their own, and a root may be written as a flat")
{
    const auto preset = presetOf(R"("notes": {"on": true, "root": "Eb", "scale": "dorian"})");
    const auto notes = preset.patch.values.toSettings().notes;
    CHECK((notes.on && notes.tonality == Tonality{3, 2}));
    CHECK_THAT(writePreset(preset), ContainsSubstring(R"("root": "D#")") && !ContainsSubstring("notesRoot"));
}
