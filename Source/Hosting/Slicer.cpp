#include "Hosting/Slicer.h"

#include "Midi/Controllers.h"
#include "Midi/MidiMessages.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr std::size_t maxChanges = 4096; ///< Two seconds at the highest line rate.
constexpr int midiBytes = 1 << 17;
constexpr int midiEventOverhead = 6;

/** JUCE gives an LV2 8 KB for its events, and spoils them if one does not fit. This admits a DX7's bank. */
constexpr int lv2SysexBytes = 4200;

/** A controller of which every message counts, and its place among the others and the notes. */
bool needsItsPlace(const MidiEvent& event) noexcept
{
    return midi::affectsDataEntry(event) || event.endsAllNotes() || (event.isController() && isPedal(event.bytes[1]));
}
} // namespace

Slicer::Slicer()
{
    changes.reserve(maxChanges);
    sliceMidi.ensureSize(midiBytes);
}

void Slicer::prepare(int blockSamples) noexcept
{
    longestSlice = blockSamples;
    anythingHeard = false;
    changes.clear();
    endHeldNotes();
}

void Slicer::reset()
{
    ++callEdges;
    if (auto* hosted = playing.load(); hosted != nullptr && hosted->isReady())
        hosted->reset();
    ++callEdges;

    endHeldNotes();
}

bool Slicer::awaitPresentCall() const
{
    const auto edges = callEdges.load();
    const auto hasEnded = [&] { return edges % 2 == 0 || callEdges.load() != edges; };
    for (int milliseconds = 0; milliseconds < 1000 && !hasEnded(); ++milliseconds)
        juce::Thread::sleep(1);
    return hasEnded();
}

/** A host that starts afresh sends no note-offs for what was sounding. */
void Slicer::endHeldNotes() noexcept
{
    held.letGo([this](const MidiEvent& event) { addMidi(event, 0); });
}

void Slicer::onLine(const Line& line) noexcept
{
    if (changes.size() == maxChanges || (!changes.empty() && line.sample - changes.back().sample < smallestSlice))
        changes.back().lanes = line.lanes;
    else
        changes.push_back({line.sample, line.lanes});
}

void Slicer::process(const Block& block, std::span<const MidiEvent> midi, const PlayPosition& position) noexcept
{
    midi = spacer.process(midi, block.samples);
    ++callEdges;
    if (auto* hosted = takeCue(block.bypassed); hosted != nullptr && hosted->isReady())
    {
        hasNewcomer |= std::exchange(isSuspended, false);
        play(*hosted, block, midi, position);
    }
    else
    {
        // It will miss the note-offs, so on its return it ends its notes and takes over the keys that are down then.
        isSuspended = hosted != nullptr;
        if (!std::exchange(missedNotes, true))
            SoundingNotes{held}.letGo([this](const MidiEvent& event) { addMidi(event, 0); });
    }
    ++callEdges;

    anythingHeard |= block.samples > 0;
    for (const auto& event : midi)
        held.follow(event);
    if (!changes.empty())
        lanes = changes.back().lanes;
    changes.clear();
}

HostedPlugin* Slicer::takeCue(bool bypassed) noexcept
{
    auto* hosted = playing.load();
    auto* const next = cued.load();
    if (hosted != next && (hosted == nullptr || !anythingHeard || !hosted->isReady() || hosted->hasFadedOut()))
    {
        // Claim first and look again: if it is still cued, the other thread cannot have missed the claim.
        playing = next;
        hosted = cued.load() == next ? next : nullptr;
        playing = hosted;
        hasNewcomer = hosted != nullptr && anythingHeard;
        sysexBytes = hosted != nullptr && hosted->isLv2() ? lv2SysexBytes : midiBytes / 2;
        losesMidiOrder = hosted != nullptr && hosted->name().format == "VST3";
        sliceMidi.clear();
        missedNotes = true;
    }
    if (hosted != nullptr && !anythingHeard)
        hosted->skipFades(bypassed);
    return hosted;
}

void Slicer::play(HostedPlugin& hosted, const Block& block, std::span<const MidiEvent> midi,
                  const PlayPosition& position) noexcept
{
    const bool leaving = cued.load() != &hosted;
    const int samples = block.samples;
    juce::AudioBuffer<float> audio(block.main.data(), static_cast<int>(block.main.size()), samples);
    if (std::exchange(missedNotes, false))
        held.strike([this](const MidiEvent& event) { addMidi(event, 0); });

    // Not every plugin survives an empty block, so its events wait for the next one.
    if (samples == 0)
        for (const auto& event : midi)
            addMidi(event, 0);

    auto change = changes.begin();
    auto event = midi.begin();
    for (int start = 0; start < samples;)
    {
        for (; change != changes.end() && change->sample <= start; ++change)
            lanes = change->lanes;
        int end = std::min({samples, start + longestSlice, change != changes.end() ? change->sample : samples});
        for (auto ahead = event; losesMidiOrder && ahead != midi.end() && ahead->sample < end; ++ahead)
            if (ahead->sample > start && needsItsPlace(*ahead))
                end = ahead->sample;
        for (; event != midi.end() && (event->sample < end || end == samples); ++event)
            addMidi(*event, std::clamp(event->sample, start, end - 1) - start);

        hosted.play(audio, sliceMidi, {start, end - start, lanes, position, block.bypassed, block.offline, leaving});
        sliceMidi.clear();
        start = end;
    }
}

void Slicer::addMidi(const MidiEvent& event, int sample) noexcept
{
    // System exclusive may fill only half of the buffer, so that it never costs a note-off.
    const int room = event.longData != nullptr ? sysexBytes : midiBytes;
    if (sliceMidi.data.size() + event.size + midiEventOverhead <= room)
        sliceMidi.addEvent(event.data(), event.size, sample);
}
} // namespace swarmline
