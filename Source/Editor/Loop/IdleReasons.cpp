#include "Editor/Loop/IdleReasons.h"

namespace swarmline
{
namespace
{
constexpr auto flightIsHidden = "The kept loop is playing, so this moves no lane or note. To hear it again, raise "
                                "Mutate, choose another clock, or release the loop on the Loop page.";
constexpr auto lengthIsKept = "The kept loop has its own length, so this only says how much the next Keep takes. On "
                              "the Loop page you can halve, double or release the loop.";
} // namespace

juce::String whyIdle(const LoopCover& cover, ParameterId id)
{
    if (!cover.idles(id))
        return {};
    return id == ParameterId::loopBars ? lengthIsKept : flightIsHidden;
}

juce::String whySeedIsIdle(const LoopCover& cover)
{
    return cover.idlesSeed() ? flightIsHidden : "";
}
} // namespace swarmline
