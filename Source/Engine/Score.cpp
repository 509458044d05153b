#include "Engine/Score.h"

#include <algorithm>

namespace swarmline
{
Score scoreOf(ParameterValues values, const Structure& structure, std::optional<int> scene,
              const Overrides& overrides) noexcept
{
    const auto* own = scene ? structure.scenes[toSize(*scene)].get() : nullptr;
    if (own != nullptr)
        takeSceneValues(values, structure.scenes, *scene, overrides);

    Score score{values.toSettings(), structure.lanes, structure.voices, nullptr,
                storedScenes(structure.scenes).count() > 1 ? sceneAllowance : Allowance{}};
    if (own != nullptr)
        takeSceneLanes(score.lanes, *own);

    auto& settings = score.settings;
    settings.flight.seed = own != nullptr ? own->seed : structure.seed;
    settings.flight.steering.path = own != nullptr ? own->path : structure.path;
    if (structure.captures != nullptr && structure.captures->flownCount() > 0 && settings.captures.flies)
    {
        settings.flight.captures = structure.captures->flownCount();
        settings.flight.wander = settings.captures.wander;
        settings.flight.dimensions = std::max(settings.flight.dimensions, 2);
    }

    if (settings.clock.mode == ClockMode::loop)
        score.keptLoop = (own != nullptr ? own->keptLoop : structure.keptLoop).get();
    if (score.keptLoop != nullptr)
        settings.clock.loopBars = score.keptLoop->bars;
    return score;
}
} // namespace swarmline
