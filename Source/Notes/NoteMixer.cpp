#include "Notes/NoteMixer.h"

#include "Core/Index.h"

#include <utility>

namespace swarmline
{

namespace
{

MidiEvent at(int sample, MidiEvent event) noexcept
{
    event.sample = sample;
    return event;
}

} // namespace

NoteMixer::Cell& NoteMixer::cellOf(int channel, int pitch) noexcept
{
    return cells[toSize(channel - 1)][toSize(pitch & midi::top7)];
}

void NoteMixer::sendEnd(int channel, int pitch, int sample, OwnNote kind) noexcept
{
    merger.playOwn(at(sample, midi::message(midi::noteOff, channel, pitch, 64)), kind);
}

void NoteMixer::setKey(int channel, int pitch, KeyState state) noexcept
{
    const auto count = [&](KeyState counted, int change)
    {
        if (counted == KeyState::up)
            return;
        (counted == KeyState::down ? keysDown : keysHeld) += change;
        keysOfClass[toSize((pitch & midi::top7) % semitonesInOctave)] += change;
    };
    count(std::exchange(cellOf(channel, pitch).key, state), -1);
    count(state, 1);
}

PitchClasses NoteMixer::pitchClassesDown() const noexcept
{
    PitchClasses classes;
    for (std::size_t pitchClass = 0; pitchClass < keysOfClass.size(); ++pitchClass)
        classes[pitchClass] = keysOfClass[pitchClass] > 0;
    return classes;
}

NoteMixer::Pitches NoteMixer::pitches() const noexcept
{
    Pitches found;
    for (const auto& channel : cells)
    {
        for (std::size_t pitch = 0; pitch < channel.size(); ++pitch)
        {
            if (channel[pitch].key != KeyState::up)
                found.down.set(pitch);
            if (channel[pitch].ownSources != 0)
                found.played.set(pitch);
        }
    }
    found.played |= found.down;
    return found;
}

void NoteMixer::beginBlock(bool holdsKeys, bool mutesKeys) noexcept
{
    holds = holdsKeys;
    mutes = mutesKeys;
    if (std::exchange(releaseIsDue, false) || !holds)
        releaseHeldKeys(0);
}

void NoteMixer::forgetKeys() noexcept
{
    releaseIsDue = true;
    for (int channel = 1; channel <= midi::channelCount; ++channel)
    {
        for (int pitch = 0; pitch <= midi::top7 && keysDown > 0; ++pitch)
        {
            if (auto& cell = cellOf(channel, pitch); cell.key == KeyState::down)
            {
                cell.keySounds = false;
                setKey(channel, pitch, KeyState::up);
            }
        }
    }
}

void NoteMixer::releaseHeldKeys(int sample) noexcept
{
    for (int channel = 1; channel <= midi::channelCount; ++channel)
    {
        for (int pitch = 0; pitch <= midi::top7 && keysHeld > 0; ++pitch)
        {
            auto& cell = cellOf(channel, pitch);
            if (cell.key != KeyState::held)
                continue;
            setKey(channel, pitch, KeyState::up);
            if (std::exchange(cell.keySounds, false) && cell.ownSources == 0)
                sendEnd(channel, pitch, sample, OwnNote::asPlayed);
        }
    }
}

void NoteMixer::pressKey(const MidiEvent& event) noexcept
{
    if (keysDown == 0)
        releaseHeldKeys(event.sample); // a new chord takes the place of the one that is held

    auto& cell = cellOf(event.channel(), event.bytes[1]);
    const bool isSounding = cell.ownSources != 0 || (cell.keySounds && cell.key == KeyState::held);
    setKey(event.channel(), event.bytes[1], KeyState::down);
    if (mutes)
        return;
    if (isSounding)
        sendEnd(event.channel(), event.bytes[1], event.sample, OwnNote::asPlayed);
    cell.keySounds = true;
    merger.play(event);
}

void NoteMixer::releaseKey(const MidiEvent& event) noexcept
{
    auto& cell = cellOf(event.channel(), event.bytes[1]);
    if (holds && cell.key != KeyState::up)
    {
        setKey(event.channel(), event.bytes[1], KeyState::held);
        return;
    }

    const bool wasMuted = cell.key != KeyState::up && !cell.keySounds;
    setKey(event.channel(), event.bytes[1], KeyState::up);
    cell.keySounds = false;
    if (cell.ownSources == 0 && !wasMuted)
        merger.play(event);
}

/** Our own notes are still ended one by one, for a synth that does not heed the message. */
void NoteMixer::clearChannel(int channel) noexcept
{
    for (int pitch = 0; pitch <= midi::top7 && anyKeyIsDown(); ++pitch)
    {
        setKey(channel, pitch, KeyState::up);
        cellOf(channel, pitch).keySounds = false;
    }
}

void NoteMixer::play(const MidiEvent& event) noexcept
{
    if (event.isNoteOn())
        pressKey(event);
    else if (event.isNoteOff())
        releaseKey(event);
    else
    {
        if (event.endsAllNotes())
        {
            releaseHeldKeys(event.sample);
            clearChannel(event.channel());
        }
        merger.play(event);
    }
}

void NoteMixer::follow(OwnSource& source, const PartNotes& notes, int sample) noexcept
{
    if (notes == source.sent)
        return;

    for (std::size_t part = 0; part < notes.size(); ++part)
    {
        const auto& old = source.sent[part];
        auto& cell = cellOf(old.channel, old.pitch);
        if (!old.sounds() || old == notes[part] || (cell.ownSources & source.bit) == 0)
            continue;
        cell.ownSources ^= source.bit;
        if (cell.ownSources == 0 && !cell.keySounds)
            sendEnd(old.channel, old.pitch, sample, source.kind);
    }

    for (std::size_t part = 0; part < notes.size(); ++part)
    {
        const auto& note = notes[part];
        if (!note.sounds() || note == source.sent[part] || !merger.admitsOwnNote(sample, source.kind))
            continue;
        auto& cell = cellOf(note.channel, note.pitch);
        if (cell.ownSources != 0 || cell.keySounds)
            sendEnd(note.channel, note.pitch, sample, source.kind);
        cell.ownSources |= source.bit;
        merger.playOwn(at(sample, midi::message(midi::noteOn, note.channel, note.pitch, note.velocity)), source.kind);
    }
    source.sent = notes;
}

} // namespace swarmline
