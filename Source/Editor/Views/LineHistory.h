// The monitor's recent lines, laid along the columns of a picture in which time runs from left to right.
#pragma once

#include "Session/Monitor.h"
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
};

/** Columns keep to a fixed grid of time, so that what they show moves by whole pixels and is painted only once. */
class LineHistory
{
public:
    LineHistory(Monitor& monitorToRead, double secondsShown) : monitor(monitorToRead), seconds(secondsShown) {}

    /** Takes in new lines, and returns whether the picture has changed: it stands still once all that it shows is
        alike. `same` says whether two lines look the same in it. */
    bool advance(const auto& same)
    {
        monitor.poll();
        for (auto number = std::max(read, monitor.firstLine()); number < monitor.endLine(); ++number)
            if (number == monitor.firstLine() || !same(monitor.line(number - 1), monitor.line(number)))
                noteChange(monitor.line(number));
        read = monitor.endLine();
        return catchUp();
    }

    /** For when `same`, or the way that a column is painted, has changed. */
    void reread() noexcept;

    /** Null before the first. */
    const SeenLine* newest() const noexcept;

    /** Scrolls the canvas's first `count` columns up to now, and returns those that are left to paint. */
    const std::vector<Column>& scroll(Canvas& canvas, int count);

private:
    void noteChange(const SeenLine& line) noexcept;
    bool catchUp() noexcept;
    std::int64_t columnAt(double time) const noexcept;
    Heard heardIn(std::int64_t column, std::int64_t& lineNumber) const noexcept;
    Rule ruleBetween(const Heard& before, const Heard& here) const noexcept;

    Monitor& monitor;
    Monitor::Watch watch{monitor};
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
};
} // namespace swarmline::view
