// Keeps a few seconds of what is coming ready for the pictures, on the clocks that have a take.
#pragma once

#include "Engine/Bounce.h"
#include "Session/Session.h"

#include <chrono>
#include <deque>
#include <memory>

namespace swarmline
{
/** For the message thread, which never waits for it: the flying is done on one thread that all windows share. */
class Forecaster
{
public:
    static constexpr double secondsAhead = 6.0;

    explicit Forecaster(Session& sessionToFollow) : session(sessionToFollow) {}

    /** After the monitor's poll. It does no work unless somebody calls this. */
    void poll();

    /** Whether what is coming can be known, even if it has not been flown yet. */
    bool isOn() const noexcept { return on; }

    /** Changes when lines that had been given are taken back. */
    std::uint64_t version() const noexcept { return versions; }

    /** Lines are known up to this time, on the monitor's scale. */
    double horizon() const noexcept { return knownUntil; }

    /** As the monitor's. A number is never used twice. */
    std::int64_t firstLine() const noexcept { return dropped; }
    std::int64_t endLine() const noexcept { return dropped + std::ssize(lines); }
    const SeenLine& line(std::int64_t number) const noexcept { return lines[toSize(number - dropped)]; }

private:
    using Clock = std::chrono::steady_clock;
    struct Job;

    /** Where the clock is at a time on the monitor's scale. */
    struct Anchor
    {
        double time = 0.0;
        BounceSettings timeline;

        bool leadsTo(const Anchor& later) const noexcept;
    };

    Anchor anchorNow() const;
    bool hasTake() const;
    void forgetLines();
    void collect();
    void launch(double now);

    Session& session;
    Monitor::Watch watch{session.monitor};
    std::optional<std::uint64_t> seenSnapshot;
    std::optional<std::uint64_t> seenRevision;
    Patch patch;
    bool on = false;
    bool isStale = true;
    std::optional<Anchor> anchor; ///< Of the job.
    std::shared_ptr<Job> job;
    Clock::time_point restsUntil;
    std::deque<SeenLine> lines;
    std::int64_t dropped = 0;
    double knownUntil = 0.0;
    std::uint64_t versions = 0;
};
} // namespace swarmline
