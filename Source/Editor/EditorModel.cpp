#include "Editor/EditorModel.h"

#include "Editor/Devices/LearnMenu.h"
#include "Editor/Loop/IdleReasons.h"
#include "Editor/Views/Forecaster.h"
#include "Hosting/PluginSlot.h"
#include "Io/UserFolders.h"
#include "Library/Devices/DeviceFolder.h"

namespace swarmline
{
EditorModel::EditorModel(Session& sessionToShow, juce::AudioProcessorEditor& owner)
    : session(sessionToShow), editor(owner), watch(session.monitor), coming(std::make_unique<Forecaster>(session))
{
    copySession();
    poll();
}

EditorModel::~EditorModel() = default;

void EditorModel::poll()
{
    session.monitor.poll();
    settingsCopy = session.document.values().toSettings();
    if (session.revision() != seenRevision)
        copySession();
    cover = {presetCopy.patch.structure, settingsCopy};
}

void EditorModel::copySession()
{
    seenRevision = session.revision();
    const auto lanesBefore = presetCopy.laneOrder.size();
    presetCopy = session.document.preset();
    projectCopy = session.document.settings();
    windowState = readWindowState(projectCopy.window);

    if (const auto* slot = session.pluginSlot)
    {
        const auto hosted = slot->status();
        pluginCopy = hosted.loaded ? hosted.plugin : PluginName{};
        if (slot->mapMode() && presetCopy.laneOrder.size() > lanesBefore)
            selected = presetCopy.laneOrder.back();
    }
    if (selected < 0 || !lane(selected).used)
        selected = presetCopy.laneOrder.empty() ? -1 : presetCopy.laneOrder.front();
}

void EditorModel::edit(const std::string& name, const std::function<void(Preset&)>& change)
{
    session.document.edit(name, change);
    copySession();
}

void EditorModel::editProject(const std::function<void(ProjectSettings&)>& change)
{
    session.editProject(change);
    copySession();
}

void EditorModel::setDeviceChannel(int channel)
{
    session.setDeviceChannel(channel);
    copySession();
}

DeviceFolder& EditorModel::deviceFolder()
{
    if (devices == nullptr)
        devices = std::make_unique<DeviceFolder>(userDeviceFolder());
    return *devices;
}

void EditorModel::editWindow(const std::function<void(WindowState&)>& change)
{
    auto edited = windowState;
    change(edited);
    if (edited != windowState)
        editProject([&](ProjectSettings& settings) { writeWindowState(edited, settings.window); });
}

Binding EditorModel::bind(ParameterId id)
{
    Binding binding{parameterOf(id), [this, id] { return session.document.value(id); },
                    [this, id](double value) { session.setValue(id, value); }, [this, id] { session.beginGesture(id); },
                    [this, id] { session.endGesture(id); }};

    if (binding.parameter.group == Group::voice) // a synth plays in its place
        binding.hasEffect = [this] { return pluginCopy.id.empty(); };
    else if (const auto hasEffect = binding.parameter.hasEffect)
        binding.hasEffect = [this, hasEffect] { return hasEffect(settingsCopy); };

    binding.whyIdle = [this, id] { return whyIdle(cover, id); };
    binding.badge = [this, id] { return learnedBadge(*this, id); };
    binding.extendMenu = [this, id](juce::PopupMenu& menu)
    {
        addLearnItems(menu, *this, id);
        if (const auto* host = editor.getHostContext())
            if (const auto hostMenu = host->getContextMenuForParameter(&session.bank.setting(id)))
                if (auto items = hostMenu->getEquivalentPopupMenu(); items.getNumItems() > 0)
                    menu.addSubMenu("Host", std::move(items));
    };
    return binding;
}

Binding EditorModel::bindLane(const Field<LaneSettings>& field, int slot)
{
    return bindPreset(
        field, [slot](auto& preset) -> auto& { return preset.patch.structure.lanes[toSize(slot)]; }, slot);
}

Binding EditorModel::bindProject(const Field<ProjectSettings>& field)
{
    return bindField(
        field, [this]() -> const auto& { return projectCopy; }, [this](const auto& change) { editProject(change); });
}

Binding EditorModel::bindOsc(const Field<OscSettings>& field)
{
    return bindField(
        field, [this]() -> const auto& { return projectCopy.osc; },
        [this](const auto& change) { editProject([&](ProjectSettings& project) { change(project.osc); }); });
}

Binding EditorModel::bindSceneKeys(const Field<SceneKeys>& field)
{
    return bindField(
        field, [this]() -> const auto& { return projectCopy.sceneKeys; },
        [this](const auto& change) { editProject([&](ProjectSettings& project) { change(project.sceneKeys); }); });
}

Binding EditorModel::bindWindow(const Field<WindowState>& field)
{
    return bindField(
        field, [this]() -> const auto& { return windowState; }, [this](const auto& change) { editWindow(change); });
}
} // namespace swarmline
