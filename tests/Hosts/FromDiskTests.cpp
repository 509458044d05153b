// The built VST3s and LV2, loaded from disk by JUCE's host, against the engine.
#include "Hosts/Builds.h"
#include "Io/JuceVersion.h"
#include "Library/PresetFile.h"
#include "Patch/SceneEditing.h"
#include "Plugin/Deck.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"
#include "Support/Files.h"
#include "Support/PlainFlight.h"

#include <algorithm>
#include <cmath>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = 48000;
constexpr int largestBlock = 4096;

class LoadedPlugin
{
public:
    explicit LoadedPlugin(const Build& pluginBuild) : build(pluginBuild)
    {
        juce::AudioPluginFormat& format = build.isLv2() ? static_cast<juce::AudioPluginFormat&>(lv2) : vst3;
        format.searchPathsForPlugins(build.bundle().getParentDirectory().getFullPathName(), false, false);

        juce::OwnedArray<juce::PluginDescription> types;
        format.findAllTypesForFile(types, build.isLv2() ? juce::String(build.id) : pathToOpenVst3(build.bundle()));
        REQUIRE(types.size() == 1);
        plugin = format.createInstanceFromDescription(*types[0], second, largestBlock);
        REQUIRE(plugin != nullptr);
#if JUCE_LINUX
        INFO("JUCE prefers an installed LV2 to the one just built. Remove the installed one.");
        const auto built = std::filesystem::canonical(build.path).string();
        REQUIRE((readFile("/proc/self/maps").find(built) != std::string::npos));
#endif
    }

    juce::AudioPluginInstance& operator*() const { return *plugin; }
    juce::AudioPluginInstance* operator->() const { return plugin.get(); }

    /** Wraps our own state as JUCE's host does for the format. */
    void restore(const std::string& state) const
    {
        const auto encoded = juce::MemoryBlock(state.data(), state.size()).toBase64Encoding();
        juce::MemoryBlock wrapped;
        if (build.isLv2())
        {
            plugin->getStateInformation(wrapped);
            const auto turtle = wrapped.toString();
            const auto old = turtle.fromFirstOccurrenceOf("StateString> \"", false, false);
            const auto text = turtle.replace(old.upToFirstOccurrenceOf("\"", false, false), encoded);
            wrapped.replaceAll(text.toRawUTF8(), text.getNumBytesAsUTF8());
        }
        else
        {
            juce::XmlElement xml("VST3PluginState");
            xml.createNewChildElement("IComponent")->addTextElement(encoded);
            juce::AudioProcessor::copyXmlToBinary(xml, wrapped);
        }
        plugin->setStateInformation(wrapped.getData(), static_cast<int>(wrapped.getSize()));
    }

    /** By name, from the LV2's bundle or the VST3's folder of presets. */
    void loadFactoryPreset(const std::string& name) const
    {
        if (build.isLv2())
        {
            int index = 0;
            while (index < plugin->getNumPrograms() && plugin->getProgramName(index) != juce::String(name))
                ++index;
            REQUIRE(index < plugin->getNumPrograms());
            plugin->setCurrentProgram(index);
            return;
        }

        struct PresetLoader final : juce::ExtensionsVisitor
        {
            void visitVST3Client(const VST3Client& client) override { hasLoaded = client.setPreset(bytes); }

            juce::MemoryBlock bytes;
            bool hasLoaded = false;
        } loader;
        const auto folder = juce::File(SWARMLINE_VST3_PRESETS "/Swarmline").getChildFile(build.name);
        REQUIRE(folder.getChildFile("Factory/" + safeFileName(name) + ".vstpreset").loadFileAsData(loader.bytes));
        plugin->getExtensions(loader);
        REQUIRE(loader.hasLoaded);
    }

    /** What the plugin would save, unwrapped. */
    Project project() const
    {
        juce::MemoryBlock wrapped;
        plugin->getStateInformation(wrapped);
        juce::MemoryBlock state;
        if (build.isLv2())
            state.fromBase64Encoding(wrapped.toString()
                                         .fromFirstOccurrenceOf("StateString> \"", false, false)
                                         .upToFirstOccurrenceOf("\"", false, false));
        else
            state.fromBase64Encoding(
                juce::AudioProcessor::getXmlFromBinary(wrapped.getData(), static_cast<int>(wrapped.getSize()))
                    ->getChildElementAllSubText("IComponent", {}));

        // JUCE's VST3 wrapper adds data of its own, after a zero.
        return readProject(std::string(state.begin(), std::find(state.begin(), state.end(), '\0'))).value.value();
    }

private:
    Build build;
    juce::ScopedJuceInitialiser_GUI juce;
    juce::VST3PluginFormat vst3;
    juce::LV2PluginFormat lv2;
    std::unique_ptr<juce::AudioPluginInstance> plugin;
};

Preset testPreset()
{
    auto preset = defaultPreset();
    preset.patch.structure.seed.words = {4, 5, 6};
    preset.patch.structure.lanes[1].midi = {.kind = MidiKind::cc14, .channel = 9, .number = 20};
    preset.patch.structure.lanes[2].midi = {.kind = MidiKind::pitchBend, .channel = 3};
    for (const auto id : offInPlainFlight)
        preset.patch.values.set(id, 0); // light enough to be exact from the first block in real time
    preset.patch.values.set(ParameterId::linesPerSecond, 47.3);
    preset.patch.values.set(ParameterId::speed, 2.71828);
    return preset;
}
} // namespace

TEST_CASE("Each built plugin sends the engine's own events, whatever the block size")
{
    const auto build = GENERATE(from_range(everyBuild));
    const auto blocks = GENERATE(std::vector{1, 0, 2}, std::vector{64}, std::vector{441}, std::vector{largestBlock},
                                 std::vector{17, 1024, 0, 3, 333});
    CAPTURE(build.name, build.format, blocks);

    const LoadedPlugin plugin(build);
    plugin.restore(writeProject({testPreset(), {}}));
    Deck deck(*plugin, second, largestBlock);

    const int samples = blocks.front() == 1 ? second / 4 : 4 * second;
    const auto expected = EngineTake(testPreset().patch, samples).midi;
    REQUIRE(expected.size() > 20);
    CHECK(differenceBetween(deck.run(samples, blocks), expected) == "None");
}

TEST_CASE("A bounce of each built plugin from bar 57 is the engine's from there")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const LoadedPlugin plugin(build);
    plugin.restore(writeProject({testPreset(), {}}));
    plugin->setNonRealtime(true);
    Deck deck(*plugin, second, largestBlock);
    deck.songSample = std::int64_t{56} * 2 * second;

    const EngineTake expected(testPreset().patch, 2 * second, second, 56 * 4.0);
    CHECK(differenceBetween(deck.run(2 * second), expected.midi) == "None");
}

TEST_CASE("A new instance of each built plugin is saved with its seed, and damaged state does not disturb it")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const LoadedPlugin original(build);
    juce::MemoryBlock state;
    original->getStateInformation(state);
    const auto take = Deck(*original).run(3 * second);
    REQUIRE(take.size() > 30);

    const LoadedPlugin stranger(build);
    CHECK(Deck(*stranger).run(3 * second) != take);

    const LoadedPlugin reopened(build);
    reopened->setStateInformation(state.getData(), static_cast<int>(state.getSize()));
    reopened.restore(R"({"format": 1, "settings": {"gnats": )");
    CHECK(differenceBetween(Deck(*reopened).run(3 * second), take) == "None");
}

TEST_CASE("A program chooses a scene in each built plugin, and a reopened song is in that scene")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    auto preset = testPreset();
    for (int scene = 0; scene < 3; ++scene)
    {
        ++preset.patch.structure.seed.words[0];
        storeScene(preset.patch, scene);
    }
    const LoadedPlugin plugin(build);
    plugin.restore(writeProject({preset, {}}));
    Deck deck(*plugin, second, largestBlock);
    deck.run(second / 4);

    // A VST3's host turns the message into a choice from the program list.
    if (build.isLv2())
        deck.run(512, {512}, {{0, {0xC0, 2}}});
    else
        plugin->setCurrentProgram(2);
    deck.run(2 * second);
    CHECK(plugin.project().preset.patch.values.get(ParameterId::scene) == 3);

    juce::MemoryBlock state;
    plugin->getStateInformation(state);
    const LoadedPlugin reopened(build);
    reopened->setStateInformation(state.getData(), static_cast<int>(state.getSize()));
    const auto expected = EngineTake(sceneAlone(preset.patch, 2), 2 * second).midi;
    CHECK(differenceBetween(Deck(*reopened, second, largestBlock).run(2 * second), expected) == "None");
}

TEST_CASE("Each built plugin passes the player's MIDI, and FX its audio")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const LoadedPlugin plugin(build);
    plugin.restore(writeProject({}));
    Deck deck(*plugin);

    const Take played{{3, {0x90, 60, 100}}, {700, {0xB0, 64, 127}},           {1300, {0xE2, 0, 96}},
                      {1900, {0xD0, 127}},  {2500, {0xF0, 0x7D, 1, 2, 0xF7}}, {3100, {0x80, 60, 64}}};
    auto heard = deck.run(4096, {512}, played);
    REQUIRE(heard.size() == played.size());
    for (std::size_t index = 0; index < played.size(); ++index)
    {
        // A VST3 is given controllers as parameters, and JUCE's host sets those at the start of the block.
        if (!build.isLv2() && played[index].bytes[0] >= 0xB0 && played[index].bytes[0] < 0xF0)
            heard[index].sample = played[index].sample;
    }
    CHECK(differenceBetween(heard, played) == "None");

    deck.clear(512);
    deck.audio.setSample(1, 99, 0.123F);
    deck.process();
    const bool isInstrument = plugin->getPluginDescription().isInstrument;
    CHECK(isInstrument == (plugin->getName() == "Swarmline"));
    CHECK(deck.audio.getSample(1, 99) == (isInstrument ? 0.0F : 0.123F));
}

TEST_CASE("The VST3s offer eight CV buses, switched off, and the LV2 has none")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const LoadedPlugin plugin(build);
    CHECK(plugin->getName() == build.name);
    CHECK(plugin->getBusCount(false) == (build.isLv2() ? 1 : 9));
    CHECK(plugin->getTotalNumOutputChannels() == 2);
}

TEST_CASE("The VST3s have a tail without end, so that no host suspends them in silence")
{
    const LoadedPlugin plugin(GENERATE(instrumentVst3, effectVst3));
    const Deck deck(*plugin);
    CHECK(std::isinf(plugin->getTailLengthSeconds()));
}

TEST_CASE("A host can load every factory preset into each built plugin, which keeps the project's settings")
{
    const auto build = GENERATE(from_range(everyBuild));
    CAPTURE(build.name, build.format);
    const LoadedPlugin plugin(build);
    Project song{testPreset(), {}};
    song.settings.osc.port = 4242;
    plugin.restore(writeProject(song));
    Deck deck(*plugin);

    for (const auto& preset : factoryPresets())
    {
        CAPTURE(preset.name);
        plugin.loadFactoryPreset(preset.name);
        deck.run(1024);
        CHECK(writePreset(plugin.project().preset) == writePreset(preset));
        CHECK(plugin.project().settings.osc.port == 4242);
    }
    if (build.isLv2())
        CHECK(plugin->getNumPrograms() == std::ssize(factoryPresets()));
}

TEST_CASE("The LV2 describes itself as a release, whose outputs can be read and not written")
{
    const auto turtle = effectLv2.bundle().getChildFile("dsp.ttl").loadFileAsString();
    const auto valueOf = [&](const char* key)
    { return turtle.fromFirstOccurrenceOf(key, false, false).upToFirstOccurrenceOf(";", false, false); };
    const auto listOf = [&](const char* key)
    { return juce::StringArray::fromTokens(valueOf(key).removeCharacters(" \t\r\n"), ",", ""); };

    CHECK(valueOf("lv2:minorVersion").getIntValue() > 200); // the first release's: a host loads the newest copy
    CHECK(valueOf("lv2:minorVersion").getIntValue() % 2 == 0);
    CHECK(valueOf("lv2:microVersion").getIntValue() % 2 == 0);

    auto outputs = listOf("patch:readable");
    for (const auto& writable : listOf("patch:writable"))
        outputs.removeString(writable);
    juce::StringArray expected;
    for (int lane = 1; lane <= 32; ++lane)
        expected.add("plug:lane" + juce::String(lane) + "Output");
    CHECK(outputs.joinIntoString(" ") == expected.joinIntoString(" "));
}

#if JUCE_LINUX
TEST_CASE("Each built plugin exports only its entry points")
{
    const auto build = GENERATE(from_range(everyBuild));
    const auto library = build.bundle().findChildFiles(juce::File::findFiles, true, "*.so").getFirst();

    juce::ChildProcess nm;
    REQUIRE(nm.start(juce::StringArray("nm", "-D", "--defined-only", "-j", library.getFullPathName())));
    auto symbols = juce::StringArray::fromTokens(nm.readAllProcessOutput().trim(), false);
    symbols.sort(false);
    CHECK(symbols.joinIntoString(" ") ==
          (build.isLv2() ? "lv2_descriptor lv2ui_descriptor" : "GetPluginFactory ModuleEntry ModuleExit"));
}
#endif
