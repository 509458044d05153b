// Plugins with awkward ports, names, labels and ways of loading, and states given to one that is playing.
#include "HostRig.h"
#include "Hosting/Knobs.h"
#include "Hosting/Labels.h"
#include "Hosting/Loader.h"
#include "Hosting/Lv2Index.h"
#include "Hosting/SliderPanel.h"
#include "Probe/Awkward.h"
#include "Support/Catch.h"

#include <thread>

namespace swarmline::test
{
using probe::awkward;

namespace
{
template <typename Kind>
Kind* findInside(juce::Component& parent)
{
    for (auto* child : parent.getChildren())
    {
        auto* found = dynamic_cast<Kind*>(child);
        if (found != nullptr ||
            (found = findInside<Kind>(*child)) != nullptr) // NOLINT(bugprone-assignment-in-if-condition)
            return found;
    }
    return nullptr;
}

/** The state of the plain synth with its Level here. */
HostedState stateWithLevel(const std::string& level)
{
    HostRig rig;
    rig.load(awkward("plain"));
    auto saved = rig.pluginSlot.state();
    std::string text(saved.state.begin(), saved.state.end());
    text.replace(text.find("0.5"), 3, level);
    saved.state.assign(text.begin(), text.end());
    return saved;
}

void writeSynth(const juce::File& bundle, const juce::String& name)
{
    bundle.createDirectory();
    const auto manifest = bundle.getChildFile("manifest.ttl");
    manifest.replaceWithText("@prefix lv2: <http://lv2plug.in/ns/lv2core#> .\n<urn:" + bundle.getFileName() +
                             "> a lv2:Plugin, lv2:InstrumentPlugin ; lv2:binary <none.so> ; "
                             "<http://usefulinc.com/ns/doap#name> \"" +
                             name +
                             "\" ; lv2:port [ a lv2:AudioPort, lv2:OutputPort ; lv2:index 0 ; lv2:symbol \"out\" ] .");
}
} // namespace

TEST_CASE("No audio port is null: optional ones are connected, and a plugin with two for one channel is refused")
{
    HostRig rig(PluginKind::effect);
    rig.load(awkward("optional-effect"));
    CHECK(rig.play(1).left[0] == 0.5F);
    CHECK_THAT(rig.pluginSlot.load(awkward("twin-effect")).getErrorMessage().toStdString(),
               ContainsSubstring("\"Twin\" has several audio ports for one channel"));
}

#if JUCE_LINUX
TEST_CASE("An LV2's worker loads in the background while it plays, and before the first sample of a bounce")
{
    HostRig rig;
    rig.load(awkward("worker"));
    HostRig::waitUntil([&] { return rig.play(1).left[0] == 0.5F; });
    rig.pluginSlot.prepare({44100.0, 256, true});
    CHECK(rig.play(1).left[0] == 0.5F);
}

TEST_CASE("An LV2 is not destroyed under its worker, by a new sample rate or by being unloaded")
{
    HostRig rig;
    rig.load(awkward("worker"));
    for (const double rate : {44100.0, 96000.0})
    {
        // The probe aborts if it is destroyed in the middle of its job.
        HostRig::waitUntil([&] { return rig.play(1).left[0] != 0.0F; });
        rig.pluginSlot.prepare({rate, 256, false});
    }
    HostRig::waitUntil([&] { return rig.play(1).left[0] != 0.0F; });
    rig.pluginSlot.remove();
    rig.play(4800);
    rig.pluginSlot.poll();
    CHECK_FALSE(rig.pluginSlot.status().loaded);
}

TEST_CASE("An LV2 is not destroyed under a thread of its own that is loading")
{
    HostRig rig;
    rig.load(awkward("thread"));
    rig.pluginSlot.prepare({44100.0, 256, false}); // The probe would abort.
    HostRig::waitUntil([&] { return rig.play(1).left[0] == 0.5F; });
}
#endif

TEST_CASE("A bundle with no .lv2 ending loads by its folder, by a file in it and from a saved state")
{
    const ScratchFolder scratch;
    const auto bundle = scratch / "Delay #2";
    REQUIRE(juce::File(SWARMLINE_DELAY_BUNDLE).copyDirectoryTo(bundle));
    HostRig rig(PluginKind::effect);
    rig.load(pathOf(bundle) + GENERATE("", "/manifest.ttl", "#urn:swarmline:tests:delay"));

    HostRig reopened(PluginKind::effect);
    reopened.pluginSlot.restore(rig.pluginSlot.state());
    CHECK(reopened.pluginSlot.status().problem.empty());
    CHECK(reopened.pluginSlot.latencySamples() == 700);
}

TEST_CASE("An LV2's labels keep their UTF-8, and text that was read rightly is left alone")
{
    HostRig rig;
    rig.load(awkward("plain"));
    CHECK(rig.pluginSlot.valueText("sym:phase", 0.0) == "0°");
    CHECK(rig.pluginSlot.valueText("sym:phase", 1.0) == "180° 逆");
    for (const std::string text : {"0°", "Größe", "é", "逆"})
        CHECK(mendLabel(text).toStdString() == text);
}

TEST_CASE("The panel of sliders shows those labels, moves the plugin's parameter and follows it")
{
    const juce::ScopedJuceInitialiser_GUI messageManager;
    const auto plugin = loadPlugin(awkward("plain"), PluginKind::synth).instance;
    auto& phase = *plugin->getParameters()[1];
    const Knobs knobs(*plugin, true, {});
    const auto panel = makeSliderPanel(*plugin, knobs);
    HostRig::waitUntil([&] { return findInside<juce::ComboBox>(*panel) != nullptr; });

    auto& choice = *findInside<juce::ComboBox>(*panel);
    CHECK(choice.getText().toStdString() == "0°");
    choice.setSelectedItemIndex(2, juce::sendNotificationSync);
    CHECK(phase.getValue() == 1.0F);
    phase.setValueNotifyingHost(0.5F);
    HostRig::waitUntil([&] { return choice.getText().toStdString() == "90°"; });
}

TEST_CASE("A mapped knob's slider shows its own value, not where a lane has it just now")
{
    const juce::ScopedJuceInitialiser_GUI messageManager;
    const auto plugin = loadPlugin(awkward("plain"), PluginKind::synth).instance;
    Knobs knobs(*plugin, true, {});
    const auto level = knobs.list().front();
    knobs.place({{level.id, 0.25}});

    Mappings mappings;
    mappings.targets[0] = {{level.id, level.name, 0.8, 1.0}};
    knobs.route(mappings);
    LaneValues lanes;
    lanes.states[0] = LaneState::flying;
    knobs.move(lanes);
    knobs.elapse(0.01);
    REQUIRE(plugin->getParameters()[0]->getValue() == Approx(0.8F));

    const auto panel = makeSliderPanel(*plugin, knobs);
    HostRig::waitUntil([&] { return findInside<juce::Slider>(*panel) != nullptr; });
    const auto& slider = *findInside<juce::Slider>(*panel);
    CHECK(slider.getValue() == Approx(0.25));
    knobs.place({{level.id, 0.5}});
    HostRig::waitUntil([&] { return slider.getValue() == Approx(0.5); });
}

TEST_CASE("A plugin with neither a window nor parameters gets words in their place")
{
    const juce::ScopedJuceInitialiser_GUI messageManager;
    const auto plugin = loadPlugin(awkward("bare"), PluginKind::synth).instance;
    const Knobs knobs(*plugin, true, {});
    const auto panel = makeSliderPanel(*plugin, knobs);
    CHECK_THAT(dynamic_cast<juce::Label&>(*panel).getText().toStdString(), ContainsSubstring("Bare has no window"));
}

TEST_CASE("A state of the loaded plugin goes to that instance, and becomes a mapped knob's own value")
{
    HostRig rig;
    rig.load(awkward("plain"));
    rig.map(0, "Level", 0.8, 1.0);
    const float age = rig.play(4800, {{0, 0.5F}}).right.back();

    rig.pluginSlot.restore(stateWithLevel("0.2"));
    CHECK(rig.play(4800).left.back() == Approx(0.9F));
    rig.pluginSlot.setMappings({});
    const auto heard = rig.play(4800);
    CHECK(heard.left.back() == Approx(0.2F));
    CHECK(heard.right.back() == age + 9600.0F);
}

TEST_CASE("A VST3 takes a state in place too")
{
    HostRig rig;
    rig.loadProbe();
    rig.play(512, {}, {command(probe::Command::show, probe::resets)});
    const auto saved = rig.pluginSlot.state();
    for (int count = 0; count < 5; ++count)
        rig.pluginSlot.reset();
    const float resets = rig.play(1).right[0];
    rig.play(512, {}, {command(probe::Command::show, probe::notesHeld)});

    rig.pluginSlot.restore(saved);
    CHECK(rig.play(4800).right.back() == resets);
}

TEST_CASE("Notes that end while a state is being restored do not stick, and held ones are not doubled")
{
    HostRig rig;
    rig.loadProbe();
    rig.play(512, {}, {command(probe::Command::show, probe::notesHeld), noteOn(1, 40)});
    const auto before = rig.pluginSlot.state();
    rig.touch(probe::Command::turnRight, 20);
    rig.play(512);
    const auto after = rig.pluginSlot.state();
    REQUIRE(before != after);

    std::atomic<bool> isRestoring{true};
    std::thread audio(
        [&]
        {
            while (isRestoring)
            {
                rig.play(16, {}, {noteOn(0, 60)});
                rig.play(16, {}, {noteOff(0, 60)});
            }
        });
    for (int round = 0; round < 40; ++round)
        rig.pluginSlot.restore(round % 2 == 0 ? before : after);
    isRestoring = false;
    audio.join();
    CHECK(rig.play(4800).right.back() == 1.0F);
}

TEST_CASE("The index reads a bundle only when it is new or has changed, in this run or a later one")
{
    const ScratchFolder scratch;
    const juce::FileSearchPath folders{(scratch / "lv2").getFullPathName()};
    writeSynth(scratch / "lv2/a", "One");
    writeSynth(scratch / "lv2/b", juce::String::fromUTF8("Twö"));

    Lv2Index index;
    const auto pluginsRead = [&]
    {
        int count = 0;
        index.refresh(folders, [&] { return ++count > 0; });
        return count;
    };
    CHECK(pluginsRead() == 2);
    index.save(scratch / "cache/lv2.xml");
    index = Lv2Index::load(scratch / "cache/lv2.xml");
    CHECK(index.plugins(folders) == std::vector<ListedPlugin>{{"One", "LV2", "urn:a", PluginKind::synth},
                                                              {"Twö", "LV2", "urn:b", PluginKind::synth}});
    CHECK(pluginsRead() == 0);

    writeSynth(scratch / "lv2/a", "One more");
    (scratch / "lv2/b").deleteRecursively();
    CHECK(pluginsRead() == 1);
    CHECK(index.plugins(folders) == std::vector<ListedPlugin>{{"One more", "LV2", "urn:a", PluginKind::synth}});

    (scratch / "cache/lv2.xml").replaceWithText("<Lv2Index");
    index = Lv2Index::load(scratch / "cache/lv2.xml");
    CHECK(pluginsRead() == 1);
}

TEST_CASE("A refresh stops at the next plugin when it is told to, and never keeps half a bundle")
{
    const ScratchFolder scratch;
    REQUIRE(juce::File(SWARMLINE_AWKWARD_BUNDLE).copyDirectoryTo(scratch / "a.lv2"));
    const juce::FileSearchPath folders{scratch.path.string()};
    Lv2Index index;
    int asked = 0;
    index.refresh(folders, [&] { return ++asked < 3; });
    CHECK(asked == 3);
    CHECK(index.plugins(folders).empty());
    index.refresh(folders, [] { return true; });
    CHECK(index.plugins(folders).size() == 6);
}
} // namespace swarmline::test
