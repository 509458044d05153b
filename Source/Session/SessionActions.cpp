// Playing a set: choosing scenes, and the actions that notes and buttons set off.
#include "Patch/SceneEditing.h"
#include "Patch/SceneFields.h"
#include "Session/PresetStepper.h"
#include "Session/Session.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** With no block for this long, the host has stopped calling. */
constexpr int idleBeats = Heartbeat::beatsPerSecond / 2;

bool stepsPresets(const LearnedAction& learned) noexcept
{
    return learned.action.kind == ActionKind::previousPreset || learned.action.kind == ActionKind::nextPreset;
}

void toggleMute(Preset& preset, int slot)
{
    auto& lane = preset.patch.structure.lanes[toSize(slot)];
    lane.muted = lane.used && !lane.muted;
}
} // namespace

void Session::chooseScene(int scene)
{
    const auto storeAndGo = [scene](Preset& preset)
    {
        storeScene(preset.patch, scene);
        preset.patch.values.set(ParameterId::scene, scene + 1);
    };
    if (document.preset().patch.structure.scenes[toSize(scene)] == nullptr)
        document.edit("Store Scene", storeAndGo);

    auto& setting = bank.setting(ParameterId::scene);
    setting.set(scene + 1);
    setting.announce();
    document.followScenes(beatsUntilPathIsIdle > 0);
}

void Session::releaseAutomatedSettings()
{
    for (const auto id : document.automatedSettings())
        bank.setting(id).overrideScenes(0);
    ++ownRevisions;
    markProjectChanged();
}

void Session::followScenes()
{
    beatsUntilPathIsIdle = live.takeHasRun() ? idleBeats : std::max(beatsUntilPathIsIdle - 1, 0);
    document.followScenes(beatsUntilPathIsIdle > 0);
}

void Session::followActions()
{
    if (const auto revision = document.revision(); std::exchange(stepperRevision, revision) != revision)
    {
        if (std::ranges::none_of(document.settings().actions, stepsPresets))
            presetStepper.reset();
        else if (presetStepper == nullptr)
            presetStepper = std::make_unique<PresetStepper>();
    }

    while (const auto action = live.takeAction())
    {
        // A pad that is being taught a new action does not do its old one.
        if (learningAction())
            continue;

        if (action->kind == ActionKind::keep)
            keep();
        else if (action->kind == ActionKind::newSeed)
            newSeed();
        else if (action->kind == ActionKind::mute)
            document.edit("Mute", [&](Preset& preset) { toggleMute(preset, action->number); });
        else if (stepsPresets({*action, {}}) && presetStepper != nullptr)
            presetStepper->step(*this, action->kind == ActionKind::nextPreset ? 1 : -1);
    }
}

void Session::learnAction(Action action)
{
    beginLesson({.action = action});
}

std::optional<Action> Session::learningAction() const
{
    const std::scoped_lock lock(mutex);
    return lesson.action;
}

void Session::bindAction(Action action, Trigger trigger)
{
    editProject(
        [&](ProjectSettings& project)
        {
            std::erase_if(project.actions,
                          [&](const auto& learned) { return learned.action == action || learned.trigger == trigger; });
            if (std::ssize(project.actions) < maxLearnedActions)
                project.actions.push_back({action, trigger});
        });
    setNotice(describeAction(action) + " is now on " + describeTrigger(trigger) + ".", true);
}

void Session::forgetAction(Action action)
{
    editProject(
        [action](ProjectSettings& project)
        { std::erase_if(project.actions, [action](const auto& learned) { return learned.action == action; }); });
}
} // namespace swarmline
