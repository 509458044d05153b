// What the user does to the preset: gestures, actions and learning controllers.
#include "Session/Session.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
void forget(Preset& preset, ParameterId id)
{
    std::erase_if(preset.learned, [id](const auto& learned) { return learned.parameter == id; });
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

bool Session::keep()
{
    const auto heard = document.preset().patch;
    const auto loop = live.path().engine().keep(heard.values.get(ParameterId::loopBars), heard.structure.lanes);
    if (loop == nullptr)
    {
        setNotice("There is nothing to keep yet. Let the swarm play for the length of the loop first.");
        return false;
    }

    document.edit("Keep",
                  [&](Preset& preset)
                  {
                      preset.patch.structure.keptLoop = loop;
                      preset.patch.values.set(ParameterId::loopBars, loop->bars);
                      preset.patch.values.set(ParameterId::clock, ClockMode::loop);
                  });
    return true;
}

void Session::learnController(std::optional<ParameterId> id)
{
    live.takeHeardController();
    const std::scoped_lock lock(mutex);
    settingToLearn = id;
    ++ownRevisions;
}

void Session::learnHeardController()
{
    const auto id = learning();
    const auto controller = id ? live.takeHeardController() : std::nullopt;
    if (!controller)
        return;

    learnController(std::nullopt);
    document.edit("Learn Controller",
                  [&](Preset& preset)
                  {
                      forget(preset, *id);
                      if (std::ssize(preset.learned) < maxLearned)
                          preset.learned.push_back({*controller, *id});
                  });
}

std::optional<ParameterId> Session::learning() const
{
    const std::scoped_lock lock(mutex);
    return settingToLearn;
}

std::optional<int> Session::learnedController(ParameterId id) const
{
    const auto learned = document.preset().learned;
    const auto found = std::ranges::find(learned, id, &LearnedController::parameter);
    return found == learned.end() ? std::nullopt : std::optional(found->controller);
}

void Session::forgetController(ParameterId id)
{
    document.edit("Forget Controller", [id](Preset& preset) { forget(preset, id); });
}
} // namespace swarmline
