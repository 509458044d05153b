// Remembers the last 64 bars of what was heard, so that Keep can make a loop of them.
#pragma once

#include "Lanes/Sources.h"
#include "Notes/NoteSettings.h"
#include "Patch/Recording.h"

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace swarmline
{
/** The audio thread records, and one other thread may keep at the same time. */
class Recorder
{
public:
    Recorder();

    /** `barsHeard` never jumps; `bar` is the same moment on the timeline that a loop would follow. */
    void record(const Signals& signals, const LaneSlots& lanes, const NoteSettings& notes, double barsHeard,
                double bar) noexcept;

    /** Null if fewer bars than that have been heard. */
    std::shared_ptr<const Recording> keep(double bars, const LaneSlots& lanes) const;

private:
    // Besides the lanes' own sources, enough of the line and the wasp for the view and for lanes added later.
    static constexpr int lineColumns = 16;
    static constexpr int waspColumns = 3;
    static constexpr int noteColumns = maxSoloists * soloistAxes + 1; ///< The last is the event that strikes them.
    static constexpr int sourceColumns = maxLanes + noteColumns;
    static constexpr int firstLineColumn = sourceColumns;
    static constexpr int firstWaspColumn = firstLineColumn + lineColumns;
    static constexpr int firstSwingColumn = firstWaspColumn + waspColumns;
    static constexpr int columnCount = firstSwingColumn + 2 * swingCount;

    struct Frame
    {
        std::atomic<double> barsHeard{0.0};
        std::atomic<double> bar{0.0};
        std::atomic<int> dimensions{0};
        std::array<std::atomic<float>, columnCount> columns{};
    };

    struct Column
    {
        Source source;
        Recording::Part part;
        int index;
    };

    Source noteSource(int noteColumn, int dimensions) const noexcept;
    std::vector<Column> columnsFor(const LaneSlots& lanes, std::int64_t first, int dimensions) const;
    const Frame& frame(std::int64_t number) const noexcept;
    std::vector<float> resample(int column, std::int64_t first, std::int64_t last, std::span<const double> times) const;

    std::vector<Frame> ring;
    std::atomic<std::int64_t> recorded{0};

    std::array<std::optional<Source>, sourceColumns> sources{};
    std::array<std::atomic<std::int64_t>, sourceColumns> sourceSince{}; ///< The first frame that holds each source.

    // What the notes' sources go by, as it was at the latest frame.
    std::atomic<int> gnats{0};
    std::atomic<int> noteDimension{0};
    std::atomic<NoteRhythm> noteRhythm{NoteRhythm::grid};
};
} // namespace swarmline
