// The parameters of the hosted plugin that one lane moves.
#pragma once

#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Polled.h"
#include "Editor/Widgets/Text.h"
#include "Hosting/PluginSlot.h"

#include <memory>
#include <vector>

namespace swarmline
{
class Session;

/** The session must have a host. */
class LaneTargets final : public juce::Component, public Polled
{
public:
    explicit LaneTargets(Session& session);
    ~LaneTargets() override;

    void setLane(int slot);

    void poll() override;
    void resized() override;

private:
    class Row;

    void refresh();
    void showHint();
    void toggleLearning();
    void stopLearning();
    void search();
    bool targetsApply() const noexcept;

    Session& session;
    PluginSlot& pluginSlot;
    int lane = 0;

    std::uint64_t revision = 0;
    SlotStatus status;
    bool learning = false;
    PluginName mappedPlugin;
    LaneDetails details;

    Button map{"Map", "Press, then move a knob in the plugin's window: this lane takes it.", Icon::target};
    Button find{"Find", "Chooses one of the plugin's parameters by name.", Icon::search};
    Button open{"Window", "Opens the plugin's own window.", Icon::expand, Button::Look::quiet};
    Label hint{{}, theme::Type::caption};
    juce::Component rowHolder;
    std::vector<std::unique_ptr<Row>> rows;
    juce::Viewport viewport;
};
} // namespace swarmline
