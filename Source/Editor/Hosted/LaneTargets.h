// The knobs that one lane moves, in the built-in sound or the hosted plugin.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Polled.h"
#include "Editor/Widgets/Text.h"
#include "Hosting/PluginSlot.h"

namespace swarmline
{

/** The session must have a plugin slot. */
class LaneTargets final : public juce::Component, public Polled
{
public:
    LaneTargets(EditorModel& model, int slot);
    ~LaneTargets() override;

    void poll() override;
    void resized() override;

private:
    class Row;

    const std::vector<KnobTarget>& targets() const { return model.preset().lanes[toSize(lane)].targets; }
    bool pluginTargetsApply() const noexcept;
    std::optional<juce::String> describeSwing(const KnobTarget& target, std::span<const KnobInfo> pluginKnobs) const;
    void refresh();
    void showHint();
    void toggleMapping();
    void search();

    EditorModel& model;
    PluginSlot& pluginSlot;
    const int lane;

    std::optional<std::tuple<std::uint64_t, SlotStatus, bool>> shown;
    SlotStatus status;
    bool isMapping = false;

    Button map{"Map to this lane", "Each knob that you then touch joins this lane.", Icon::target};
    Button find{"Find", "Chooses a knob by its name.", Icon::search};
    Button open{"Window", "Opens the plugin's own window.", Icon::expand, Button::Look::quiet};
    Label hint{{}, theme::Type::caption};
    juce::Component rowHolder;
    std::vector<std::unique_ptr<Row>> rows;
    juce::Viewport viewport;
};

} // namespace swarmline
