#include "Session/Document.h"

#include "Core/Update.h"
#include "Patch/SceneEditing.h"

namespace swarmline
{
namespace
{
constexpr int stepsKept = 200;
} // namespace

Document::Document(ParameterBank& hostParameters, LivePath& livePath, std::function<void()> afterEdit)
    : bank(hostParameters), live(livePath), onEdited(std::move(afterEdit)), current(std::make_shared<const Preset>()),
      history(stepsKept, stepsKept)
{
}

Project Document::project() const
{
    const std::scoped_lock lock(mutex);
    return {preset(), settings()};
}

Project Document::projectToSave() const
{
    const std::scoped_lock lock(mutex);
    Project project{asStored(), settings()};
    project.settings.automated = automatedSettings();
    return project;
}

std::set<ParameterId> Document::automatedSettings() const
{
    std::set<ParameterId> automated;
    if (playingScene())
        for (const auto id : parameterIds())
            if (bank.setting(id).overriddenScenes() == everyScene)
                automated.insert(id);
    return automated;
}

Preset Document::asStored() const
{
    auto copy = *current;
    bank.read(copy.patch.values);
    takeInOverrides(copy.patch, bank.overrides());
    return copy;
}

Preset Document::preset() const
{
    const std::scoped_lock lock(mutex);
    auto copy = asStored();
    copy.patch = inScene(std::move(copy.patch), scene, bank.overrides());
    return copy;
}

ParameterValues Document::values() const
{
    const std::scoped_lock lock(mutex);
    auto heard = bank.values();
    if (scene)
        takeSceneValues(heard, current->patch.structure.scenes, *scene, bank.overrides());
    return heard;
}

double Document::value(ParameterId id) const
{
    const std::scoped_lock lock(mutex);
    const bool isScenes =
        scene && belongsToScene(parameterOf(id)) && (bank.setting(id).overriddenScenes() & onlyScene(*scene)) == 0;
    return isScenes ? current->patch.structure.scenes[toSize(*scene)]->values.get(id) : bank.value(id);
}

std::optional<int> Document::playingScene() const
{
    const std::scoped_lock lock(mutex);
    return scene;
}

std::optional<int> Document::sceneChosenByHost() const
{
    return sceneStandingFor(static_cast<int>(bank.value(ParameterId::scene)) - 1,
                            storedScenes(current->patch.structure.scenes));
}

void Document::followScenes(bool pathIsRunning)
{
    const std::scoped_lock lock(mutex);
    if (!scene)
        return;

    const auto& scenes = current->patch.structure.scenes;
    const auto playing = pathIsRunning ? live.playingScene() : sceneChosenByHost();
    if (playing && scenes[toSize(*playing)] != nullptr && std::exchange(scene, playing) != playing)
        ++revisions;
    if (!update(changesFollowed, {bank.changeCount(), revision()}))
        return;

    auto stored = asStored();
    if (stored.patch.structure.scenes == scenes)
        return;
    current = std::make_shared<const Preset>(std::move(stored));
    live.beginChange();
    handOver();
}

ProjectSettings Document::settings() const
{
    const std::scoped_lock lock(mutex);
    auto copy = projectSettings;
    copy.presetEdited = version != savedVersion;
    copy.bypassed = bank.isBypassed();
    return copy;
}

void Document::editSettings(const std::function<void(ProjectSettings&)>& change)
{
    const std::scoped_lock lock(mutex);
    const auto original = settings();
    auto edited = original;
    change(edited);
    if (edited == original)
        return;

    projectSettings = std::move(edited);
    live.beginChange();
    handOver();
}

void Document::loadProject(const Project& project)
{
    const std::scoped_lock lock(mutex);
    current = std::make_shared<const Preset>(project.preset);
    projectSettings = project.settings;
    projectSettings.hosted = {};    // the plugin slot keeps it
    projectSettings.automated = {}; // the parameters keep it
    scene = chosenScene(project.preset.patch);
    knobsToPlace.clear();
    history.clearUndoHistory();
    history.beginNewTransaction();
    version = ++versionsMade;
    savedVersion = project.settings.presetEdited ? std::nullopt : std::optional(version);

    live.beginChange();
    for (const auto id : parameterIds())
        bank.setting(id).set(project.preset.patch.values.get(id), Announce::asNews,
                             project.settings.automated.contains(id) && belongsToScene(parameterOf(id)) ? everyScene
                                                                                                        : 0);
    bank.bypass().set(project.settings.bypassed ? 1.0 : 0.0, Announce::asNews);
    ++loads;
    handOver();
}

void Document::handOver()
{
    const auto& structure = current->patch.structure;
    if (const int solo = live.soloLane(); solo >= 0 && !structure.lanes[toSize(solo)].used)
        live.setSoloLane(-1);

    live.endChange(configurationOf(*current, projectSettings), loads);
    ++revisions;
}
} // namespace swarmline
