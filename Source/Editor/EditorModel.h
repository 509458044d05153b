// The session as the window's panels see it: a copy that is kept fresh, and bindings that write back.
#pragma once

#include "Editor/AppControls.h"
#include "Editor/Widgets/Binding.h"
#include "Editor/WindowState.h"
#include "Session/Session.h"

#include <cmath>
#include <type_traits>

namespace swarmline
{
/** Between a field and what its control shows. */
struct Scaling
{
    double factor = 1.0;
    double offset = 0.0;
};

inline constexpr Scaling asPercent{100.0, 0.0};
inline constexpr Scaling countingFromOne{1.0, 1.0};

class EditorModel
{
public:
    EditorModel(Session& session, juce::AudioProcessorEditor& editor);

    /** Once a frame, before the panels. */
    void poll();

    /** Changes whenever preset() or project() may have. */
    std::uint64_t revision() const noexcept { return seenRevision; }

    /** Its settings' values may be stale: use settings() for those. */
    const Preset& preset() const noexcept { return presetCopy; }
    const ProjectSettings& project() const noexcept { return projectCopy; }
    const Settings& settings() const noexcept { return settingsCopy; }
    const Status& status() const noexcept { return session.monitor().status(); }
    const LaneSettings& lane(int slot) const noexcept { return presetCopy.patch.structure.lanes[toSize(slot)]; }

    /** As the session's own, and then the copies are up to date. */
    void edit(const std::string& name, const std::function<void(Preset&)>& change);
    void editProject(const std::function<void(ProjectSettings&)>& change);

    const WindowState& window() const noexcept { return windowState; }
    void editWindow(const std::function<void(WindowState&)>& change);

    /** A slot, or -1 when there are no lanes. */
    int selectedLane() const noexcept { return selected; }

    /** Ignores an empty slot: a removed lane's row can still be clicked until the next frame. */
    void selectLane(int slot) noexcept { selected = lane(slot).used ? slot : selected; }

    /** A setting of the parameter table, with host gestures, controller learn and the host's own menu. */
    Binding bind(int index);
    Binding bind(std::string_view id) { return bind(parameterIndex(id)); }

    /** `field` takes a Preset, const or not, and returns a reference to a number, flag or enumeration in it. */
    template <typename Field>
    Binding bindPreset(const Parameter& parameter, Field field, Scaling scaling = {})
    {
        const std::string name(parameter.name);
        return {parameter, [=, this] { return read(field(presetCopy), scaling); },
                [=, this](double value) { edit(name, [&](Preset& edited) { write(field(edited), value, scaling); }); },
                [=, this] { session.beginStep(name); }, [this] { session.endStep(); }};
    }

    /** As bindPreset(), for a `field` that takes a LaneSettings. */
    template <typename Field>
    Binding bindLane(int slot, const Parameter& parameter, Field field, Scaling scaling = {})
    {
        return bindPreset(
            parameter, [=](auto& whole) -> auto& { return field(whole.patch.structure.lanes[toSize(slot)]); }, scaling);
    }

    /** As bindPreset(), for a `field` that takes a ProjectSettings. */
    template <typename Field>
    Binding bindProject(const Parameter& parameter, Field field)
    {
        return {parameter, [=, this] { return read(field(projectCopy), {}); }, [=, this](double value)
                { editProject([&](ProjectSettings& edited) { write(field(edited), value, {}); }); }};
    }

    Session& session;
    AppControls app; ///< Empty in a plugin.

private:
    template <typename Value>
    static double read(Value value, Scaling scaling)
    {
        return static_cast<double>(value) * scaling.factor + scaling.offset;
    }

    template <typename Value>
    static void write(Value& field, double shown, Scaling scaling)
    {
        const double value = (shown - scaling.offset) / scaling.factor;
        if constexpr (std::is_floating_point_v<Value>)
            field = static_cast<Value>(value);
        else
            field = static_cast<Value>(std::lround(value));
    }

    void copySession();
    void addLearnItems(juce::PopupMenu& menu, int index);

    juce::AudioProcessorEditor& editor;
    Monitor::Watch watch;
    std::uint64_t seenRevision = 0;
    Preset presetCopy;
    ProjectSettings projectCopy;
    Settings settingsCopy;
    WindowState windowState;
    int selected = -1;
};

/** Makes the `field` of a binding from a path of members: SWARMLINE_FIELD(shaping.invert). */
#define SWARMLINE_FIELD(path)                                                                                          \
    ([](auto& whole) -> auto& { return whole.path; })
} // namespace swarmline
