// Recent and coming lines, laid along the columns of a picture in which time runs from left to right.
#pragma once

#include "Editor/Views/Forecaster.h"
#include "View/Paint/Trace.h"

#include <optional>
#include <vector>

namespace swarmline::view
{
/** The line as it stood at some moment. */
struct Heard
{
    const SeenLine* line = nullptr; ///< Null before the history begins.
    const SeenLine* next = nullptr; ///< The same again, unless the moment is on its way to another.
    float share = 0.0F;
    double beats = 0.0;

    float value(const auto& valueOf) const { return std::lerp(valueOf(*line), valueOf(*next), share); }
};

struct Column
{
    int x = 0;
    std::int64_t number = 0; ///< Stays with what it shows, as that scrolls.
    Heard here;
    Heard before;
    Rule rule = Rule::none;
    bool isComing = false;
};

/** Columns keep to a fixed grid of time, so that what they show moves by whole pixels and is painted only once. */
class LineHistory
{
public:
    /** Now is at the right, or in the middle while there is a forecaster and it is on. */
    LineHistory(Monitor& monitorToRead, Forecaster* forecasterToRead, double secondsShown)
        : monitor(monitorToRead), forecaster(forecasterToRead), seconds(secondsShown)
    {
    }

    /** Takes in new lines, and returns whether the picture has changed: it stands still once all that it shows is
        alike. `same` says whether two lines look the same in it. */
    bool advance(const auto& same)
    {
        monitor.poll();
        noteChanges(monitor, read, same);
        if (forecaster != nullptr)
        {
            forecaster->poll();
            noteChanges(*forecaster, readAhead, same);
        }
        return catchUp();
    }

    /** For when `same`, or the way that a column is painted, has changed. */
    void reread() noexcept;

    /** Null before the first. */
    const SeenLine* newest() const noexcept;

    /** Scrolls the canvas's first `count` columns up to now, and returns those that are left to paint. */
    const std::vector<Column>& scroll(Canvas& canvas, int count);

private:
    void noteChanges(const auto& lines, std::int64_t& linesRead, const auto& same) noexcept
    {
        for (auto number = std::max(linesRead, lines.firstLine()); number < lines.endLine(); ++number)
            if (number == lines.firstLine() || !same(lines.line(number - 1), lines.line(number)))
                noteChange(lines.line(number));
        linesRead = lines.endLine();
    }

    void noteChange(const SeenLine& line) noexcept;
    bool looksAhead() const noexcept { return forecaster != nullptr && forecaster->isOn(); }
    void addColumns(const auto& lines, std::int64_t first, std::int64_t last, std::int64_t leftmost);
    bool catchUp() noexcept;
    std::int64_t columnAt(double time) const noexcept;
    Heard heardIn(const auto& lines, std::int64_t column, std::int64_t& lineNumber) const noexcept;
    Rule ruleBetween(const Heard& before, const Heard& here) const noexcept;

    Monitor& monitor;
    Monitor::Watch watch{monitor};
    Forecaster* forecaster;
    double seconds;
    double now = 0.0;
    double stillFrom = 0.0;
    bool isStill = true;
    bool hasNews = false;
    std::int64_t read = 0;

    int width = 1;
    std::int64_t lastPainted = 0;
    std::optional<std::int64_t> firstUnsettled; ///< The columns before it will not change. None: paint them all.
    std::vector<Column> columns;

    bool lookedAhead = false;
    std::int64_t readAhead = 0;
    std::uint64_t forecastVersion = 0;
    std::int64_t firstUnforeseen = 0; ///< The coming columns before it are painted.
};
} // namespace swarmline::view
