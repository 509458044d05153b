// Listing plugins, and refusing the ones that cannot be hosted.
#include "HostRig.h"
#include "Support/Catch.h"

#include <algorithm>

namespace swarmline::test
{
namespace
{
/** A bundle of Turtle alone, which can be listed and refused but never loaded. */
juce::File writeBundle(const juce::File& bundle, const juce::String& turtle)
{
    bundle.createDirectory();
    bundle.getChildFile("manifest.ttl")
        .replaceWithText("@prefix lv2: <http://lv2plug.in/ns/lv2core#> .\n"
                         "@prefix doap: <http://usefulinc.com/ns/doap#> .\n" +
                         turtle);
    return bundle;
}

juce::String synthTurtle(const juce::String& name, const juce::String& morePorts = {})
{
    return "<urn:swarmline:tests:synth> a lv2:Plugin, lv2:InstrumentPlugin ; lv2:binary <none.so> ; doap:name \"" +
           name + "\" ; lv2:port [ a lv2:AudioPort, lv2:OutputPort ; lv2:index 0 ; lv2:symbol \"out\" ]" + morePorts +
           " .";
}

std::string refusal(HostRig& rig, const std::string& location)
{
    return rig.pluginSlot.load(location).getErrorMessage().toStdString();
}
} // namespace

TEST_CASE("Listing runs no plugin's code, not even a dynamic manifest's")
{
    HostRig rig;
    const ScratchFolder scratch;
    const auto bundle = scratch / "vst3/Maker/Probe.vst3";
    REQUIRE(probeBundle().copyDirectoryTo(bundle));
    const auto binary = bundle.getChildFile(probeBinary().getRelativePathFrom(probeBundle()));
    const auto tripwire = binary.getSiblingFile("tripwire");
    REQUIRE(tripwire.create().wasOk());
    writeBundle(scratch / "lv2/Dynamic.lv2",
                "<urn:swarmline:tests:dynamic> a <http://lv2plug.in/ns/ext/dynmanifest#DynManifest> ; lv2:binary <" +
                    juce::URL(binary).toString(false) + "> .");
    writeBundle(scratch / "lv2/Synth.lv2", synthTurtle("a synth"));
    (scratch / "vst3/Swarmline FX.vst3").createDirectory();

    const auto listed = listPlugins({{(scratch / "vst3").getFullPathName()}, {(scratch / "lv2").getFullPathName()}});
    CHECK(listed == std::vector<ListedPlugin>{{"a synth", "LV2", "urn:swarmline:tests:synth", PluginKind::synth},
                                              {"Probe", "VST3", pathOf(bundle), PluginKind::unknown}});
    CHECK(tripwire.exists());

    rig.load(pathOf(binary));
    CHECK_FALSE(tripwire.exists());
    CHECK(rig.pluginSlot.state().location == pathOf(bundle));
}

TEST_CASE("The standard folders give the installed plugins and their kinds", usesInstalledPlugins)
{
    const juce::ScopedJuceInitialiser_GUI messageManager;
    const auto listed = listPlugins(standardPluginFolders());
    const auto kindOf = [&](const std::string& uri)
    {
        const auto found = std::ranges::find(listed, uri, &ListedPlugin::location);
        return found != listed.end() ? found->kind : PluginKind::unknown;
    };
    CHECK(kindOf(jx10) == PluginKind::synth);
    CHECK(kindOf(nekobi) == PluginKind::synth);
    CHECK(kindOf(overdrive) == PluginKind::effect);
}

TEST_CASE("A search needs every word, in any order and case")
{
    CHECK(matchesSearch("MDA JX10 LV2", " jx  mda"));
    CHECK(matchesSearch("MDA JX10 LV2", ""));
    CHECK_FALSE(matchesSearch("MDA JX10 LV2", "jx vst3"));
}

TEST_CASE("An effect's host refuses synths", usesInstalledPlugins)
{
    HostRig rig(PluginKind::effect);
    CHECK_THAT(refusal(rig, jx10), ContainsSubstring("JX10\" is a synth"));
    CHECK_THAT(refusal(rig, pathOf(probeBundle())), ContainsSubstring("\"Probe\" is a synth"));
}

TEST_CASE("What cannot be hosted is refused with its cause, and the loaded synth plays on", usesInstalledPlugins)
{
    HostRig rig;
    rig.loadProbe();
    const ScratchFolder scratch;
    const auto bundleOf = [&](const juce::String& turtle) { return pathOf(writeBundle(scratch / "a.lv2", turtle)); };
    (scratch / "Swarmline.vst3").createDirectory();
    (scratch / "Empty.vst3").createDirectory();
    (scratch / "song.txt").create();

    CHECK_THAT(refusal(rig, overdrive), ContainsSubstring("Overdrive\" is an effect"));
    CHECK_THAT(refusal(rig, "http://drobilla.net/plugins/mda/JX11"), ContainsSubstring("nearest is " + jx10));
    CHECK_THAT(refusal(rig, pathOf(scratch / "Swarmline.vst3")), ContainsSubstring("cannot host itself"));
    CHECK_THAT(refusal(rig, bundleOf(synthTurtle("Swarmline"))), ContainsSubstring("cannot host itself"));
    CHECK_THAT(refusal(rig, pathOf(scratch / "Empty.vst3")), ContainsSubstring("could not be opened"));
    CHECK_THAT(refusal(rig, pathOf(scratch / "Gone.vst3")), ContainsSubstring("no file"));
    CHECK_THAT(refusal(rig, pathOf(scratch / "song.txt")), ContainsSubstring("not a plugin"));
    CHECK_THAT(refusal(rig, bundleOf(synthTurtle("Hollow"))), ContainsSubstring("\"Hollow\" could not be loaded"));
    CHECK_THAT(refusal(rig, bundleOf(synthTurtle(
                                "Modular", R"(, [ a lv2:CVPort, lv2:InputPort ; lv2:index 1 ; lv2:symbol "cv" ])"))),
               ContainsSubstring("CV ports"));

    CHECK(rig.pluginSlot.status().plugin.name == "Probe");
    CHECK(rig.play(1).left[0] == probe::leftDefault);
}

TEST_CASE("A bundle of several synths names them, and each of those names loads", usesInstalledPlugins)
{
    HostRig rig;
    const ScratchFolder scratch;
    const auto folders = standardPluginFolders().lv2.findChildFiles(juce::File::findDirectories, false, "mda.lv2");
    REQUIRE_FALSE(folders.isEmpty());
    const auto location = pathOf(folders[0]) + "#" + jx10;
    CHECK_THAT(refusal(rig, pathOf(folders[0])), ContainsSubstring("several") && ContainsSubstring(location));
    rig.load(location);

    auto saved = rig.pluginSlot.state();
    saved.location = pathOf(scratch / "mda.lv2") + "#" + jx10; // As if saved on another machine.
    rig.pluginSlot.restore(saved);
    CHECK(rig.pluginSlot.status().loaded);
}
} // namespace swarmline::test
