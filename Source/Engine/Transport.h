// Makes one trustworthy song timeline out of whatever a host reports.
#pragma once

#include "Engine/Block.h"
#include "Engine/Moment.h"

#include <optional>

namespace swarmline
{
/** The timeline always runs: where the host is stopped, scrubbing or silent, it carries on from where it was. */
class Transport
{
public:
    enum class Change
    {
        none,
        started,
        jumped
    };

    /** Only a break in a measure of time that the engine uses counts as a jump. */
    struct Needs
    {
        bool seconds = true;
        bool beats = false;
        double fallbackTempo = 120.0;
    };

    void setSampleRate(double rate) noexcept;

    Change beginBlock(const Block& block, const Needs& needs) noexcept;
    void run(int samples) noexcept;

    /** Where the host's loop wraps, for hosts that do not end a block there. */
    std::optional<int> samplesUntilWrap() const noexcept;
    void wrap() noexcept;

    const Stopwatch& clock() const noexcept { return song; }
    const Meter& meter() const noexcept { return currentMeter; }
    bool playing() const noexcept { return hostPlaying && !scrubbing(); }
    bool hostGivesTempo() const noexcept { return hasTempo; }

    /** Where the next jump is most likely to land: the stopped playhead, the loop's start, or the last landing. */
    const Moment& likelyLanding() const noexcept { return landing; }

private:
    struct Loop
    {
        double startBeats;
        double endBeats;
    };

    bool readPosition(const HostPosition& position, const Needs& needs, double tempo) noexcept;
    void readBarsAndLoop(const HostPosition& position) noexcept;
    void countJumps(bool jumped) noexcept;
    bool scrubbing() const noexcept;

    Stopwatch song;
    Stopwatch host; ///< Where the host says that it is, or would if it spoke.
    Meter currentMeter;
    std::optional<Loop> loop;
    Moment landing;
    double sampleRate = 48000.0;
    double previousBlockSeconds = 0.0;
    double secondsSinceJump = 0.0;
    int quickJumps = 0;
    bool hostPlaying = false;
    bool offline = false;
    bool interrupted = false;
    bool hostHasWrapped = false;
    bool hasSeconds = false;
    bool hasBeats = false;
    bool hasTempo = false;
};
} // namespace swarmline
