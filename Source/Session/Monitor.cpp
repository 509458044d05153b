#include "Session/Monitor.h"

#include "Core/Fifo.h"
#include "Core/TripleBuffer.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** Whether something that is due `perSecond` times a second is due now; if so, moves `next` on. */
bool isDue(double now, double& next, double perSecond) noexcept
{
    if (now < next)
        return false;
    // Half a period of slack keeps the average rate when the chances to send do not divide it.
    next = std::max(next, now - 0.5 / perSecond) + 1.0 / perSecond;
    return true;
}
} // namespace

void SeenLine::take(const Line& line, double atTime) noexcept
{
    time = atTime;
    beats = line.beats;
    width = static_cast<int>(line.values.size());
    std::ranges::copy(line.values, values.begin());
    lanes = line.lanes.values;
    states = line.lanes.states;
}

struct Monitor::Channels
{
    struct Moment
    {
        Snapshot snapshot;
        Status status;
        double time = 0.0;
    };

    TripleBuffer<Moment> moments;
    Fifo<SeenLine, 256> lines;
    SeenLine outgoing;
};

Monitor::Watch::Watch(Monitor& monitorToWatch) : monitor(monitorToWatch)
{
    if (monitor.watchers == 0)
    {
        if (monitor.channels == nullptr)
            monitor.channels = std::make_unique<Channels>();
        monitor.history.resize(linesKept);
        monitor.poll();
        monitor.firstWatchedLine = monitor.lineCount; // what an earlier watcher left unread is long past
    }
    ++monitor.watchers;
}

Monitor::Watch::~Watch()
{
    if (--monitor.watchers == 0)
        monitor.history = std::vector<SeenLine>();
}

Monitor::Monitor() = default;
Monitor::~Monitor() = default;

void Monitor::poll()
{
    if (channels->moments.fetch())
        ++snapshots;
    while (channels->lines.pop(history[toSize(lineCount % linesKept)]))
        ++lineCount;
}

const Snapshot& Monitor::snapshot() const noexcept
{
    return channels->moments.current().snapshot;
}

const Status& Monitor::status() const noexcept
{
    return channels->moments.current().status;
}

double Monitor::time() const noexcept
{
    return channels->moments.current().time;
}

std::int64_t Monitor::firstLine() const noexcept
{
    return std::max(firstWatchedLine, lineCount - linesKept);
}

const SeenLine& Monitor::line(std::int64_t number) const noexcept
{
    return history[toSize(number % linesKept)];
}

void Monitor::onLine(const Line& line) noexcept
{
    const double now = blockTime + line.sample * secondsPerSample;
    if (watchers == 0 || !isDue(now, nextLineTime, mostLinesPerSecond))
        return;

    channels->outgoing.take(line, now);
    channels->lines.push(channels->outgoing);
}

void Monitor::end(const BlockEnd& result) noexcept
{
    blockTime += result.block.samples * secondsPerSample;
    if (watchers == 0 || !isDue(blockTime, nextSnapshotTime, snapshotsPerSecond))
        return;

    auto& moment = channels->moments.draft();
    result.engine.capture(moment.snapshot);
    moment.status = result.engine.status();
    moment.time = blockTime;
    channels->moments.publish();
}
} // namespace swarmline
