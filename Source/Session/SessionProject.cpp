// What is saved with the song, and saving and loading it.
#include "Preset/PresetText.h"
#include "Session/SessionParts.h"

namespace swarmline
{
bool Session::isBypassed() const noexcept
{
    return parts->bank.bypass().get() != 0.0;
}

juce::AudioProcessorParameter& Session::bypassParameter() const noexcept
{
    return parts->bank.bypass();
}

ProjectSettings Session::project() const
{
    return parts->document.settings();
}

void Session::editProject(const std::function<void(ProjectSettings&)>& change)
{
    auto before = project();
    parts->document.editSettings(change);
    const auto after = project();

    // Resizing the window is worth saving, but not worth a host's question about saving.
    before.editorState = after.editorState;
    if (after == before)
        return;
    {
        const std::scoped_lock lock(parts->mutex);
        parts->newerState.clear();
    }
    parts->configureDestinations();
    parts->markProjectChanged();
}

std::string Session::saveState() const
{
    auto project = parts->document.project();
    if (parts->host != nullptr)
        project.settings.hosted = parts->host->state();

    if (!undoName() && project.settings.hosted.location.empty())
    {
        const std::scoped_lock lock(parts->mutex);
        if (!parts->newerState.empty())
            return parts->newerState;
    }
    return writeProject(project);
}

bool Session::loadState(std::string_view state)
{
    const auto loaded = readProject(state);
    bool keepsState = false;
    {
        // A song from a later version must survive being saved by this one, unless that costs work done here.
        const bool hasEdits = undoName().has_value();
        const std::scoped_lock lock(parts->mutex);
        keepsState = loaded.isNewer && !hasEdits && !parts->hasLoadedProject;
        if (keepsState)
            parts->newerState = state;
        else if (loaded)
        {
            parts->newerState.clear();
            parts->hasLoadedProject = true;
        }
    }
    if (!loaded)
    {
        setNotice(loaded.error + (keepsState ? " Saving keeps it as it is, until you change something here."
                                             : " The current settings stay as they were."));
        return false;
    }

    ++parts->projectsLoading;
    setSoloLane(-1);
    parts->document.loadProject(*loaded.value);
    parts->bank.announce();
    parts->configureDestinations();
    if (parts->host != nullptr)
    {
        parts->host->restore(loaded.value->settings.hosted);
        parts->noteHostStatus();
    }
    setNotice(loaded.warnings.empty() ? std::string() : loaded.warnings.front());
    --parts->projectsLoading;
    return true;
}
} // namespace swarmline
