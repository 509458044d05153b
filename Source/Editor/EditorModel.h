// The session as the window's panels see it: a copy that is kept fresh, and bindings that write back.
#pragma once

#include "Editor/AppControls.h"
#include "Editor/Widgets/Binding.h"
#include "Editor/WindowState.h"
#include "Engine/LoopCover.h"
#include "Patch/Fields.h"
#include "Session/Session.h"

#include <cmath>
#include <type_traits>

namespace swarmline
{
class DeviceFolder;
class Forecaster;

class EditorModel
{
public:
    EditorModel(Session& session, juce::AudioProcessorEditor& editor);
    ~EditorModel();

    /** Once a frame, before the panels. */
    void poll();

    /** Changes whenever preset() or project() may have. */
    std::uint64_t revision() const noexcept { return seenRevision; }

    /** Its settings' values may be stale: use settings() for those. */
    const Preset& preset() const noexcept { return presetCopy; }
    const ProjectSettings& project() const noexcept { return projectCopy; }
    const Settings& settings() const noexcept { return settingsCopy; }
    const Status& status() const noexcept { return session.monitor.status(); }
    const LaneSettings& lane(int slot) const noexcept { return presetCopy.patch.structure.lanes[toSize(slot)]; }

    /** What a kept loop has taken over, as of this frame. */
    const LoopCover& loopCover() const noexcept { return cover; }

    /** As the session's own, and then the copies are up to date. */
    void edit(const std::string& name, const std::function<void(Preset&)>& change);
    void editProject(const std::function<void(ProjectSettings&)>& change);
    void setDeviceChannel(int channel);

    /** It starts to be read when it is first asked for. */
    DeviceFolder& deviceFolder();

    Forecaster& forecaster() noexcept { return *coming; }

    /** The plugin that is playing inside. Empty for none. */
    const PluginName& loadedPlugin() const noexcept { return pluginCopy; }

    const WindowState& window() const noexcept { return windowState; }
    void editWindow(const std::function<void(WindowState&)>& change);

    /** A slot, or -1 when there are no lanes. */
    int selectedLane() const noexcept { return selected; }

    /** Ignores an empty slot: a removed lane's row can still be clicked until the next frame. */
    void selectLane(int slot) noexcept { selected = lane(slot).used ? slot : selected; }

    /** A setting of the parameter table, with host gestures, controller learn and the host's own menu. */
    Binding bind(ParameterId id);

    /** `ownerIn` takes a Preset, const or not, and returns the struct in it that the row belongs to. */
    template <typename Owner>
    Binding bindPreset(const Field<Owner>& field, auto ownerIn, int slot = 0)
    {
        const std::string name(field.rule.name);
        auto binding = bindField(
            field, [=, this]() -> const Owner& { return ownerIn(std::as_const(presetCopy)); },
            [=, this](const auto& change) { edit(name, [&](Preset& edited) { change(ownerIn(edited)); }); }, slot);
        binding.beginGesture = [=, this] { session.document.beginStep(name); };
        binding.endGesture = [this] { session.document.endStep(); };
        return binding;
    }

    Binding bindLane(const Field<LaneSettings>& field, int slot);
    Binding bindProject(const Field<ProjectSettings>& field);
    Binding bindOsc(const Field<OscSettings>& field);
    Binding bindSceneKeys(const Field<SceneKeys>& field);
    Binding bindWindow(const Field<WindowState>& field);

    Session& session;
    AppControls app; ///< Empty in a plugin.

private:
    /** `read` returns the row's struct, and `write` applies a change to it. */
    template <typename Owner>
    static Binding bindField(const Field<Owner>& field, const auto& read, const auto& write, int slot = 0)
    {
        Binding binding{field.rule, [=] { return field.shown(read()); }, [=](double value)
                        { write([&](Owner& owner) { field.setShown(owner, field.rule.snapped(value)); }); }};
        binding.resetValue = [=] { return field.defaultsFor(read(), slot).initial * field.factor(); };
        if (field.hasEffect != nullptr)
            binding.hasEffect = [=] { return field.hasEffect(read()); };

        return binding;
    }

    void copySession();

    juce::AudioProcessorEditor& editor;
    Monitor::Watch watch;
    std::uint64_t seenRevision = 0;
    Preset presetCopy;
    ProjectSettings projectCopy;
    Settings settingsCopy;
    LoopCover cover;
    WindowState windowState;
    PluginName pluginCopy;
    std::unique_ptr<DeviceFolder> devices;
    std::unique_ptr<Forecaster> coming;
    int selected = -1;
};

} // namespace swarmline
