#include "Patch/Patch.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr auto same = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
} // namespace

bool StoredScene::operator==(const StoredScene& other) const noexcept
{
    return name == other.name && values == other.values && seed == other.seed && lanes == other.lanes &&
           path == other.path && same(keptLoop, other.keptLoop);
}

bool Structure::operator==(const Structure& other) const noexcept
{
    return same(keptLoop, other.keptLoop) && same(captures, other.captures) && seed == other.seed &&
           lanes == other.lanes && voices == other.voices && path == other.path &&
           std::ranges::equal(scenes, other.scenes, same);
}

Patch defaultPatch()
{
    Patch patch;
    patch.values = ParameterValues::initial();

    int slot = 0;
    for (const int controller : {74, 71, 1})
    {
        auto& lane = patch.structure.lanes[toSize(slot)];
        lane.used = true;
        lane.source.dimension = slot++;
        lane.midi.kind = MidiKind::cc;
        lane.midi.number = controller;
    }
    patch.structure.lanes[2].shaping.rest = 0.0; // a mod wheel rests at the bottom
    return patch;
}

Patch classicPatch()
{
    Patch patch;
    patch.values.set(ParameterId::clock, ClockMode::free);
    patch.values.set(ParameterId::classicPasses, 1);
    return patch;
}

} // namespace swarmline
