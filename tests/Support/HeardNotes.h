// Reads a stream of MIDI as a strict synth would: as notes with a start and an end.
#pragma once

#include "Midi/MidiEvent.h"

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace swarmline::test
{

struct HeardNote
{
    std::int64_t start = 0;
    std::int64_t end = -1; ///< -1 while it sounds.
    int channel = 0;
    int pitch = 0;
    int velocity = 0;

    bool operator==(const HeardNote&) const = default;
};

struct HeardNotes
{
    HeardNotes() = default;
    explicit HeardNotes(const std::vector<std::pair<std::int64_t, MidiEvent>>& midi)
    {
        for (const auto& [sample, event] : midi)
            hear(sample, event);
    }

    /** With their samples counted from the start. */
    explicit HeardNotes(const std::vector<MidiEvent>& midi)
    {
        for (const auto& event : midi)
            hear(event.sample, event);
    }

    void hear(std::int64_t sample, const MidiEvent& event)
    {
        const std::pair<int, int> key{event.channel(), event.bytes[1]};
        const auto found = sounding.find(key);
        if (event.isNoteOn())
        {
            doubled += found != sounding.end() ? 1 : 0;
            sounding[key] = all.size();
            all.push_back({sample, -1, key.first, key.second, event.bytes[2]});
        }
        else if (event.isNoteOff() && found != sounding.end())
        {
            all[found->second].end = sample;
            sounding.erase(found);
        }
    }

    /** Those that start in a stretch, with their times counted from its start. */
    std::vector<HeardNote> between(std::int64_t from, std::int64_t to) const
    {
        std::vector<HeardNote> some;
        for (auto note : all)
            if (note.start >= from && note.start < to)
                some.push_back({note.start - from, note.end < 0 || note.end > to ? -1 : note.end - from, note.channel,
                                note.pitch, note.velocity});
        return some;
    }

    std::vector<HeardNote> all;
    std::map<std::pair<int, int>, std::size_t> sounding;
    int doubled = 0; ///< Notes that began while the same one was sounding.
};

} // namespace swarmline::test
