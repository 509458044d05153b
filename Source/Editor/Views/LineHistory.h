// The monitor's recent lines, laid along the columns of a picture that scrolls from left to right.
#pragma once

#include "Session/Monitor.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace swarmline::view
{
class LineHistory
{
public:
    LineHistory(Monitor& monitorToRead, double secondsShown) : monitor(monitorToRead), seconds(secondsShown) {}

    /** Takes in new lines, and returns whether the picture has changed: it stands still once all that it shows is
        alike. `same` says whether two lines look the same in it. */
    bool advance(const auto& same)
    {
        monitor.poll();
        bool differs = false;
        for (auto number = std::max(read, monitor.firstLine()); number < monitor.endLine(); ++number)
            if (number == monitor.firstLine() || !same(monitor.line(number - 1), monitor.line(number)))
            {
                differs = true;
                stillFrom = monitor.line(number).time + seconds;
            }
        read = monitor.endLine();

        const double before = std::exchange(now, monitor.time());
        return differs || (now != before && before < stillFrom);
    }

    /** For when `same` has changed its mind. */
    void reread() noexcept { read = 0; }

    /** Null before the first. */
    const SeenLine* newest() const noexcept
    {
        return monitor.endLine() > monitor.firstLine() ? &monitor.line(monitor.endLine() - 1) : nullptr;
    }

    /** The line in force at each column, from now back for as many columns as there is history. Columns keep to a
        fixed grid of time, so that what they show moves by whole pixels and does not shimmer. */
    const std::vector<const SeenLine*>& columns(int count)
    {
        lines.clear();
        const double columnSeconds = seconds / std::max(count, 1);
        const double first = std::floor(now / columnSeconds);
        auto number = monitor.endLine() - 1;
        for (int column = 0; column < count; ++column)
        {
            while (number >= monitor.firstLine() && monitor.line(number).time > (first - column) * columnSeconds)
                --number;
            if (number < monitor.firstLine())
                break;
            lines.push_back(&monitor.line(number));
        }
        return lines;
    }

private:
    Monitor& monitor;
    Monitor::Watch watch{monitor};
    double seconds;
    double now = 0.0;
    double stillFrom = 0.0;
    std::int64_t read = 0;
    std::vector<const SeenLine*> lines;
};
} // namespace swarmline::view
