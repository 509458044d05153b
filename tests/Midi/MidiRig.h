// Drives a MidiMerger as the engine does, and keeps what comes out on one timeline.
#pragma once

#include "Core/Index.h"
#include "Midi/MidiMerger.h"

#include <algorithm>
#include <functional>
#include <ostream>
#include <vector>

namespace swarmline::test
{
using Bytes = std::vector<int>;
using Messages = std::vector<Bytes>;

struct Sent
{
    int sample = 0;
    Bytes bytes;

    bool operator==(const Sent&) const = default;
};

inline std::ostream& operator<<(std::ostream& stream, const Sent& sent)
{
    stream << '@' << sent.sample;
    for (const int byte : sent.bytes)
        stream << ' ' << byte;
    return stream;
}

inline MidiEvent eventOf(const Bytes& bytes, int sample = 0)
{
    MidiEvent event{sample, static_cast<int>(bytes.size())};
    std::ranges::transform(bytes, event.bytes.begin(), [](int byte) { return static_cast<std::uint8_t>(byte); });
    return event;
}

struct MidiRig
{
    static constexpr int sampleRate = 48000;

    LaneSlots lanes{};
    VoiceSettings voices;
    double budget = 900.0;
    LaneValues values;
    bool bypassed = false;
    MidiMerger output;
    std::size_t largestBlock = 0;

    MidiRig() { output.prepare(sampleRate); }

    LaneSettings& addLane(int slot, MidiKind kind, int number = 0, int channel = 1)
    {
        auto& lane = lanes[toSize(slot)];
        lane.used = true;
        lane.midi = {kind, channel, number};
        values.states[toSize(slot)] = LaneState::flying;
        return lane;
    }

    /** Runs `samples` in blocks. `played` is timed from the start of the run. There is a line every `lineGap` samples
        from then on, or none if that is 0, and `move` is given each line's number beforehand. */
    std::vector<Sent> run(int samples, int blockSize, int lineGap, const std::vector<MidiEvent>& played = {},
                          const std::function<void(int)>& move = {})
    {
        output.configure(lanes, voices, budget);
        std::vector<Sent> sent;
        auto unplayed = played.begin();
        int line = 0;
        for (int start = 0; start < samples; start += blockSize)
        {
            const int length = std::min(blockSize, samples - start);
            std::vector<MidiEvent> block;
            for (; unplayed != played.end() && unplayed->sample < start + length; ++unplayed)
                block.emplace_back(*unplayed).sample -= start;

            output.beginBlock(length, block, bypassed);
            auto next = block.begin();
            for (; lineGap > 0 && line * lineGap < start + length; ++line)
            {
                for (; next != block.end() && next->sample <= line * lineGap - start; ++next)
                    output.play(*next);
                if (move)
                    move(line);
                output.send(line * lineGap - start, values);
            }
            for (; next != block.end(); ++next)
                output.play(*next);

            const auto events = output.endBlock();
            largestBlock = std::max(largestBlock, events.size());
            for (const auto& event : events)
                sent.push_back({start + event.sample, Bytes(event.data(), event.data() + event.size)});
        }
        return sent;
    }

    /** A tenth of a second that starts with one line. */
    Messages line() { return untimed(run(step, step, step)); }

    Messages line(float firstLane)
    {
        values.values[0] = firstLane;
        return line();
    }

    /** A tenth of a second with no line. */
    Messages play(const Messages& messages)
    {
        std::vector<MidiEvent> events;
        for (const auto& bytes : messages)
            events.push_back(eventOf(bytes));
        return untimed(run(step, step, 0, events));
    }

    void resend()
    {
        output.beginBlock(0, {}, bypassed);
        output.resend(0);
        output.endBlock();
    }

private:
    static constexpr int step = sampleRate / 10;

    static Messages untimed(const std::vector<Sent>& sent)
    {
        Messages messages;
        for (const auto& each : sent)
            messages.push_back(each.bytes);
        return messages;
    }
};
} // namespace swarmline::test
