// What the engine is doing and has lately sent, carried from the audio thread to the editor.
#pragma once

#include "Engine/Engine.h"
#include "Engine/Output.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace swarmline
{
struct SeenLine
{
    double time = 0.0;  ///< Seconds of audio that this instance has processed. It never jumps.
    double beats = 0.0; ///< On the clock.
    int width = 0;
    std::array<float, maxDimensions> values{}; ///< 0 to 255; the first `width` are in use.
    std::array<float, maxLanes> lanes{};       ///< 0 to 1, by slot.
    std::array<LaneState, maxLanes> states{};

    void take(const Line& line, double atTime) noexcept;
};

/** It costs the audio thread nothing while nobody watches. */
class Monitor final : public Output
{
public:
    static constexpr double snapshotsPerSecond = 60.0;
    static constexpr double mostLinesPerSecond = 125.0; ///< Faster lines are thinned.
    static constexpr int linesKept = 2048;

    /** Hold one, on the message thread, for as long as you read the monitor. */
    class Watch
    {
    public:
        explicit Watch(Monitor& monitorToWatch);
        ~Watch();

        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;

    private:
        Monitor& monitor;
    };

    Monitor();
    ~Monitor() override;

    // The message thread, while it holds a Watch. Any number of views may poll and read.

    /** Takes in what has arrived. References from snapshot() and line() last until anyone's next poll. */
    void poll();

    /** Counts the snapshots that have arrived. Until the first, the snapshot has no agents. */
    std::uint64_t snapshotCount() const noexcept { return snapshots; }
    const Snapshot& snapshot() const noexcept;
    const Status& status() const noexcept;

    /** When the snapshot was taken, on the lines' scale of time. */
    double time() const noexcept;

    /** Lines are numbered as they arrive. Those from firstLine() up to, but not including, endLine() can be read. */
    std::int64_t firstLine() const noexcept;
    std::int64_t endLine() const noexcept { return lineCount; }
    const SeenLine& line(std::int64_t number) const noexcept;

    void prepare(const PlayFormat& format) override { secondsPerSample = 1.0 / format.sampleRate; }
    void onLine(const Line& line) noexcept override;
    void end(const BlockEnd& result) noexcept override;

private:
    struct Channels;

    std::unique_ptr<Channels> channels; ///< Made for the first watcher, and kept.
    std::atomic<int> watchers{0};

    std::vector<SeenLine> history;
    std::int64_t lineCount = 0;
    std::int64_t firstWatchedLine = 0;
    std::uint64_t snapshots = 0;

    double secondsPerSample = 0.0;
    double blockTime = 0.0;
    double nextLineTime = 0.0;
    double nextSnapshotTime = 0.0;
};
} // namespace swarmline
