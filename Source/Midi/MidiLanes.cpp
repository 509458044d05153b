#include "Midi/MidiLanes.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"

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

int MidiLanes::Route::sum() const noexcept
{
    // The range limits the lane, and never the player.
    const auto [lowest, highest] = std::minmax({range.from, range.to, played});
    return std::clamp(own + played - rest, lowest, highest);
}

bool MidiLanes::Route::isHeldByPlayer() const noexcept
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

    routesInUse = 0;
    for (int place = 0; place < std::ssize(bank); ++place)
    {
        const int slot = place / maxMidiTargets;
        const int index = place % maxMidiTargets;
        const auto& lane = lanes[toSize(slot)];
        const auto& target = lane.midiTarget(index);
        const bool sends = lane.used && target.kind != MidiKind::none &&
                           midiObstacle(lanes, voices, slot, index) == MidiObstacle::none;
        auto& route = bank[toSize(place)];
        retarget(route, sends ? target : MidiTarget{});
        route.range = rangeOf(route.target);
        route.rest = route.range.at(static_cast<float>(lane.shaping.rest));
        route.muted = lane.muted;
        routesInUse = sends ? place + 1 : routesInUse;
    }

    largest = 1;
    for (auto& route : bank)
    {
        largest = std::max(largest, messagesPerValue(route.target.kind));
        auto& abandoned = route.abandoned;
        if (abandoned.wanted == abandoned.sent)
            continue;
        const MidiTarget left{abandoned.kind, abandoned.channel, abandoned.number};
        if (std::ranges::any_of(bank, [&](const Route& other) { return overlap(left, other.target); }))
            abandoned.assume(unknown);
        else
            largest = std::max(largest, messagesPerValue(abandoned.kind));
    }
}

void MidiLanes::retarget(Route& route, const MidiTarget& target) noexcept
{
    if (!sameControl(route.control, target))
    {
        if (route.control.sent != unknown)
        {
            aim(route.abandoned, route.target, route.control.sent);
            const auto neutral = neutralValue(route.target);
            const int untouched =
                neutral ? midi::quantise(static_cast<float>(*neutral), topValue(route.target.kind)) : route.rest;
            wire.offer(route.abandoned, route.played != unknown ? route.played : untouched);
        }
        aim(route.control, target, unknown);
        route.state = LaneState::unused;
        route.own = route.offered = route.played = unknown;
    }
    route.target = target;
}

void MidiLanes::play(const MidiEvent& event, bool bypassed) noexcept
{
    Route* const route = hear(event);
    if (route == nullptr)
        pass(event);
    else if (bypassed || !route->isFlying() || route->target.takeover == Takeover::yield)
    {
        pass(event);
        route->control.assume(route->played);
    }
    else if (route->target.takeover == Takeover::add)
    {
        const int messages = messagesPerValue(route->target.kind);
        if (messages == 1 || wire.hasRoomFor(messages))
            wire.put(route->control, route->sum());
        else
            wire.offer(route->control, route->sum());
    }
}

void MidiLanes::send(const LaneValues& values) noexcept
{
    for (std::size_t place = 0; place < toSize(routesInUse); ++place)
    {
        const auto slot = place / maxMidiTargets;
        auto& route = bank[place];
        if (route.target.kind == MidiKind::none)
            continue;
        route.state = values.states[slot];
        route.own = route.range.at(values.values[slot]);

        const int value = valueToSend(route);
        if (value == unknown)
            route.control.wanted = route.control.sent;
        else if (route.state != LaneState::resting || value != route.offered)
            wire.offer(route.control, value);
        route.offered = value;
    }
}

int MidiLanes::valueToSend(Route& route) const noexcept
{
    if (route.state == LaneState::unused || route.state == LaneState::silenced)
        return unknown;
    if (route.played == unknown || route.state == LaneState::soloed || route.target.takeover == Takeover::replace)
        return route.own;
    if (route.state == LaneState::resting)
        return route.played;
    if (route.target.takeover == Takeover::add)
        return route.sum();

    const double idleSeconds = static_cast<double>(wire.now() - route.playedAt) / rate;
    if (idleSeconds < yieldSeconds || route.isHeldByPlayer())
        return route.played;
    const double returned = exact::smoothStep((idleSeconds - yieldSeconds) / returnSeconds);
    const auto value = static_cast<int>(std::lround(exact::lerp<double>(route.played, route.own, returned)));
    if (returned >= 1.0)
        route.played = unknown;
    return value;
}

void MidiLanes::forget() noexcept
{
    const bool sparesMuted = !std::exchange(listenerIsNew, false);
    for (auto& route : bank)
    {
        // The player may have set that controller on the synth since, and must not lose it at every loop.
        if (sparesMuted && route.muted && route.state == LaneState::resting &&
            route.control.wanted == route.control.sent)
            continue;
        route.control.assume(unknown);
        route.offered = unknown;
        if (route.playedAt < wire.now())
            route.played = unknown;
        route.state = LaneState::unused;
    }
}

MidiLanes::Route* MidiLanes::hear(const MidiEvent& event) noexcept
{
    const int status = event.status();
    if (status != midi::controlChange && status != midi::pitchBend && status != midi::channelPressure)
        return nullptr;

    const bool resets = event.isController() && event.bytes[1] == midi::resetControllers;
    for (auto& route : std::span(bank).first(toSize(routesInUse)))
    {
        if (route.target.channel != event.channel())
            continue;
        if (resets)
        {
            route.played = unknown;
            route.control.sent = unknown;
            route.control.wanted = route.control.queued ? route.control.wanted : unknown;
        }
        else if (const int value = valueFor(route, event); value != unknown)
        {
            route.played = std::min(value, topValue(route.target.kind));
            route.playedAt = wire.now();
            return &route;
        }
    }
    return nullptr;
}

int MidiLanes::valueFor(const Route& route, const MidiEvent& event) const noexcept
{
    const auto halfOfPair = [&](int msbNumber)
    {
        if (event.isController() && event.bytes[1] == msbNumber)
            return event.bytes[2] << 7;
        if (event.isController() && event.bytes[1] == msbNumber + midi::lsbOffset)
            return ((route.played == unknown ? route.rest : route.played) & ~midi::top7) | event.bytes[2];
        return unknown;
    };

    const auto& target = route.target;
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
