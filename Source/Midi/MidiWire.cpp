#include "Midi/MidiWire.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** 4,096 played events at their longest, with our own besides. */
constexpr std::size_t capacity = 4 * 4096;

/** However much is played, there is room to end every note. */
constexpr std::size_t roomForEndings = 128 * midi::channelCount;

constexpr double countingSeconds = 0.5;

/** Scrubbing jumps at every block, and must not get a burst for each. */
constexpr double refillSeconds = 0.25;
} // namespace

MidiWire::MidiWire()
{
    events.reserve(capacity + roomForEndings);
}

void MidiWire::setRate(double sampleRate, double messagesPerSecond, int largestGroup, int noteMessages) noexcept
{
    rate = sampleRate;
    budget.setRate(sampleRate, messagesPerSecond, largestGroup, noteMessages, time);
}

void MidiWire::beginBlock(int samples, const MidiRoom& forPlayer) noexcept
{
    events.clear();
    kept = forPlayer;
    time = blockStart = blockEnd;
    blockEnd += std::max(samples, 0);
}

void MidiWire::release(const MidiRoom& room) noexcept
{
    kept = {std::max(kept.needed - room.needed, 0), std::max(kept.wished - room.wished, 0)};
}

void MidiWire::advanceTo(int sample) noexcept
{
    const auto target = std::max(time, std::min(blockStart + sample, blockEnd - 1));
    drainBefore(target);
    time = target;
}

void MidiWire::flush() noexcept
{
    drainBefore(std::min(time + 1, blockEnd));
    heldBack = heldBack || waiting > 0;
}

std::span<const MidiEvent> MidiWire::endBlock() noexcept
{
    drainBefore(blockEnd);
    time = blockEnd;
    counted += static_cast<int>(events.size());

    if (const auto samples = static_cast<double>(time - countedSince); samples >= countingSeconds * rate)
    {
        lately = {static_cast<float>(counted * rate / samples), heldBack};
        countedSince = time;
        counted = 0;
        heldBack = false;
    }
    return events;
}

void MidiWire::offer(MidiControl& control, int value) noexcept
{
    control.wanted = value;
    if (value != control.sent && !control.queued)
        enqueue(control);
}

void MidiWire::put(MidiEvent event) noexcept
{
    event.sample = static_cast<int>(time - blockStart);
    const bool ends = event.isNoteOff() || event.endsAllNotes();
    if (events.size() < capacity + (ends ? roomForEndings : 0))
        events.push_back(event);
}

void MidiWire::put(MidiControl& control, int value) noexcept
{
    const auto putController = [&](int number, int data)
    { put(midi::controller(control.channel, number, data & midi::top7)); };
    const auto putPair = [&](int number)
    {
        putController(number, value >> 7);
        putController(number + midi::lsbOffset, value);
    };

    control.assume(value);
    switch (control.kind)
    {
        case MidiKind::none: break;
        case MidiKind::cc: putController(control.number, value); break;
        case MidiKind::cc14: putPair(control.number); break;
        case MidiKind::nrpn:
            putController(midi::nrpnMsb, control.number >> 7);
            putController(midi::nrpnLsb, control.number);
            putPair(midi::dataEntry);
            overwritten(control.channel) = {true, true};
            break;
        case MidiKind::pitchBend: put(midi::bend(control.channel, value)); break;
        case MidiKind::pressure: put(midi::message(midi::channelPressure, control.channel, value)); break;
    }
}

bool MidiWire::hasRoomFor(int count) const noexcept
{
    return std::ssize(events) + count + kept.needed <= MidiMerger::eventsPerBlock;
}

void MidiWire::putRegistered(int channel, int parameter, int value) noexcept
{
    put(midi::controller(channel, midi::rpnMsb, 0));
    put(midi::controller(channel, midi::rpnLsb, parameter));
    put(midi::controller(channel, midi::dataEntry, value));
    overwritten(channel) = {true, true};
}

MidiWire::Overwritten& MidiWire::overwritten(int channel) noexcept
{
    return selections[toSize(channel - 1)];
}

void MidiWire::startAfresh() noexcept
{
    for (auto turns = waiting; turns > 0; --turns)
        if (auto& control = dequeue(); control.wanted != control.sent)
            enqueue(control);

    if (time >= nextRefill)
    {
        budget.refill();
        nextRefill = time + static_cast<std::int64_t>(refillSeconds * rate);
    }
}

MidiTraffic MidiWire::traffic() const noexcept
{
    return {lately.messagesPerSecond, lately.thinned || heldBack};
}

void MidiWire::drainBefore(std::int64_t end) noexcept
{
    while (waiting > 0 && time < end)
    {
        auto& control = *queue[head];
        if (control.wanted != control.sent)
        {
            const int messages = messagesPerValue(control.kind);
            const auto due = budget.earliest(messages, time);
            if (due >= end || std::ssize(events) + messages + kept.wished > MidiMerger::eventsPerBlock)
                return;
            time = due;
            budget.spend(messages, time);
            put(control, control.wanted);
        }
        dequeue();
    }
}

void MidiWire::enqueue(MidiControl& control) noexcept
{
    control.queued = true;
    queue[(head + waiting++) % maxControls] = &control;
}

MidiControl& MidiWire::dequeue() noexcept
{
    auto& control = *queue[head];
    control.queued = false;
    head = (head + 1) % maxControls;
    --waiting;
    return control;
}
} // namespace swarmline
