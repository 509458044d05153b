// What is saved with the song, and saving and loading it.
#include "Hosting/PluginSlot.h"
#include "Preset/PresetText.h"
#include "Session/Session.h"

namespace swarmline
{

void Session::editProject(const std::function<void(ProjectSettings&)>& change)
{
    auto before = document.settings();
    document.editSettings(change);
    const auto after = document.settings();

    // Resizing the window is worth saving, but not worth a host's question about saving.
    before.window = after.window;
    if (after == before)
        return;
    {
        const std::scoped_lock lock(mutex);
        newerState.clear();
    }
    aimOutputs();
    markProjectChanged();
}

/** The engine has stopped already. Saving that keeps the chord out of the song when it is opened again. */
void Session::yieldToPlayer()
{
    if (live.takeWasPlayed() && variant == Variant::instrument)
        editProject([](ProjectSettings& project) { project.autoPlay = project.autoPlay && !project.sound; });
}

std::string Session::saveState() const
{
    auto project = document.projectToSave();
    if (pluginSlot != nullptr)
        project.settings.hosted = pluginSlot->state();

    if (!document.undoName() && project.settings.hosted.location.empty())
    {
        const std::scoped_lock lock(mutex);
        if (!newerState.empty())
            return newerState;
    }
    return writeProject(project);
}

bool Session::loadState(std::string_view state)
{
    const auto loaded = readProject(state);
    bool keepsState = false;
    {
        // A song from a later version must survive being saved by this one, unless that costs work done here.
        const bool hasEdits = document.undoName().has_value();
        const std::scoped_lock lock(mutex);
        keepsState = loaded.isNewer && !hasEdits && !hasLoadedProject;
        if (keepsState)
            newerState = state;
        else if (loaded)
        {
            newerState.clear();
            hasLoadedProject = true;
        }
    }
    if (!loaded)
    {
        setNotice(loaded.error + (keepsState ? " Saving keeps it as it is, until you change something here."
                                             : " The current settings stay as they were."));
        return false;
    }

    ++projectsLoading;
    live.setSoloLane(-1);
    document.loadProject(*loaded.value);
    bank.announce();
    aimOutputs();
    if (pluginSlot != nullptr)
    {
        pluginSlot->restore(loaded.value->settings.hosted);
        noteSlotStatus();
    }
    setNotice(loaded.warnings.empty() ? std::string() : loaded.warnings.front());
    --projectsLoading;
    return true;
}
} // namespace swarmline
