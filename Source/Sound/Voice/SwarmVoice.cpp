#include "Sound/Voice/SwarmVoice.h"

#include <algorithm>
#include <tuple>

namespace swarmline
{
namespace
{
constexpr int allSoundOff = 120;

/** The quietest note that has been let go is stolen first, and then the oldest. */
auto claimToStay(const SwarmNote& note) noexcept
{
    const auto& envelope = note.envelope;
    return std::tuple(!envelope.isLive(), envelope.isHeld(), envelope.isHeld() ? 0.0 : envelope.level(), note.strike);
}
} // namespace

SwarmVoice::SwarmVoice()
{
    Wavetables::shared();
}

void SwarmVoice::hear(const MidiEvent& event) noexcept
{
    channels.follow(event);
    if (!isPlaying)
        return;

    if (event.isNoteOn() && std::max(event.bytes[1], event.bytes[2]) <= midi::top7)
        strike(event.channel(), event.bytes[1], event.bytes[2]);

    const bool cutsTails = event.isController() && event.bytes[1] == allSoundOff;
    for (auto& note : notes)
    {
        if (cutsTails && (note.channel == event.channel() || channels.masterOf(note.channel) == event.channel()))
            note.envelope.cut();
        else if (channels.heldVelocity(note.channel, note.key) == 0)
            note.envelope.release();
    }
}

void SwarmVoice::strike(int channel, int key, int velocity) noexcept
{
    const auto isThisKey = [&](const SwarmNote& note)
    { return note.envelope.isLive() && note.followsChannel && note.channel == channel && note.key == key; };

    // In MPE the bend that comes with a new note is not meant for the tail of the last.
    if (channels.isMember(channel))
        for (auto& note : notes)
            if (note.channel == channel && !note.envelope.isHeld())
                note.followsChannel = false;

    auto note = std::ranges::find_if(notes, isThisKey);
    if (note == notes.end())
    {
        makeRoom();
        note = std::ranges::min_element(
            notes, {}, [](const SwarmNote& each)
            { return std::tuple(each.envelope.isLive(), !each.envelope.isOver(), each.envelope.level()); });
        *note = {};
        for (const auto& other : notes)
            if (other.envelope.isLive() && other.key == key)
                note->alignWith(other);
        note->channel = channel;
        note->key = key;
    }
    note->velocity = velocity;
    note->strike = ++strikes;
    note->envelope.strike();
}

void SwarmVoice::makeRoom() noexcept
{
    if (std::ranges::count_if(notes, [](const SwarmNote& note) { return note.envelope.isLive(); }) >= mostNotes)
        std::ranges::min_element(notes, {}, claimToStay)->envelope.cut();
}

void SwarmVoice::setPlaying(bool shouldPlay) noexcept
{
    if (shouldPlay == isPlaying)
        return;
    isPlaying = shouldPlay;

    for (auto& note : notes)
        note.envelope.cut();
    for (int channel = 1; isPlaying && channel <= midi::channelCount; ++channel)
        for (int key = 0; key < MidiChannels::keyCount; ++key)
            if (const int velocity = channels.heldVelocity(channel, key); velocity > 0)
                strike(channel, key, velocity);
}

void SwarmVoice::silence() noexcept
{
    isPlaying = false;
    notes.fill({});
}

void SwarmVoice::reset() noexcept
{
    silence();
    channels.letGo();
}

void SwarmVoice::update(const SoundSettings& newSettings, const LaneValues& lanes, const Tick& newTick) noexcept
{
    settings = newSettings;
    tick = newTick;
    formation.update(settings, lanes, tick);
    rates = Envelope::ratesOf(settings, tick.sampleRate);
    for (auto& note : notes)
        if (!note.envelope.isOver())
            update(note);
}

void SwarmVoice::update(SwarmNote& note) noexcept
{
    if (note.followsChannel)
        note.expression = channels.expressionOf(note.channel);
    note.update(settings, formation, tick);
}

void SwarmVoice::render(Run& run) noexcept
{
    scratch.first = run.first;
    scratch.last = run.last;
    for (auto& note : notes)
    {
        if (note.envelope.isOver())
            continue;
        if (note.needsUpdate())
            update(note);
        note.render(rates, scratch, run);
    }
}

} // namespace swarmline
