// Projects whose plugin takes the process down. Each such process is this program, running the hidden case below.
#include "HostRig.h"
#include "Probe/Awkward.h"
#include "Support/Catch.h"
#include "Support/Program.h"

namespace swarmline::test
{
namespace
{
HostedState project()
{
    return {{"LV2", probe::awkwardUri("plain"), "Plain"}, probe::awkward("plain"), {}};
}

struct Machine : HostRig
{
    Machine() { setenv("XDG_CACHE_HOME", cache.path.c_str(), 1); } // NOLINT(concurrency-mt-unsafe)
    ~Machine() { unsetenv("XDG_CACHE_HOME"); }                     // NOLINT(concurrency-mt-unsafe)

    static Program openProject(const std::string& fault)
    {
        const auto self = juce::File::getSpecialLocation(juce::File::currentExecutableFile);
        return Program({"SWARMLINE_PROBE_FAULT=" + fault, pathOf(self), "Open the project"}, SIGKILL);
    }

    const ScratchFolder cache;
};
} // namespace

TEST_CASE("Open the project", "[.]")
{
    HostRig rig;
    rig.pluginSlot.restore(project());
    CHECK(rig.pluginSlot.status().loaded);
}

TEST_CASE_METHOD(Machine, "A plugin that crashed while loading is left out, with its state, until it is tried again")
{
    load(probe::awkward("plain"));
    const auto saved = pluginSlot.state();
    pluginSlot.remove();
    REQUIRE(openProject("").finish() == 0);
    REQUIRE(openProject("crash").finish() == 99);

    for (int start = 0; start < 2; ++start)
    {
        pluginSlot.restore(saved);
        CHECK_FALSE(pluginSlot.status().loaded);
        CHECK_THAT(pluginSlot.status().problem,
                   ContainsSubstring("Plain crashed or hung") && ContainsSubstring("Try again"));
        CHECK(pluginSlot.state() == saved);
    }

    if (GENERATE(true, false))
        pluginSlot.tryAgain();
    else
        load(probe::awkward("plain"));
    CHECK(pluginSlot.status().problem.empty());
    CHECK(play(1).left[0] == 0.5F);
    CHECK(openProject("").finish() == 0);
}

TEST_CASE_METHOD(Machine, "A load that hangs counts against the plugin once its process has gone, and not before")
{
    auto hung = openProject("hang");
    REQUIRE(eventually([&] { return hung.output().contains("The probe hangs"); }));
    CHECK(openProject("").finish() == 0);

    hung.stop();
    pluginSlot.restore(project());
    CHECK_THAT(pluginSlot.status().problem, ContainsSubstring("crashed or hung"));

    pluginSlot.restore({{}, probe::awkward("bare"), {}});
    CHECK(pluginSlot.status().loaded);
}
} // namespace swarmline::test
