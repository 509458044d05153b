// Numbers the lines and says when each is due.
#pragma once

#include "Engine/Timing.h"

namespace swarmline
{
/** Lines are counted off one by one rather than looked up by time, so a host's jitter can neither double nor lose one.
 */
class LineGrid
{
public:
    void setSampleRate(double rate) noexcept { sampleRate = rate; }

    /** A free rate keeps its phase, so that automating it stays even, and is then off the timeline's own grid until
        align() is called. A synced rate is aligned at once. */
    void retime(const LineTiming& newTiming, const Moment& now) noexcept;
    void align(const Moment& now) noexcept;
    bool aligned() const noexcept { return shift == 0.0; }

    std::int64_t next() const noexcept { return nextLine; }
    void step() noexcept { ++nextLine; }

    /** A line lands on the first sample at or after its time. One that is overdue lands now. */
    double samplesUntilNext(const Moment& now) const noexcept;
    std::int64_t firstLineFrom(const Moment& moment) const noexcept;

    Moment momentOf(std::int64_t line, const Moment& near) const noexcept;
    double secondsAfter(std::int64_t line, double tempo) const noexcept;

private:
    double positionOf(std::int64_t line) const noexcept;
    double unitsPerSecond(double tempo) const noexcept { return timing.inBeats ? tempo / 60.0 : 1.0; }

    LineTiming timing;
    std::int64_t linesPerLoop = 0;
    std::int64_t nextLine = 0;
    double shift = 0.0;
    double sampleRate = 48000.0;
};
} // namespace swarmline
