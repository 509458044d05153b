// What the user does to the preset: gestures and actions.
#include "Patch/SceneEditing.h"
#include "Patch/Wording.h"
#include "Session/Session.h"

#include <cmath>

namespace swarmline
{
namespace
{
std::string withoutMorph(const std::string& news)
{
    return news + " The loop is the playing scene's own flight, without what Morph blends in. To keep the other scene, "
                  "switch to it.";
}

bool isMorphing(const Document& document)
{
    const auto patch = document.preset().patch;
    const auto settings = patch.values.toSettings().scenes;
    return settings.morph > 0.0F && patch.structure.scenes[toSize(settings.morphTo)] != nullptr &&
           document.playingScene() != settings.morphTo;
}

void playLoop(Patch& patch, const std::shared_ptr<const Recording>& loop)
{
    patch.structure.keptLoop = loop;
    patch.values.set(ParameterId::loopBars, loop->bars);
    patch.values.set(ParameterId::clock, ClockMode::loop);
}
} // namespace

void Session::beginGesture(ParameterId id)
{
    document.beginStep(std::string(Wording(parameterOf(id)).label()));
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

void Session::undo()
{
    const auto before = document.preset().patch.structure.scenes;
    const auto name = document.undoName();
    document.undo();
    noteUnseenEdit(before, "Undid " + name.value_or(""));
}

void Session::redo()
{
    const auto before = document.preset().patch.structure.scenes;
    const auto name = document.redoName();
    document.redo();
    noteUnseenEdit(before, "Redid " + name.value_or(""));
}

void Session::noteUnseenEdit(const Scenes& before, const std::string& what)
{
    const auto after = document.preset().patch.structure.scenes;
    std::vector<int> changed;
    for (int scene = 0; scene < maxScenes; ++scene)
        if (const auto &was = before[toSize(scene)], &is = after[toSize(scene)]; was && is && *was != *is)
            changed.push_back(scene);
    if (changed.size() == 1 && changed.front() != document.playingScene())
        setNotice(what + " in scene " + std::to_string(changed.front() + 1) + ".", true);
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
    if (loop == nullptr)
        return false;

    document.edit("Keep", [&](Preset& preset) { playLoop(preset.patch, loop); });
    if (isMorphing(document))
        setNotice(withoutMorph("Kept."));
    return true;
}

void Session::releaseLoop()
{
    document.edit("Release Loop", [](Preset& preset) { preset.patch.structure.keptLoop.reset(); });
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
    const auto where = "Kept in scene " + std::to_string(*free + 1) + ".";
    if (isMorphing(document))
        setNotice(withoutMorph(where));
    else
        setNotice(where, true);
}
} // namespace swarmline
