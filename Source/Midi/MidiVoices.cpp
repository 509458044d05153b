#include "Midi/MidiVoices.h"

#include "Core/Index.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
constexpr int masterChannel = MpeZone::masterChannel;

/** How long a note that has been let go is taken to ring on. */
constexpr double tailSeconds = 2.0;
constexpr double secondsBetweenZones = 1.0;

constexpr std::size_t timbre = 0;
constexpr std::size_t pressure = 1;
constexpr std::size_t pitch = 2;

MidiEvent onChannel(MidiEvent event, int channel) noexcept
{
    event.bytes[0] = static_cast<std::uint8_t>(event.status() | (channel - 1));
    return event;
}

MidiEvent noteOffFor(int channel, int note) noexcept
{
    return midi::message(midi::noteOff, channel, note, 64);
}

std::optional<std::size_t> expressionOf(const MidiEvent& event) noexcept
{
    if (event.isController() && event.bytes[1] == midi::timbre)
        return timbre;
    if (event.status() == midi::channelPressure)
        return pressure;
    return event.status() == midi::pitchBend ? std::optional(pitch) : std::nullopt;
}
} // namespace

MidiVoices::MidiVoices(MidiWire& output) noexcept : wire(output)
{
    int channel = masterChannel;
    for (auto& voice : bank)
    {
        voice.channel = ++channel;
        voice.controls = {
            {{MidiKind::cc, channel, midi::timbre}, {MidiKind::pressure, channel}, {MidiKind::pitchBend, channel}}};
    }
}

void MidiVoices::configure(const VoiceSettings& voices) noexcept
{
    const auto before = std::exchange(settings, voices);
    settings.channels = std::clamp(settings.channels, 1, maxVoices);
    settings.bendSemitones = std::clamp(settings.bendSemitones, 1, midi::top7);
    needsRest = needsRest || settings.channels < before.channels;
}

void MidiVoices::beginBlock(bool bypassed, bool maySendInBlock) noexcept
{
    maySend = maySendInBlock;
    const bool wasActive = std::exchange(active, settings.on && !bypassed);
    needsRest = needsRest || (wasActive && !active);
    if (maySend && needsRest)
        restChannels();
    if (maySend && active)
        zone.announce(settings.channels, settings.bendSemitones);
    else if (maySend && !settings.on)
        zone.withdraw();
}

void MidiVoices::restChannels() noexcept
{
    needsRest = false;
    for (auto& voice : std::span(bank).subspan(active ? toSize(settings.channels) : 0))
    {
        if (voice.used && !wire.hasRoomFor(3))
        {
            needsRest = true;
            return;
        }
        for (const auto expression : {timbre, pressure, pitch})
        {
            auto& control = voice.controls[expression];
            if (voice.used && control.sent != untouched[expression])
                wire.put(control, untouched[expression]);
            control.assume(MidiControl::unknown); // the channel is the player's again
        }
        voice.used = voice.sustained = false;
        voice.ringsUntil = 0;
    }
}

std::optional<MidiEvent> MidiVoices::play(const MidiEvent& event) noexcept
{
    if (event.status() < midi::noteOff || event.status() >= midi::systemMessage)
        return event;

    if (event.isNoteOn() || event.isNoteOff())
    {
        const bool dealtWith = event.isNoteOn() ? noteOn(event) : noteOff(event);
        return dealtWith ? std::nullopt : std::optional(event);
    }
    if (event.status() == midi::keyPressure)
        return pressKey(event);
    if (event.endsAllNotes())
    {
        endNotes(event.channel());
        return event;
    }
    if (const auto expression = expressionOf(event); expression && active && event.channel() != masterChannel)
    {
        express(event, *expression);
        return std::nullopt;
    }
    if (event.isController())
    {
        const auto routed = routeController(event);
        return zone.admits(routed, active) ? std::optional(routed) : std::nullopt;
    }
    return active ? onChannel(event, masterChannel) : event;
}

bool MidiVoices::noteOn(const MidiEvent& event) noexcept
{
    const int note = event.bytes[1];
    auto& key = keyOf(event.channel(), note);

    // A key that is struck twice may be let go only once, so its first note has to end here.
    if (Voice* const earlier = voiceOf(event))
        letGo(*earlier, noteOffFor(earlier->channel, note), Key::up);
    else if (active && key == Key::passed)
        wire.put(noteOffFor(event.channel(), note));

    key = active ? Key::voiced : Key::passed;
    if (!active)
        return false;

    auto& voice = *std::ranges::min_element(std::span(bank).first(toSize(settings.channels)), {},
                                            [](const Voice& each) { return std::pair(each.held, each.turn); });
    if (voice.held)
        letGo(voice, noteOffFor(voice.channel, voice.pitch), Key::stolen);

    voice.used = voice.held = true;
    voice.playedChannel = event.channel();
    voice.pitch = note;
    voice.turn = ++turns;
    voice.touch = played[toSize(event.channel() - 1)].touch;
    ++heldCount;

    for (const auto expression : {pitch, timbre, pressure})
    {
        auto& control = voice.controls[expression];
        const int value = valueOf(voice, expression);
        if (value != control.sent && wire.hasRoomFor(2))
            wire.put(control, value);
        else
            wire.offer(control, value);
    }
    wire.put(onChannel(event, voice.channel));
    return true;
}

bool MidiVoices::noteOff(const MidiEvent& event) noexcept
{
    if (Voice* const voice = voiceOf(event))
    {
        letGo(*voice, event, Key::up);
        return true;
    }
    return std::exchange(keyOf(event.channel(), event.bytes[1]), Key::up) == Key::stolen;
}

void MidiVoices::endNotes(int playedChannel) noexcept
{
    for (auto& voice : bank)
        if (voice.held && (playedChannel == masterChannel || playedChannel == voice.playedChannel))
            letGo(voice, noteOffFor(voice.channel, voice.pitch), Key::up);
}

void MidiVoices::letGo(Voice& voice, MidiEvent noteOffEvent, Key leaves) noexcept
{
    wire.put(onChannel(noteOffEvent, voice.channel));
    keyOf(voice.playedChannel, voice.pitch) = leaves;
    voice.held = false;
    voice.turn = ++turns;
    voice.sustained = sustained;
    voice.ringsUntil = endOfTail();
    --heldCount;

    // MPE ends a note's expression here, so what is still waiting for the budget would only reach the next note.
    for (auto& control : voice.controls)
        control.wanted = control.sent;
}

void MidiVoices::express(const MidiEvent& event, std::size_t expression) noexcept
{
    const Touch carried{event.bytes[2], event.bytes[1], midi::bendOf(event)};
    auto& channel = played[toSize(event.channel() - 1)];
    channel.touch[expression] = carried[expression];
    channel.touchedAt = wire.now();

    bool first = true;
    for (auto& voice : std::span(bank).first(toSize(settings.channels)))
    {
        if (!voice.held || voice.playedChannel != event.channel())
            continue;
        voice.used = true;
        voice.touch[expression] = carried[expression];
        if (std::exchange(first, false) || wire.hasRoomFor(1))
            wire.put(voice.controls[expression], valueOf(voice, expression));
        else
            wire.offer(voice.controls[expression], valueOf(voice, expression));
    }
}

/** MPE allows no key pressure on a member channel, where channel pressure says the same. */
std::optional<MidiEvent> MidiVoices::pressKey(const MidiEvent& event) noexcept
{
    const auto isMember = [this](int channel)
    { return active && channel > masterChannel && channel <= masterChannel + settings.channels; };

    Voice* const voice = voiceOf(event);
    if (voice == nullptr)
        return isMember(event.channel()) ? std::nullopt : std::optional(event);
    if (isMember(voice->channel))
    {
        voice->used = true;
        voice->touch[pressure] = event.bytes[2];
        wire.put(voice->controls[pressure], valueOf(*voice, pressure));
    }
    return std::nullopt;
}

MidiEvent MidiVoices::routeController(const MidiEvent& event) noexcept
{
    const int number = event.bytes[1];
    const bool down = event.bytes[2] > 0;
    auto& pedals = played[toSize(event.channel() - 1)].pedals;

    // The player's channel is not the note's any more, so its controllers go to the whole zone. A controller's own
    // settings for a channel stay where they are.
    bool toMaster = active && !midi::belongsToDataEntry(number);

    if (event.channel() != masterChannel && number >= midi::sustain && number < midi::sustain + std::ssize(pedals))
    {
        auto& pedal = pedals[toSize(number - midi::sustain)];
        toMaster = toMaster || pedal.onMaster;
        if (toMaster && pedal.onOwnChannel)
            wire.put(event);
        pedal = {down && (pedal.onOwnChannel || !toMaster), down && toMaster};
    }
    if (number == midi::sustain)
        setSustained(event.bytes[2] >= 64);
    else if (number == midi::resetControllers)
        resetControllers(event.channel(), toMaster || event.channel() == masterChannel);
    return toMaster ? onChannel(event, masterChannel) : event;
}

/** The reset goes out either on the master channel or on the player's own. */
void MidiVoices::resetControllers(int playedChannel, bool onMaster) noexcept
{
    // A pedal may be down on the other of the two.
    int number = midi::sustain;
    for (auto& pedal : played[toSize(playedChannel - 1)].pedals)
    {
        if (onMaster ? pedal.onOwnChannel : pedal.onMaster)
            wire.put(midi::controller(onMaster ? playedChannel : masterChannel, number, 0));
        pedal = {};
        ++number;
    }
    setSustained(false);

    // MIDI's reset spares the sound controllers, and so the timbre.
    const auto release = [](Touch& touch) { touch = {touch[timbre], untouched[pressure], untouched[pitch]}; };
    release(played[toSize(playedChannel - 1)].touch);
    if (!onMaster)
        return;
    for (auto& channel : played)
    {
        release(channel.touch);
        for (auto& pedal : channel.pedals)
            pedal.onMaster = false;
    }
    for (auto& voice : bank)
    {
        release(voice.touch);
        for (auto& control : voice.controls)
            control.assume(MidiControl::unknown);
    }
}

void MidiVoices::setSustained(bool down) noexcept
{
    sustained = down;
    for (auto& voice : bank)
        if (!sustained && std::exchange(voice.sustained, false))
            voice.ringsUntil = endOfTail();
}

void MidiVoices::send(const LaneValues& values) noexcept
{
    if (!active)
        return;
    const bool soloing = std::ranges::find(values.states, LaneState::soloed) != values.states.end();
    for (std::size_t index = 0; index < toSize(settings.channels); ++index)
    {
        auto& voice = bank[index];
        voice.gnat = values.voices[index];
        if (soloing || !voice.held)
            continue;
        voice.used = true;
        for (const auto expression : {timbre, pressure, pitch})
            wire.offer(voice.controls[expression], valueOf(voice, expression));
    }
}

void MidiVoices::forget() noexcept
{
    // A synth that was plugged in late has missed the zone, but hearing it again may end the notes of one that has not.
    if (std::ranges::none_of(bank, [this](const Voice& voice) { return isSounding(voice); }) &&
        static_cast<double>(zone.samplesSinceAnnounced()) >= secondsBetweenZones * rate)
        forgetZone();
    if (maySend && active)
        zone.announce(settings.channels, settings.bendSemitones);

    for (auto& voice : bank)
    {
        for (auto& control : voice.controls)
            control.assume(MidiControl::unknown);
        voice.turn = voice.held ? voice.turn : 0;
        voice.sustained = false;
        voice.ringsUntil = 0;
    }
    for (auto& channel : played)
        if (channel.touchedAt < wire.now())
            channel.touch = untouched;
}

int MidiVoices::valueOf(const Voice& voice, std::size_t expression) const noexcept
{
    const auto depthOf = [](const Expression& each) { return each.on ? each.depth : 0.0; };

    // Pressure rests at the bottom, so it follows how far the gnat is from the middle.
    const std::array moves{voice.gnat.timbre * depthOf(settings.timbre) * 64.0,
                           std::abs(voice.gnat.pressure) * depthOf(settings.pressure) * midi::top7,
                           voice.gnat.pitch * depthOf(settings.pitch) / settings.bendSemitones * midi::bendCentre};
    const double top = topValue(voice.controls[expression].kind);
    const int touch =
        expression == pitch ? zone.convertBend(voice.touch[pitch], settings.bendSemitones) : voice.touch[expression];
    return static_cast<int>(std::lround(std::clamp(touch + moves[expression], 0.0, top)));
}

bool MidiVoices::isSounding(const Voice& voice) const noexcept
{
    return voice.held || voice.sustained || wire.now() < voice.ringsUntil;
}

std::int64_t MidiVoices::endOfTail() const noexcept
{
    return wire.now() + static_cast<std::int64_t>(tailSeconds * rate);
}

MidiVoices::Voice* MidiVoices::voiceOf(const MidiEvent& event) noexcept
{
    if (keyOf(event.channel(), event.bytes[1]) != Key::voiced)
        return nullptr;
    const auto found = std::ranges::find_if(
        bank, [&](const Voice& voice)
        { return voice.held && voice.playedChannel == event.channel() && voice.pitch == event.bytes[1]; });
    return found == bank.end() ? nullptr : &*found;
}

MidiVoices::Key& MidiVoices::keyOf(int channel, int note) noexcept
{
    return played[toSize(channel - 1)].keys[toSize(note & midi::top7)];
}
} // namespace swarmline
