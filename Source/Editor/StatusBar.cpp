#include "Editor/StatusBar.h"

#include "Core/Text.h"
#include "Editor/Widgets/Layout.h"
#include "Hosting/PluginSlot.h"
#include "Patch/SceneFields.h"
#include "Patch/Wording.h"

#include <cmath>

namespace swarmline
{
StatusNote describeLock(const Status& status, ClockMode mode)
{
    switch (status.lock)
    {
        case Lock::locked:
            return {mode == ClockMode::loop ? "Locked to the loop" : "Locked to the song",
                    "This is the take that belongs to this position, and it will be the same next time.", Icon::lock,
                    theme::good};
        case Lock::catchingUp:
            return {"Catching up", "After a jump the lanes hold while the swarm is flown to the new position.",
                    Icon::redo, theme::warning};
        case Lock::returning:
            return {"Returning to the take",
                    "The lanes are easing over a jump or a change of scene, or an edit or live input has led them off.",
                    Icon::undo, theme::accent};
        case Lock::waitingForNote:
            return {"Waiting for a note", "On the Note clock the lanes rest until you play.", Icon::stop,
                    theme::accent};
        case Lock::frozen: return {"Frozen", "Freeze is holding the swarm where it is.", Icon::freeze, theme::gnat};
        case Lock::freeFlight: break;
    }
    return {"Flying free", "The flight is not tied to the song's position. Song and Loop lock once the transport runs.",
            Icon::play};
}

StatusNote describeWorkCap(const Status& status)
{
    if (status.gnatsFlown >= status.gnatsWanted)
        return {};
    return {"Work cap: flying " + juce::String(status.gnatsFlown) + " of " + juce::String(status.gnatsWanted) +
                " gnats",
            "The swarm is cut down so that the audio never drops out. Lower Speed or Dimensions to fly more.",
            Icon::warning, theme::warning};
}

StatusNote describeTraffic(const MidiTraffic& traffic)
{
    // Two digits, or the number would never stand still long enough to be read.
    const double perSecond = std::round(static_cast<double>(traffic.messagesPerSecond));
    const double unit = std::pow(10.0, std::max(0.0, std::floor(std::log10(perSecond + 0.5)) - 1.0));
    const auto rate = "MIDI " + juce::String(juce::roundToInt(std::round(perSecond / unit) * unit)) + "/s";
    if (traffic.thinned)
        return {rate + ", thinned",
                "The MIDI budget is holding values back. Raise it in Setup, or lower the Update Rate.", Icon::warning,
                theme::warning};
    return {rate, "The MIDI messages that go out each second: the lanes', and what you play.", Icon::share};
}

void StatusBar::Cell::show(const StatusNote& latest)
{
    if (!update(note, latest))
        return;
    setTitle(note.words);
    setTooltip(note.help);
    repaint();
}

void StatusBar::Cell::paint(juce::Graphics& g)
{
    auto area = getLocalBounds();
    if (note.icon != Icon::none)
        drawIcon(g, note.icon, takeLeft(area, 12, 6).toFloat(), note.colour);
    theme::drawText(g, note.words, area, theme::Type::caption, note.colour);
}

StatusBar::StatusBar(EditorModel& editorModel) : model(editorModel)
{
    addAll(*this, {&lockCell, &positionCell, &attentionCell, &trafficCell});
}

StatusNote StatusBar::position() const
{
    const auto& status = model.status();
    const auto& clock = model.settings().clock;
    const auto separator = fromUtf8("  \u00B7  ");

    const double bar = std::floor(status.beats / status.beatsPerBar);
    const double beat = std::floor(status.beats - bar * status.beatsPerBar);
    auto words = fromUtf8(formatRounded(status.tempo, 4)) + " bpm" + separator;
    words += status.playing ? "Bar " + fromUtf8(formatNumber(bar + 1) + "." + formatNumber(beat + 1)) : "Stopped";

    if (clock.mode == ClockMode::loop)
    {
        const auto& kept = model.preset().patch.structure.keptLoop;
        const double bars = std::ceil(kept ? kept->bars : wholeLoopBars(clock.loopBars));
        words += separator + (kept ? "Kept loop, bar " : "Loop, bar ") +
                 fromUtf8(formatNumber(std::floor(status.loopPhase * bars) + 1) + " of " + formatNumber(bars));
    }
    return {words, status.hostGivesTempo ? "The host's tempo and position."
                                         : "The host gives no tempo, so the one in Setup is used."};
}

StatusNote StatusBar::attention() const
{
    const auto& session = model.session;
    if (const auto id = session.learning())
        return {"Move a MIDI controller to take over " + fromUtf8(Wording(parameterOf(*id)).label()),
                "Escape stops learning.", Icon::target, theme::good};
    if (const auto action = session.learningAction())
        return {"Press the key, pad or button for " + fromUtf8(describeAction(*action)), "Escape stops learning.",
                Icon::target, theme::good};
    if (const auto mode = session.pluginSlot != nullptr ? session.pluginSlot->mapMode() : std::nullopt)
    {
        if (!mode->pickedLane && std::ssize(model.preset().laneOrder) == maxLanes)
            return {"Map: every lane is in use, so pick one for the knobs to join", "Or remove a lane.", Icon::warning,
                    theme::warning};
        return {session.pluginSlot->holdsPlugin()
                    ? "Map: turn knobs in the plugin's window, or touch those of the Sound page"
                    : "Map: touch knobs on the Sound page",
                "Escape stops mapping.", Icon::target, theme::good};
    }
    if (session.bank.isBypassed())
        return {"Bypassed: the lanes are at rest", "The clock runs on.", Icon::info, theme::warning};
    if (const int slot = session.live.soloLane(); slot >= 0)
        return {"Solo: only lane " + juce::String(slot + 1) + " is sending, for the synth's MIDI learn",
                "Press its S again when the synth has learned it.", Icon::target, theme::accent};
    return describeWorkCap(model.status());
}

void StatusBar::poll()
{
    lockCell.show(describeLock(model.status(), model.settings().clock.mode));
    positionCell.show(position());
    attentionCell.show(attention());
    trafficCell.show(describeTraffic(model.status().midi));
}

void StatusBar::resized()
{
    auto row = getLocalBounds().reduced(theme::padding, 0);
    lockCell.setBounds(takeLeft(row, 150));
    positionCell.setBounds(takeLeft(row, 310));
    trafficCell.setBounds(takeRight(row, 150));
    attentionCell.setBounds(row);
}
} // namespace swarmline
