// What a host sees of a session: its parameters and its saved state.
#include "Plugin/Rig.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"

#include <algorithm>
#include <limits>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = 48000;

/** Values that no float's travel lands on exactly. */
Preset awkwardPreset()
{
    juce::Random random(5);
    auto preset = routedPreset();
    preset.name = "Awkward \xE2\x9C\x93";
    preset.patch.structure.seed.words = {0xBEEF, 0, 0xFFFF};
    for (int index = 0; index < std::ssize(parameters()); ++index)
        preset.patch.values.set(index, parameters()[toSize(index)].denormalise(random.nextDouble()));
    return preset;
}

void restore(Rig& rig, const std::string& state)
{
    rig.processor.setStateInformation(state.data(), static_cast<int>(state.size()));
}

std::string save(Rig& rig)
{
    juce::MemoryBlock state;
    rig.processor.getStateInformation(state);
    return {state.begin(), state.end()};
}
} // namespace

TEST_CASE("The host sees every row of the table, then bypass, then 32 outputs")
{
    Rig rig(GENERATE(Variant::instrument, Variant::effect, Variant::midi));
    const auto& all = rig.processor.getParameters();
    const auto rows = static_cast<int>(parameters().size());
    REQUIRE(all.size() == rows + 1 + 32);

    for (int index = 0; index < rows; ++index)
        CHECK(&rig.parameter(std::string(parameters()[toSize(index)].id)) == all[index]);
    CHECK(rig.processor.getBypassParameter() == all[rows]);
    CHECK(&rig.parameter("bypass") == all[rows]);
    CHECK(&rig.parameter("lane1Output") == all[rows + 1]);
    CHECK(&rig.parameter("lane32Output") == all.getLast());
    CHECK_FALSE(all.getLast()->isAutomatable());
    CHECK(std::ranges::all_of(all, [](const auto* parameter) { return parameter->getVersionHint() >= 1; }));
}

TEST_CASE("The host shows and takes values in the editor's units")
{
    Rig rig;
    auto& lines = rig.parameter("linesPerSecond");
    CHECK(lines.getCurrentValueAsText() == "32");
    CHECK(lines.getLabel() == "/s");
    CHECK(lines.getText(lines.getValueForText("440 /s"), 0) == "440");
    CHECK(lines.getValueForText("fast") == lines.getValue());

    auto& bars = rig.parameter("loopBars");
    CHECK(bars.getText(bars.getValueForText("3.4"), 0) == "3");

    auto& behaviour = rig.parameter("behaviour");
    CHECK(behaviour.getNumSteps() == 8);
    behaviour.setValue(2.0F / 7.0F);
    CHECK(behaviour.getCurrentValueAsText() == "Flock");
    CHECK(rig.parameter("freeze").isBoolean());
}

TEST_CASE("A host that echoes a value, even rounded to six decimals, does not nudge it")
{
    Rig rig;
    const auto preset = awkwardPreset();
    rig.session.loadPreset(preset);

    for (auto* parameter : rig.processor.getParameters())
    {
        parameter->setValue(parameter->getValue());
        parameter->setValue(std::round(parameter->getValue() * 1.0e6F) / 1.0e6F);
    }
    CHECK(rig.session.values() == preset.patch.values);

    rig.parameter("offset").setValue(1.0F / 3.0F);
    CHECK(rig.session.value(parameterIndex("offset")) == Approx(0.0).margin(1.0e-4));
}

TEST_CASE("A host that echoes two loads late leaves the second one exact")
{
    Rig rig;
    std::vector<std::pair<juce::AudioProcessorParameter*, float>> echoes;
    for (const auto& preset : {defaultPreset(), awkwardPreset()})
    {
        rig.session.loadPreset(preset);
        for (auto* parameter : rig.processor.getParameters())
            echoes.emplace_back(parameter, parameter->getValue());
    }
    for (const auto& [parameter, travel] : echoes)
        parameter->setValue(travel);
    CHECK((rig.session.values() == awkwardPreset().patch.values));
}

TEST_CASE("Values that are not finite are ignored, and those out of range are clamped")
{
    using Limits = std::numeric_limits<float>;
    Rig rig;
    const auto before = rig.session.values();
    for (const float nonsense : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()})
    {
        for (auto* parameter : rig.processor.getParameters())
            parameter->setValue(nonsense);
        rig.session.setValue(parameterIndex("gain"), nonsense);
    }
    CHECK(rig.session.values() == before);
    CHECK_FALSE(rig.session.isBypassed());
    CHECK(rig.parameter("lane1Output").getValue() == 0.0F);

    rig.parameter("gnats").setValue(9.0F);
    CHECK(rig.session.value(parameterIndex("gnats")) == 1024.0);
}

TEST_CASE("Automation reaches the engine in the next block")
{
    Rig rig;
    rig.deck.run(second);
    rig.parameter("amount").setValue(0.0F);
    CHECK(onlyController(rig.deck.run(second), 1).back().bytes[2] == 0);
    CHECK(rig.deck.run(second).empty());
}

TEST_CASE("Left alone, or merely automated and resized, it tells the host nothing")
{
    Rig rig;
    HostLog log(rig.processor);
    rig.parameter("gain").setValue(0.7F);
    rig.session.editProject([](ProjectSettings& settings) { settings.editorState = "larger"; });
    for (int round = 0; round < 10; ++round)
    {
        rig.deck.run(second, {512}, {{5, {0xB0, 20, 64}}});
        rig.session.poll();
    }
    CHECK(log.take().empty());
    CHECK_FALSE(rig.session.hasUnsavedChanges());
}

TEST_CASE("Only a lane that publishes moves its output parameter, once a block, to the block's last value")
{
    Rig rig;
    auto preset = routedPreset();
    preset.patch.values.set("linesPerSecond", 1000.0);
    rig.session.loadPreset(preset);
    rig.processor.setNonRealtime(true);
    HostLog log(rig.processor);

    rig.deck.run(10 * 4800, {4800});
    CHECK(log.take() == HostLog::Entries(10, "lane1Output"));
    CHECK(rig.parameter("lane1Output").getValue() == EngineTake(preset.patch, 10 * 4800).lines.back().second[0]);
}

TEST_CASE("Each new instance draws its own seed, and is otherwise the default preset")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    Processor one(Variant::instrument);
    Processor another(Variant::instrument);
    auto preset = one.session().preset();
    CHECK(preset.patch.structure.seed != another.session().preset().patch.structure.seed);

    preset.patch.structure.seed = defaultPreset().patch.structure.seed;
    CHECK(preset == defaultPreset());
    CHECK_FALSE(one.session().undoName().has_value());
    for (const auto* parameter : one.getParameters())
        CHECK(parameter->getValue() == parameter->getDefaultValue());
}

TEST_CASE("A project restores everything exactly, into any variant, as format 1 JSON")
{
    Rig saved;
    saved.session.loadPreset(awkwardPreset());
    saved.session.edit("Learn", [](Preset& preset) { preset.learned.push_back({20, parameterIndex("drag")}); });
    saved.session.editProject(
        [](ProjectSettings& settings)
        {
            settings.cvOn = settings.audition = true;
            settings.osc.port = 4242;
            settings.editorState = "1200 800";
        });
    saved.parameter("bypass").setValue(1.0F);
    const auto state = save(saved);
    CHECK(static_cast<int>(juce::JSON::parse(juce::String::fromUTF8(state.c_str()))["format"]) == 1);

    Rig reopened(GENERATE(Variant::instrument, Variant::effect, Variant::midi));
    reopened.session.newSeed();
    HostLog log(reopened.processor);
    restore(reopened, state);
    reopened.session.poll();

    CHECK(reopened.session.preset() == saved.session.preset());
    CHECK(reopened.session.project() == saved.session.project());
    CHECK(reopened.session.hasUnsavedChanges());
    CHECK(reopened.session.isBypassed());
    CHECK(save(reopened) == state);
    CHECK_FALSE(reopened.session.undoName().has_value());
    CHECK(std::ranges::none_of(log.take(),
                               [](const auto& entry) { return entry == "state" || entry.starts_with("begin"); }));
}

TEST_CASE("A reopened project plays the same take")
{
    Rig saved;
    Rig reopened;
    reopened.session.newSeed();
    restore(reopened, save(saved));
    const auto take = saved.deck.run(3 * second);
    REQUIRE(take.size() > 30);
    CHECK(differenceBetween(reopened.deck.run(3 * second), take) == "None");
}

TEST_CASE("Damaged state leaves the settings in place, and says so")
{
    Rig rig;
    rig.session.loadPreset(awkwardPreset());
    const auto good = save(rig);
    const auto other = Rig().session.saveState();

    restore(rig, GENERATE_COPY(other.substr(0, other.size() / 2), std::string("\xFF\0\x01rubbish", 10),
                               std::string("[]"), std::string(R"({"format": 99})"), std::string(100000, '[')));
    CHECK(save(rig) == good);
    CHECK_THAT(rig.session.notice(), ContainsSubstring("stay as they were"));
    CHECK(rig.session.undoName().has_value());

    restore(rig, other);
    CHECK(rig.session.notice().empty());
}

TEST_CASE("A new instance gives back a later version's state as it came, until it is edited")
{
    const std::string newer = R"({"format": 99, "somethingNew": true})";
    Rig inUse;
    restore(inUse, newer);
    CHECK(readProject(save(inUse)));

    Processor fresh(Variant::instrument);
    auto& session = fresh.session();
    CHECK_FALSE(session.loadState(newer));
    CHECK_THAT(session.notice(), ContainsSubstring("update Swarmline") && ContainsSubstring("Saving keeps it"));
    CHECK(session.saveState() == newer);
    if (GENERATE(true, false))
        session.newSeed();
    else
        session.editProject([](ProjectSettings& settings) { settings.audition = true; });
    CHECK(readProject(session.saveState()));
}

TEST_CASE("A hosted plugin that is missing survives further saves and preset loads")
{
    Project project{defaultPreset(), {}};
    project.settings.hosted = {{"LV2", "urn:example:gone", "Gone"}, "urn:example:gone", {1, 2, 3}};
    Rig rig;
    restore(rig, writeProject(project));
    rig.session.loadPreset(routedPreset());

    CHECK_FALSE(rig.deck.run(second).empty());
    CHECK(readProject(save(rig)).value.value().settings.hosted == project.settings.hosted);
}
