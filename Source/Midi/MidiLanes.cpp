#include "Midi/MidiLanes.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Midi/Controllers.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace swarmline
{
namespace
{
constexpr double yieldSeconds = 2.0;
constexpr double returnSeconds = 0.5;

/** Where a control that is sprung comes back to when it is let go. */
std::optional<int> sprungValue(MidiKind kind) noexcept
{
    if (kind == MidiKind::pitchBend)
        return midi::bendCentre;
    return kind == MidiKind::pressure ? std::optional(0) : std::nullopt;
}

bool sameControl(const MidiControl& control, const MidiTarget& target) noexcept
{
    return control.kind == target.kind && control.channel == target.channel &&
           (!usesNumber(target.kind) || control.number == target.number);
}

void aim(MidiControl& control, const MidiTarget& target, int sent) noexcept
{
    control.kind = target.kind;
    control.channel = target.channel;
    control.number = target.number;
    control.assume(sent);
}
} // namespace

int MidiLanes::Lane::sum() const noexcept
{
    return std::clamp(own + played - rest, 0, topValue(target.kind));
}

bool MidiLanes::Lane::isHeldByPlayer() const noexcept
{
    return played != sprungValue(target.kind).value_or(played);
}

void MidiLanes::prepare(double sampleRate) noexcept
{
    rate = sampleRate;
    expectNewListener(); // a synth that is prepared along with us may have forgotten its controllers
}

void MidiLanes::configure(const LaneSlots& lanes, const VoiceSettings& voices) noexcept
{
    // Automating any setting comes here, and finding conflicts takes every pair of lanes.
    if (lanes == configuredLanes && voices == configuredVoices)
        return;
    configuredLanes = lanes;
    configuredVoices = voices;

    slotsInUse = 0;
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        const auto& settings = lanes[toSize(slot)];
        const bool sends = settings.used && settings.midi.kind != MidiKind::none &&
                           midiObstacle(lanes, voices, slot) == MidiObstacle::none;
        auto& lane = bank[toSize(slot)];
        retarget(lane, sends ? settings.midi : MidiTarget{});
        lane.rest = midi::quantise(static_cast<float>(settings.shaping.rest), topValue(lane.target.kind));
        lane.muted = settings.muted;
        slotsInUse = sends ? slot + 1 : slotsInUse;
    }

    largest = 1;
    for (auto& lane : bank)
    {
        largest = std::max(largest, messagesPerValue(lane.target.kind));
        auto& abandoned = lane.abandoned;
        if (abandoned.wanted == abandoned.sent)
            continue;
        const MidiTarget left{abandoned.kind, abandoned.channel, abandoned.number};
        if (std::ranges::any_of(bank, [&](const Lane& other) { return overlap(left, other.target); }))
            abandoned.assume(unknown);
        else
            largest = std::max(largest, messagesPerValue(abandoned.kind));
    }
}

void MidiLanes::retarget(Lane& lane, const MidiTarget& target) noexcept
{
    if (!sameControl(lane.control, target))
    {
        if (lane.control.sent != unknown)
        {
            aim(lane.abandoned, lane.target, lane.control.sent);
            const auto neutral = neutralValue(lane.target);
            const int untouched =
                neutral ? midi::quantise(static_cast<float>(*neutral), topValue(lane.target.kind)) : lane.rest;
            wire.offer(lane.abandoned, lane.played != unknown ? lane.played : untouched);
        }
        aim(lane.control, target, unknown);
        lane.state = LaneState::unused;
        lane.own = lane.offered = lane.played = unknown;
    }
    lane.target = target;
}

void MidiLanes::play(const MidiEvent& event, bool bypassed) noexcept
{
    Lane* const lane = hear(event);
    if (lane == nullptr)
        pass(event);
    else if (bypassed || !lane->isFlying() || lane->target.takeover == Takeover::yield)
    {
        pass(event);
        lane->control.assume(lane->played);
    }
    else if (lane->target.takeover == Takeover::add)
    {
        const int messages = messagesPerValue(lane->target.kind);
        if (messages == 1 || wire.hasRoomFor(messages))
            wire.put(lane->control, lane->sum());
        else
            wire.offer(lane->control, lane->sum());
    }
}

void MidiLanes::send(const LaneValues& values) noexcept
{
    for (std::size_t slot = 0; slot < toSize(slotsInUse); ++slot)
    {
        auto& lane = bank[slot];
        if (lane.target.kind == MidiKind::none)
            continue;
        lane.state = values.states[slot];
        lane.own = midi::quantise(values.values[slot], topValue(lane.target.kind));

        const int value = valueToSend(lane);
        if (value == unknown)
            lane.control.wanted = lane.control.sent;
        else if (lane.state != LaneState::resting || value != lane.offered)
            wire.offer(lane.control, value);
        lane.offered = value;
    }
}

int MidiLanes::valueToSend(Lane& lane) const noexcept
{
    if (lane.state == LaneState::unused || lane.state == LaneState::silenced)
        return unknown;
    if (lane.played == unknown || lane.state == LaneState::soloed || lane.target.takeover == Takeover::replace)
        return lane.own;
    if (lane.state == LaneState::resting)
        return lane.played;
    if (lane.target.takeover == Takeover::add)
        return lane.sum();

    const double idleSeconds = static_cast<double>(wire.now() - lane.playedAt) / rate;
    if (idleSeconds < yieldSeconds || lane.isHeldByPlayer())
        return lane.played;
    const double returned = exact::smoothStep((idleSeconds - yieldSeconds) / returnSeconds);
    const auto value = static_cast<int>(std::lround(exact::lerp<double>(lane.played, lane.own, returned)));
    if (returned >= 1.0)
        lane.played = unknown;
    return value;
}

void MidiLanes::forget() noexcept
{
    const bool sparesMuted = !std::exchange(listenerIsNew, false);
    for (auto& lane : bank)
    {
        // The player may have set that controller on the synth since, and must not lose it at every loop.
        if (sparesMuted && lane.muted && lane.state == LaneState::resting && lane.control.wanted == lane.control.sent)
            continue;
        lane.control.assume(unknown);
        lane.offered = unknown;
        if (lane.playedAt < wire.now())
            lane.played = unknown;
        lane.state = LaneState::unused;
    }
}

MidiLanes::Lane* MidiLanes::hear(const MidiEvent& event) noexcept
{
    const int status = event.status();
    if (status != midi::controlChange && status != midi::pitchBend && status != midi::channelPressure)
        return nullptr;

    const bool resets = event.isController() && event.bytes[1] == midi::resetControllers;
    for (auto& lane : std::span(bank).first(toSize(slotsInUse)))
    {
        if (lane.target.channel != event.channel())
            continue;
        if (resets)
        {
            lane.played = unknown;
            lane.control.sent = unknown;
            lane.control.wanted = lane.control.queued ? lane.control.wanted : unknown;
        }
        else if (const int value = valueFor(lane, event); value != unknown)
        {
            lane.played = std::min(value, topValue(lane.target.kind));
            lane.playedAt = wire.now();
            return &lane;
        }
    }
    return nullptr;
}

int MidiLanes::valueFor(const Lane& lane, const MidiEvent& event) const noexcept
{
    const auto halfOfPair = [&](int msbNumber)
    {
        if (event.isController() && event.bytes[1] == msbNumber)
            return event.bytes[2] << 7;
        if (event.isController() && event.bytes[1] == msbNumber + midi::lsbOffset)
            return ((lane.played == unknown ? lane.rest : lane.played) & ~midi::top7) | event.bytes[2];
        return unknown;
    };

    const auto& target = lane.target;
    const auto& selection = selections[toSize(event.channel() - 1)];
    switch (target.kind)
    {
        case MidiKind::none: break;
        case MidiKind::cc: return event.isController() && event.bytes[1] == target.number ? event.bytes[2] : unknown;
        case MidiKind::cc14: return halfOfPair(target.number);
        case MidiKind::nrpn:
            if (selection.isNrpn(target.number))
                return halfOfPair(midi::dataEntry);
            break;
        case MidiKind::pitchBend:
            return event.size == 3 && event.status() == midi::pitchBend ? midi::bendOf(event) : unknown;
        case MidiKind::pressure:
            return event.size == 2 && event.status() == midi::channelPressure ? event.bytes[1] : unknown;
    }
    return unknown;
}

void MidiLanes::pass(const MidiEvent& event) noexcept
{
    if (midi::affectsDataEntry(event))
    {
        const int number = event.bytes[1];
        const int channel = event.channel();
        auto& selection = selections[toSize(channel - 1)];
        auto& overwritten = wire.overwritten(channel);
        selection.follow(event);
        if (midi::selectsParameter(number))
            (midi::selectsMsb(number) ? overwritten.msb : overwritten.lsb) = false;
        else if (number != midi::resetControllers && (overwritten.msb || overwritten.lsb))
        {
            // Otherwise the player's value would land in the parameter that a lane chose since.
            wire.put(midi::controller(channel, selection.registered ? midi::rpnMsb : midi::nrpnMsb, selection.msb));
            wire.put(midi::controller(channel, selection.registered ? midi::rpnLsb : midi::nrpnLsb, selection.lsb));
            overwritten = {};
        }
    }
    wire.put(event);
}
} // namespace swarmline
