#include "Midi/MidiMerger.h"

#include "Midi/MidiLanes.h"
#include "Midi/MidiVoices.h"
#include "Midi/MidiWire.h"

#include <utility>

namespace swarmline
{
namespace
{

/** The end of the note before, its three expressions, and its start. */
constexpr int messagesInAVoicedNote = 5;

/** With room for every note of ours that is sounding to end in the same block. */
constexpr int roomToStartANote = messagesInAVoicedNote + 2 * maxSoloists;

} // namespace

struct MidiMerger::Parts
{
    MidiWire wire;
    MidiLanes lanes{wire};
    MidiVoices voices{wire};

    double sampleRate = 48000.0;
    double messagesPerSecond = LaneControls{}.midiMessagesPerSecond;
    int messagesPerStep = 0; ///< If every part ends a note and starts another.
    bool voicesEngaged = false;
    bool bypassed = false;
    bool resendOwed = false;

    void setRate() noexcept { wire.setRate(sampleRate, messagesPerSecond, lanes.largestGroup(), messagesPerStep); }

    void route(const MidiEvent& event) noexcept
    {
        if (const auto routed = voices.play(event))
            lanes.play(*routed, bypassed);
    }

    /** The most that a played event can become. The same throughout a block. */
    MidiRoom roomFor(const MidiEvent& event) const noexcept
    {
        if (event.isController() && midi::belongsToDataEntry(event.bytes[1]))
            return {3, 4};
        if (event.isController() && event.bytes[1] == midi::resetControllers)
            return {1 + MidiVoices::pedalCount, 1 + MidiVoices::pedalCount};
        if (!voicesEngaged)
            return {1, event.isController() ? std::min(lanes.largestGroup(), 2) : 1};
        if (event.isNoteOn())
            return {2, messagesInAVoicedNote};
        if (event.endsAllNotes())
            return {1, 1 + maxVoices};
        return event.isController() ? MidiRoom{2, 2} : MidiRoom{1, 1};
    }

    void forget() noexcept
    {
        lanes.forget();
        voices.forget();
        wire.startAfresh();
    }
};

MidiMerger::MidiMerger() : parts(std::make_unique<Parts>())
{
    parts->setRate();
}

MidiMerger::~MidiMerger() = default;

void MidiMerger::prepare(double sampleRate) noexcept
{
    parts->sampleRate = sampleRate;
    parts->lanes.prepare(sampleRate);
    parts->voices.prepare(sampleRate);
    parts->setRate();
}

void MidiMerger::configure(const LaneSlots& lanes, const VoiceSettings& voices, double messagesPerSecond,
                           int playingParts) noexcept
{
    parts->messagesPerStep = playingParts * (voices.on ? messagesInAVoicedNote : 2);
    parts->messagesPerSecond = messagesPerSecond;
    parts->lanes.configure(lanes, voices);
    parts->voices.configure(voices);
    parts->setRate();
}

void MidiMerger::beginBlock(int samples, std::span<const MidiEvent> played, bool bypassed, int steps) noexcept
{
    parts->bypassed = bypassed;
    parts->voicesEngaged = parts->voices.isEngaged();

    const int forParts = parts->messagesPerStep > 0 ? steps * parts->messagesPerStep + roomToStartANote : 0;
    MidiRoom forPlayer{0, std::min(forParts, eventsPerBlock * 3 / 4)};
    for (const auto& event : played)
    {
        const auto room = parts->roomFor(event);
        forPlayer.needed += room.needed;
        forPlayer.wished += room.wished;
    }
    parts->wire.beginBlock(samples, forPlayer);

    // Some hosts drop whatever an empty block sends, so the voices' own messages wait for a real one.
    parts->voices.beginBlock(bypassed, samples > 0);
    if (!bypassed && std::exchange(parts->resendOwed, false))
        parts->forget();
}

void MidiMerger::play(const MidiEvent& event) noexcept
{
    parts->wire.advanceTo(event.sample);
    parts->wire.release(parts->roomFor(event));
    parts->route(event);
}

bool MidiMerger::admitsOwnNote(int sample, OwnNote kind) noexcept
{

    parts->wire.advanceTo(sample);
    return parts->wire.hasRoomFor(roomToStartANote) && (kind == OwnNote::asPlayed || parts->wire.budgetAdmitsNote());
}

void MidiMerger::playOwn(const MidiEvent& event, OwnNote kind) noexcept
{
    parts->wire.advanceTo(event.sample);
    if (kind == OwnNote::budgeted)
        parts->wire.charge([&] { parts->route(event); });
    else
        parts->route(event);
}

void MidiMerger::send(int sample, const LaneValues& values) noexcept
{
    parts->wire.advanceTo(sample);
    parts->lanes.send(values);
    parts->voices.send(values);
    parts->wire.flush();
}

void MidiMerger::resend(int sample) noexcept
{
    parts->wire.advanceTo(sample);
    if (parts->bypassed)
        parts->resendOwed = true;
    else
        parts->forget();
}

void MidiMerger::introduce() noexcept
{
    parts->lanes.expectNewListener();
    parts->voices.forgetZone();
    parts->resendOwed = true;
}

std::span<const MidiEvent> MidiMerger::endBlock() noexcept
{
    return parts->wire.endBlock();
}

MidiTraffic MidiMerger::traffic() const noexcept
{
    return parts->wire.traffic();
}
} // namespace swarmline
