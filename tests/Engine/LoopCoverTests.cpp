// Which settings do nothing while a kept loop plays, found by changing each and listening to the engine.
#include "Engine/FakeHost.h"
#include "Engine/LoopCover.h"
#include "Support/Catch.h"

#include <set>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Keys = std::set<std::string>;
using Heard = std::vector<std::pair<std::int64_t, LaneValues>>;

/** All but the soloists' strays, which only spread the built-in voice. */
Heard heardOf(const Patch& patch)
{
    FakeHost host(patch, 2000.0);
    host.offline = true;
    Heard heard;
    for (auto& line : host.run(4.0))
    {
        line.lanes.soloists = 0;
        line.lanes.strays = {};
        heard.emplace_back(line.sample, line.lanes);
    }
    return heard;
}

bool isHeard(const Patch& patch, const Heard& usual, const Parameter& row)
{
    return std::ranges::any_of(std::array{0.0, 0.6},
                               [&](double travel)
                               {
                                   auto changed = patch;
                                   changed.values.set(*row.id, row.denormalise(travel));
                                   return changed.values != patch.values && heardOf(changed) != usual;
                               });
}

Patch keeping(Patch patch)
{
    FakeHost host(patch, 2000.0);
    host.offline = true;
    host.run(4.5);
    patch.structure.keptLoop = host.engine.keep(2.0, patch.structure.lanes);
    REQUIRE(patch.structure.keptLoop != nullptr);
    patch.values.set(ParameterId::clock, ClockMode::loop);
    patch.values.set(ParameterId::loopBars, 2);
    return patch;
}

Patch with(Patch patch, Edits edits)
{
    for (const auto& [id, value] : edits)
        patch.values.set(id, value);
    return patch;
}

Patch withCaptures(Patch patch)
{
    patch.structure.captures = std::make_shared<const Captures>(Captures{.sounds = {{"A", {}}, {"B", {}}}});
    return with(patch, {{ParameterId::wander, 60}});
}

Patch reseeded(Patch patch)
{
    patch.structure.seed.words[0] ^= 1U;
    return patch;
}
} // namespace

TEST_CASE("the settings that are called idle are just those that a kept loop has silenced", "[long]")
{
    using enum ParameterId;
    const auto plain = with(defaultPatch(), {{linesPerSecond, 20}}); // at 32, Sync Lines would make no difference
    const auto [name, patch] = GENERATE_REF(table<std::string, Patch>(
        {{"a new instance", plain},
         {"gnats, pulses and auto-range, synced", with(withDemandingLanes(plain), {{sync, 1}, {behaviour, 1}})},
         {"captures, steered", with(withCaptures(plain), {{behaviour, 2}, {steer, 50}})},
         {"notes on the grid", with(plain, {{notesOn, 1}, {behaviour, 3}})},
         {"notes on the grid, synced", with(plain, {{notesOn, 1}, {sync, 1}})},
         {"notes at turns", with(plain, {{notesOn, 1}, {notesRhythm, 1}, {behaviour, 4}})}}));
    CAPTURE(name);
    const auto kept = keeping(patch);
    auto released = kept;
    released.structure.keptLoop.reset();
    const auto heardKept = heardOf(kept);
    const auto heardReleased = heardOf(released);

    const LoopCover cover(kept.structure, kept.values.toSettings());
    REQUIRE(cover.hidesFlight());
    Keys idleButHeard;
    Keys silencedButNotIdle;
    int idle = 0;
    for (const auto& row : parameters().first(toSize(laneDepthId(1))))
    {
        const bool isIdle = cover.idles(*row.id);
        const bool isStillHeard = isHeard(kept, heardKept, row);
        idle += isIdle ? 1 : 0;
        if (isIdle && isStillHeard)
            idleButHeard.emplace(row.key);
        if (!isIdle && !isStillHeard && isHeard(released, heardReleased, row))
            silencedButNotIdle.emplace(row.key);
    }
    CHECK(idle > 40);
    CAPTURE(idleButHeard, silencedButNotIdle);
    CHECK(idleButHeard.empty());
    CHECK(silencedButNotIdle.empty());
    CHECK(cover.idlesSeed() == (heardOf(reseeded(kept)) == heardKept));
}

TEST_CASE("the flight is not called idle while anything still listens to it")
{
    auto patch = keeping(defaultPatch());
    auto& structure = patch.structure;
    const int change = GENERATE(range(0, 8));
    CAPTURE(change);
    switch (change)
    {
        case 0: patch.values.set(ParameterId::mutate, 10); break;
        case 1: patch.values.set(ParameterId::clock, ClockMode::song); break;
        case 2: patch.values.set(ParameterId::notesOn, 1); break;
        case 3: structure.voices.on = true; break;
        case 4: structure.lanes[0].source.kind = SourceKind::spread; break;
        case 5:
            structure.lanes[0].source.kind = SourceKind::wasp;
            structure.lanes[0].shaping.autoRange = true;
            break;
        case 6: patch = with(withCaptures(patch), {{ParameterId::dimensions, 10}}); break;
        default: structure.keptLoop.reset();
    }
    const LoopCover cover(structure, patch.values.toSettings());
    CHECK(isHeard(patch, heardOf(patch), parameterOf(ParameterId::drag)));
    CHECK_FALSE(cover.idles(ParameterId::drag));
    CHECK_FALSE(cover.idlesSeed());
}
