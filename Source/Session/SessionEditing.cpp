// What the user does to the preset: gestures and actions.
#include "Session/Session.h"

#include <cmath>

namespace swarmline
{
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
} // namespace swarmline
