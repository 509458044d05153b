// The audio thread's side of hosting: it cuts each block at the lines, and changes plugins without waiting.
#pragma once

#include "Engine/Block.h"
#include "Hosting/HostedPlugin.h"
#include "Midi/EntrySpacer.h"
#include "Midi/SoundingNotes.h"

#include <atomic>
#include <utility>
#include <vector>

namespace swarmline
{
/** Lines closer than this in one block share a slice, which takes the later one's values. */
inline constexpr int smallestSlice = 16;

class Slicer final : public LineListener
{
public:
    Slicer();

    /** Never during process(). */
    void prepare(int blockSamples) noexcept;
    void reset();

    /** Another thread: who should play from now on, or null. Whoever played before fades out first. */
    void cue(HostedPlugin* hosted) noexcept { cued = hosted; }
    bool hasCue() const noexcept { return cued.load() != nullptr; }

    /** Another thread: once a plugin is neither cued nor playing, it may be destroyed. */
    bool isPlaying(const HostedPlugin& hosted) const noexcept { return playing.load() == &hosted; }

    /** Another thread: waits for the end of the call to process() or reset() that is under way, if one is. The next
        will see that a plugin has been suspended. False if it does not end within a second. */
    bool awaitPresentCall() const;

    void onLine(const Line& line) noexcept override;
    void process(const Block& block, std::span<const MidiEvent> midi, const PlayPosition& position) noexcept;
    bool takeNewcomer() noexcept { return std::exchange(hasNewcomer, false); }

private:
    struct Change
    {
        int sample = 0;
        LaneValues lanes;
    };

    HostedPlugin* takeCue(bool bypassed) noexcept;
    void play(HostedPlugin& hosted, const Block& block, std::span<const MidiEvent> midi,
              const PlayPosition& position) noexcept;
    void endHeldNotes() noexcept;
    void addMidi(const MidiEvent& event, int sample) noexcept;

    std::atomic<HostedPlugin*> cued{nullptr};
    std::atomic<HostedPlugin*> playing{nullptr};
    std::atomic<unsigned> callEdges{0}; ///< Odd during process() and reset().
    bool isSuspended = false;           ///< The playing plugin has missed a block.
    bool anythingHeard = false;         ///< Since prepare().
    bool missedNotes = false;           ///< The playing plugin has not heard the keys that are down.
    bool hasNewcomer = false;
    int longestSlice = PlayFormat{}.blockSamples;

    std::vector<Change> changes;
    LaneValues lanes;
    juce::MidiBuffer sliceMidi;
    int sysexBytes = 0;
    bool losesMidiOrder = false; ///< The playing plugin gets one value of each controller, at the start of a slice.
    EntrySpacer spacer;
    SoundingNotes held;
};
} // namespace swarmline
