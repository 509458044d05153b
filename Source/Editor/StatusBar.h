// The line along the bottom: what the clock is doing, what needs attention, and how much MIDI is going out.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Icons.h"
#include "Editor/Widgets/Polled.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
struct StatusNote
{
    juce::String words;
    juce::String help;
    Icon icon = Icon::none;
    juce::Colour colour = theme::dimText;

    bool operator==(const StatusNote&) const = default;
};

StatusNote describeLock(const Status& status, ClockMode mode);
StatusNote describeWorkCap(const Status& status);
StatusNote describeTraffic(const MidiTraffic& traffic);

class StatusBar final : public juce::Component, public Polled
{
public:
    explicit StatusBar(EditorModel& model);

    void poll() override;
    void resized() override;

private:
    class Cell final : public juce::Component, public juce::SettableTooltipClient
    {
    public:
        void show(const StatusNote& latest);
        void paint(juce::Graphics& g) override;

    private:
        StatusNote note;
    };

    StatusNote position() const;
    StatusNote attention() const;

    EditorModel& model;
    Cell lockCell;
    Cell positionCell;
    Cell attentionCell;
    Cell trafficCell;
};
} // namespace swarmline
