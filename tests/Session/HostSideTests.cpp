// What a host sees of a session: its parameters and its saved state.
#include "Plugin/HostPreset.h"
#include "Plugin/Rig.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"

#include <algorithm>
#include <future>
#include <limits>
#include <memory>
#include <set>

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
    for (const auto& row : parameters())
        preset.patch.values.set(*row.id, row.denormalise(random.nextDouble()));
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

std::unique_ptr<Rig> rigAs(juce::AudioProcessor::WrapperType format)
{
    juce::AudioProcessor::setTypeOfNextNewPlugin(format);
    auto rig = std::make_unique<Rig>();
    juce::AudioProcessor::setTypeOfNextNewPlugin(juce::AudioProcessor::wrapperType_Undefined);
    return rig;
}
} // namespace

TEST_CASE("The host sees the released rows, bypass and 32 outputs where they were, and later rows after them")
{
    Rig rig(GENERATE(Variant::instrument, Variant::effect, Variant::midi));
    const auto& all = rig.processor.getParameters();
    constexpr int rows = 127;
    REQUIRE(all.size() == std::ssize(parameters()) + 1 + 32);

    int released = 0;
    for (const auto& row : parameters())
    {
        const int index = rig.parameter(std::string(row.key)).getParameterIndex();
        CHECK((row.versionAdded == 1 ? index == released++ : index > rows + 32));
    }
    CHECK(released == rows);
    CHECK(std::ranges::is_sorted(all, {}, [](const auto* parameter) { return parameter->getVersionHint(); }));
    CHECK(rig.processor.getBypassParameter() == all[rows]);
    CHECK(&rig.parameter("bypass") == all[rows]);
    CHECK(&rig.parameter("lane1Output") == all[rows + 1]);
    CHECK(&rig.parameter("lane32Output") == all[rows + 32]);
    CHECK_FALSE(all[rows + 32]->isAutomatable());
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

TEST_CASE("Every step of a choice has a name of its own, and a spare one says that it is unused")
{
    Rig rig;
    for (const auto* parameter : rig.processor.getParameters())
    {
        CAPTURE(parameter->getName(100));
        std::set<juce::String> names;
        for (int step = 0; parameter->isDiscrete() && step < parameter->getNumSteps(); ++step)
        {
            const float travel = static_cast<float>(step) / static_cast<float>(parameter->getNumSteps() - 1);
            CHECK(names.insert(parameter->getText(travel, 0)).second);
            CHECK(parameter->getValueForText(parameter->getText(travel, 0)) == Approx(travel));
        }
    }
    CHECK(rig.parameter("steerBy").getText(1.0F, 0).startsWith("Unused"));
}

TEST_CASE("A spare choice sounds as the default, and only an Audio Unit's host reads it back")
{
    const bool isAudioUnit = GENERATE(false, true);
    const auto rig =
        rigAs(isAudioUnit ? juce::AudioProcessor::wrapperType_AudioUnit : juce::AudioProcessor::wrapperType_VST3);

    auto& behaviour = rig->parameter("behaviour");
    behaviour.setValue(2.0F / 7.0F);
    behaviour.setValue(1.0F);
    CHECK(rig->session.bank.value(ParameterId::behaviour) == 0.0);
    CHECK(behaviour.getValue() == (isAudioUnit ? 1.0F : 0.0F));

    behaviour.setValue(0.0F);
    CHECK(behaviour.getValue() == 0.0F);

    const auto chosenInWindow = GENERATE(0.0, 2.0);
    behaviour.setValue(1.0F);
    rig->session.bank.setting(ParameterId::behaviour).set(chosenInWindow);
    CHECK(behaviour.getValue() == Approx(chosenInWindow / 7.0));
}

TEST_CASE("As an Audio Unit's validation asks, every parameter keeps either end, and moves no other unless it says so")
{
    const auto rig = rigAs(juce::AudioProcessor::wrapperType_AudioUnit);
    const float end = GENERATE(0.0F, 1.0F);

    auto settings = rig->processor.getParameters();
    settings.removeIf([](const auto* parameter)
                      { return !parameter->isAutomatable() || parameter->isMetaParameter(); });
    REQUIRE(settings.size() > 127);
    for (auto* setting : settings)
        setting->setValue(end);
    rig->deck.prepare(44100.0, 512);

    for (const auto* setting : settings)
    {
        CAPTURE(setting->getName(100).toStdString());
        CHECK(setting->getValue() == Approx(end).margin(1.0e-6));
    }
}

TEST_CASE("A reset from another thread, as an Audio Unit's bypass brings, waits for the block to end")
{
    Rig rig;
    std::future<void> reset;
    {
        const juce::ScopedLock block(rig.processor.getCallbackLock());
        reset = std::async(std::launch::async, [&] { rig.processor.reset(); });
        CHECK(reset.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout);
    }
    reset.get();
}

TEST_CASE("A preset from the host's own list keeps the project's settings, and can be undone")
{
    Project project{defaultPreset(), {}};
    project.settings.audition = true;
    project.settings.hosted = {{"LV2", "urn:example:gone", "Gone"}, "urn:example:gone", {1, 2, 3}};
    Rig rig;
    restore(rig, writeProject(project));

    restore(rig, std::string(hostPresetHeading) + "{");
    CHECK_THAT(rig.session.notice(), ContainsSubstring("The host's preset"));
    CHECK(rig.session.document.preset() == defaultPreset());

    restore(rig, std::string(hostPresetHeading) + writePreset(awkwardPreset()));
    const auto saved = readProject(save(rig)).value.value();
    CHECK(saved.preset == awkwardPreset());
    CHECK(saved.settings == project.settings);

    rig.session.document.undo();
    CHECK(rig.session.document.preset() == defaultPreset());
}

TEST_CASE("A host that echoes a value, even rounded to six decimals, does not nudge it")
{
    Rig rig;
    const auto preset = awkwardPreset();
    rig.session.document.loadPreset(preset);

    for (auto* parameter : rig.processor.getParameters())
    {
        parameter->setValue(parameter->getValue());
        parameter->setValue(std::round(parameter->getValue() * 1.0e6F) / 1.0e6F);
    }
    CHECK(rig.session.bank.values() == preset.patch.values);

    rig.parameter("offset").setValue(1.0F / 3.0F);
    CHECK(rig.session.bank.value(ParameterId::offset) == Approx(0.0).margin(1.0e-4));
}

TEST_CASE("A host that echoes two loads late leaves the second one exact")
{
    Rig rig;
    std::vector<std::pair<juce::AudioProcessorParameter*, float>> echoes;
    for (const auto& preset : {defaultPreset(), awkwardPreset()})
    {
        rig.session.document.loadPreset(preset);
        for (auto* parameter : rig.processor.getParameters())
            echoes.emplace_back(parameter, parameter->getValue());
    }
    for (const auto& [parameter, travel] : echoes)
        parameter->setValue(travel);
    CHECK((rig.session.bank.values() == awkwardPreset().patch.values));
}

TEST_CASE("Values that are not finite are ignored, and those out of range are clamped")
{
    using Limits = std::numeric_limits<float>;
    Rig rig;
    const auto before = rig.session.bank.values();
    for (const float nonsense : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity()})
    {
        for (auto* parameter : rig.processor.getParameters())
            parameter->setValue(nonsense);
        rig.session.setValue(ParameterId::gain, nonsense);
    }
    CHECK(rig.session.bank.values() == before);
    CHECK_FALSE(rig.session.bank.isBypassed());
    CHECK(rig.parameter("lane1Output").getValue() == 0.0F);

    rig.parameter("gnats").setValue(9.0F);
    CHECK(rig.session.bank.value(ParameterId::gnats) == 1024.0);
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
    rig.session.editProject([](ProjectSettings& settings) { settings.window["width"] = 1400; });
    for (int round = 0; round < 10; ++round)
    {
        rig.deck.run(second, {512}, {{5, {0xB0, 20, 64}}});
        rig.session.poll();
    }
    CHECK(log.take().empty());
    CHECK_FALSE(rig.session.document.settings().presetEdited);
}

TEST_CASE("Only a lane that publishes moves its output parameter, once a block, to the block's last value")
{
    Rig rig;
    auto preset = routedPreset();
    preset.patch.values.set(ParameterId::linesPerSecond, 1000.0);
    rig.session.document.loadPreset(preset);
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
    auto preset = one.session().document.preset();
    CHECK(preset.patch.structure.seed != another.session().document.preset().patch.structure.seed);

    preset.patch.structure.seed = defaultPreset().patch.structure.seed;
    CHECK(preset == defaultPreset());
    CHECK_FALSE(one.session().document.undoName().has_value());
    for (const auto* parameter : one.getParameters())
        CHECK(parameter->getValue() == parameter->getDefaultValue());
}

TEST_CASE("A project restores everything exactly, into any variant, as JSON of its format")
{
    Rig saved;
    saved.session.document.loadPreset(awkwardPreset());
    saved.session.document.edit("Learn", [](Preset& preset) { preset.learned.push_back({20, ParameterId::drag}); });
    saved.session.editProject(
        [](ProjectSettings& settings)
        {
            settings.cvOn = settings.audition = true;
            settings.osc.port = 4242;
            settings.window = {{"width", 1200}, {"yaw", 0.3}};
        });
    saved.parameter("bypass").setValue(1.0F);
    const auto state = save(saved);
    CHECK(static_cast<int>(juce::JSON::parse(juce::String::fromUTF8(state.c_str()))["format"]) == 2);
    Rig reopened(GENERATE(Variant::instrument, Variant::effect, Variant::midi));
    reopened.session.newSeed();
    HostLog log(reopened.processor);
    restore(reopened, state);
    reopened.session.poll();

    CHECK(reopened.session.document.preset() == saved.session.document.preset());
    CHECK(reopened.session.document.settings() == saved.session.document.settings());
    CHECK(reopened.session.document.settings().presetEdited);
    CHECK(reopened.session.bank.isBypassed());
    CHECK(save(reopened) == state);
    CHECK_FALSE(reopened.session.document.undoName().has_value());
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
    rig.session.document.loadPreset(awkwardPreset());
    const auto good = save(rig);
    const auto other = Rig().session.saveState();

    restore(rig, GENERATE_COPY(other.substr(0, other.size() / 2), std::string("\xFF\0\x01rubbish", 10),
                               std::string("[]"), std::string(R"({"format": 99})"), std::string(100000, '[')));
    CHECK(save(rig) == good);
    CHECK_THAT(rig.session.notice(), ContainsSubstring("stay as they were"));
    CHECK(rig.session.document.undoName().has_value());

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
    rig.session.document.loadPreset(routedPreset());

    CHECK_FALSE(rig.deck.run(second).empty());
    CHECK(readProject(save(rig)).value.value().settings.hosted == project.settings.hosted);
}
