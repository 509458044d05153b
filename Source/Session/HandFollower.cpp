#include "Session/HandFollower.h"

#include "Hosting/PluginSlot.h"
#include "Session/Document.h"
#include "Session/Heartbeat.h"

#include <utility>

namespace swarmline
{
namespace
{
/** A drag is one step to undo, and is taken to have ended after this long a pause. */
constexpr int handPauseBeats = Heartbeat::beatsPerSecond / 2;
} // namespace

bool HandFollower::follow(PluginSlot& pluginSlot, Document& document)
{
    if (beatsUntilHandRests == 1)
        document.endStep();
    if (beatsUntilHandRests > 0)
        --beatsUntilHandRests;
    if (const auto places = document.takeKnobPlaces(); !places.empty())
        pluginSlot.placeKnobs(places);
    if (!pluginSlot.poll())
        return false;

    auto touched = document.preset();
    const auto handEdit = pluginSlot.followHands(touched);
    if (handEdit == HandEdit::moved && std::exchange(beatsUntilHandRests, handPauseBeats) == 0)
        document.beginStep("Move Range");

    const auto takeMappings = [&](Preset& preset)
    {
        preset.lanes = touched.lanes;
        preset.laneOrder = touched.laneOrder;
        preset.mappedPlugin = touched.mappedPlugin;
        if (handEdit == HandEdit::mapped)
            preset.patch = touched.patch;
    };
    if (handEdit != HandEdit::none)
        document.edit("Map Knob", takeMappings);
    return true;
}
} // namespace swarmline
