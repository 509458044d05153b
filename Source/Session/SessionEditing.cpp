// What the user does to the preset: gestures and actions.
#include "Patch/SceneEditing.h"
#include "Session/Session.h"

#include <cmath>

namespace swarmline
{
namespace
{
void playLoop(Patch& patch, const std::shared_ptr<const Recording>& loop)
{
    patch.structure.keptLoop = loop;
    patch.values.set(ParameterId::loopBars, loop->bars);
    patch.values.set(ParameterId::clock, ClockMode::loop);
}
} // namespace

void Session::beginGesture(ParameterId id)
{
    document.beginStep(std::string(parameterOf(id).name));
    bank.setting(id).beginGesture();
}

void Session::endGesture(ParameterId id)
{
    bank.setting(id).endGesture();
    document.endStep();
}

void Session::setValue(ParameterId id, double newValue)
{
    if (!std::isfinite(newValue))
        return;
    document.setValue(id, newValue);
    bank.setting(id).announce();
}

void Session::newSeed()
{
    document.edit("New Seed", [](Preset& preset) { preset.patch.structure.seed = freshSeed(); });
}

std::shared_ptr<const Recording> Session::loopJustHeard()
{
    const auto heard = document.preset().patch;
    auto loop = live.path().engine().keep(heard.values.get(ParameterId::loopBars), heard.structure.lanes);
    if (loop == nullptr)
        setNotice("There is nothing to keep yet. Let the swarm play for the length of the loop first.");
    return loop;
}

bool Session::keep()
{
    const auto loop = loopJustHeard();
    if (loop != nullptr)
        document.edit("Keep", [&](Preset& preset) { playLoop(preset.patch, loop); });
    return loop != nullptr;
}

void Session::keepInFreeScene()
{
    const auto free = freeSceneAfter(document.preset().patch.structure.scenes, document.playingScene().value_or(0));
    if (!free)
    {
        setNotice("All eight scenes are in use. Clear one, or keep the loop in the scene that is playing.");
        return;
    }
    const auto loop = loopJustHeard();
    if (loop == nullptr)
        return;

    document.edit("Keep",
                  [&](Preset& preset)
                  {
                      storeScene(preset.patch, *free);
                      editScene(preset.patch, *free, [&](Patch& scene) { playLoop(scene, loop); });
                  });
    setNotice("Kept in scene " + std::to_string(*free + 1) + ".", true);
}
} // namespace swarmline
