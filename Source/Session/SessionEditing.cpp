// What the user does to the preset: gestures, edits, undo, actions and learning controllers.
#include "Session/SessionParts.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
void forget(Preset& preset, int index)
{
    std::erase_if(preset.learned, [index](const auto& learned) { return learned.parameter == index; });
}
} // namespace

double Session::value(int index) const noexcept
{
    return parts->bank.setting(index).get();
}

ParameterValues Session::values() const
{
    ParameterValues all;
    parts->bank.read(all);
    return all;
}

void Session::beginGesture(int index)
{
    beginStep(std::string(parameters()[toSize(index)].name));
    parts->bank.setting(index).beginGesture();
}

void Session::endGesture(int index)
{
    parts->bank.setting(index).endGesture();
    endStep();
}

void Session::setValue(int index, double newValue)
{
    if (!std::isfinite(newValue))
        return;
    parts->document.setValue(index, newValue);
    parts->bank.setting(index).announce();
}

juce::AudioProcessorParameter& Session::hostParameter(int index) const noexcept
{
    return parts->bank.setting(index);
}

std::uint64_t Session::revision() const noexcept
{
    return parts->document.revision() + parts->ownRevisions;
}

Preset Session::preset() const
{
    return parts->document.preset();
}

void Session::edit(const std::string& name, const std::function<void(Preset&)>& change)
{
    parts->act([&] { parts->document.edit(name, change); });
}

void Session::beginStep(const std::string& name)
{
    parts->document.beginStep(name);
}

void Session::endStep()
{
    parts->document.endStep();
}

void Session::loadPreset(const Preset& preset, bool saved)
{
    setSoloLane(-1);
    parts->act([&] { parts->document.loadPreset(preset, saved); });
}

bool Session::hasUnsavedChanges() const
{
    return project().presetEdited;
}

void Session::markSaved(const Preset& saved)
{
    parts->act([&] { parts->document.markSaved(saved); });
}

std::optional<std::string> Session::undoName() const
{
    return parts->document.undoName();
}

std::optional<std::string> Session::redoName() const
{
    return parts->document.redoName();
}

void Session::undo()
{
    parts->act([this] { parts->document.undo(); });
}

void Session::redo()
{
    parts->act([this] { parts->document.redo(); });
}

void Session::newSeed()
{
    edit("New Seed", [](Preset& preset) { preset.patch.structure.seed = freshSeed(); });
}

void Session::restart()
{
    parts->player.restart();
}

bool Session::keep()
{
    const auto heard = preset().patch;
    const auto loop = parts->player.keep(wholeLoopBars(heard.values.get("loopBars")), heard.structure.lanes);
    if (loop == nullptr)
    {
        setNotice("There is nothing to keep yet. Let the swarm play for the length of the loop first.");
        return false;
    }

    edit("Keep",
         [&](Preset& preset)
         {
             preset.patch.structure.keptLoop = loop;
             preset.patch.values.set("loopBars", loop->bars);
             preset.patch.values.set("clock", static_cast<double>(ClockMode::loop));
         });
    return true;
}

void Session::drop(const Place& place)
{
    parts->player.drop(place);
}

int Session::soloLane() const noexcept
{
    return parts->player.soloLane();
}

void Session::setSoloLane(int lane)
{
    parts->player.setSoloLane(lane >= 0 && lane < maxLanes ? lane : -1);
    ++parts->ownRevisions;
}

void Session::learnController(std::optional<int> index)
{
    parts->player.takeHeardController();
    parts->learning = index.value_or(Parts::notLearning);
    ++parts->ownRevisions;
}

void Session::learnHeardController()
{
    const auto index = learning();
    const auto controller = index ? parts->player.takeHeardController() : std::nullopt;
    if (!controller)
        return;

    learnController(std::nullopt);
    edit("Learn Controller",
         [&](Preset& preset)
         {
             forget(preset, *index);
             if (std::ssize(preset.learned) < maxLearned)
                 preset.learned.push_back({*controller, *index});
         });
}

std::optional<int> Session::learning() const
{
    const int index = parts->learning;
    return index == Parts::notLearning ? std::nullopt : std::optional(index);
}

std::optional<int> Session::learnedController(int index) const
{
    const auto learned = preset().learned;
    const auto found = std::ranges::find(learned, index, &LearnedController::parameter);
    return found == learned.end() ? std::nullopt : std::optional(found->controller);
}

void Session::forgetController(int index)
{
    edit("Forget Controller", [index](Preset& preset) { forget(preset, index); });
}
} // namespace swarmline
