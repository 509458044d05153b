#include "Engine/Patch.h"

#include <cmath>

namespace swarmline
{
bool Structure::operator==(const Structure& other) const noexcept
{
    const bool sameLoop = keptLoop == other.keptLoop || (keptLoop && other.keptLoop && *keptLoop == *other.keptLoop);
    return sameLoop && seed == other.seed && lanes == other.lanes && voices == other.voices && path == other.path;
}

Patch defaultPatch()
{
    Patch patch;
    patch.values.set("dimensions", 8);
    patch.values.set("gnats", 16);
    patch.values.set("speed", 2);
    patch.values.set("drag", 0.5);
    patch.values.set("spread", 8);
    patch.values.set("gain", 5);
    patch.values.set("offset", 127.5);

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
    patch.values.set("clock", static_cast<double>(ClockMode::free));
    patch.values.set("classicPasses", 1);
    return patch;
}

double wholeLoopBars(double loopBars) noexcept
{
    if (loopBars < 0.75)
        return loopBars < 0.375 ? 0.25 : 0.5;
    return std::floor(loopBars + 0.5);
}
} // namespace swarmline
