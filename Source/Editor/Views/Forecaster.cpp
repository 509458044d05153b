#include "Editor/Views/Forecaster.h"

#include "Core/Update.h"
#include "Patch/SceneEditing.h"
#include "Session/Forecast.h"

#include <cmath>

namespace swarmline
{
namespace
{
/** More is flown when less than this is left beyond what is shown, and then as much again. */
constexpr double spareSeconds = 1.0;

/** While settings keep moving, starting afresh takes at most a tenth of the time. */
constexpr int restPerWork = 9;
constexpr std::chrono::milliseconds shortestRest{80};

/** Outlives the windows, so that closing one never waits for a heavy swarm. */
struct Worker final : juce::DeletedAtShutdown
{
    ~Worker() override { instance = nullptr; }

    static void run(std::function<void()> work)
    {
        if (instance == nullptr)
            instance = new Worker;
        instance->pool.addJob(std::move(work));
    }

    static inline Worker* instance = nullptr;
    juce::ThreadPool pool{1, 0, juce::Thread::Priority::low};
};

/** Staying in the playing scene, with what the host has moved counting in every scene. */
Patch patchAsHeard(const Document& document)
{
    auto patch = document.preset().patch;
    if (const auto scene = document.playingScene())
    {
        const auto heard = patch.values;
        const auto automated = document.automatedSettings();
        const auto takeAutomated = [&](Patch& each)
        {
            for (const auto id : automated)
                each.values.set(id, heard.get(id));
        };
        if (!automated.empty())
            editEveryScene(patch, takeAutomated);
        patch.values.set(ParameterId::scene, *scene + 1);
    }
    return patch;
}
} // namespace

/** It belongs to the worker while `isRunning`, and otherwise to the message thread. */
struct Forecaster::Job
{
    std::optional<Forecast> forecast;
    std::vector<SeenLine> flown;
    double until = 0.0;
    std::optional<Clock::duration> startingTook; ///< Set by the first run.
    std::atomic<bool> isRunning{false};
};

bool Forecaster::Anchor::leadsTo(const Anchor& later) const noexcept
{
    // Wide enough for the jitter of a MIDI clock, and about a pixel.
    constexpr double slackSeconds = 0.02;
    const double elapsed = later.time - time;
    const auto& next = later.timeline;
    const double beatsAdrift = next.startBeats - timeline.startBeats - elapsed * timeline.tempo / 60.0;
    const double secondsAdrift =
        next.startSeconds && timeline.startSeconds ? *next.startSeconds - *timeline.startSeconds - elapsed : 0.0;

    return std::abs(beatsAdrift) * 60.0 / timeline.tempo < slackSeconds && std::abs(secondsAdrift) < slackSeconds &&
           std::abs(next.tempo / timeline.tempo - 1.0) * secondsAhead < slackSeconds &&
           next.beatsPerBar == timeline.beatsPerBar && next.barStartBeats == timeline.barStartBeats;
}

bool Forecaster::hasTake() const
{
    const auto& monitor = session.monitor;
    const auto mode = static_cast<ClockMode>(session.document.value(ParameterId::clock));
    const auto& status = monitor.status();
    return (mode == ClockMode::loop || (mode == ClockMode::song && status.playing)) && status.lock != Lock::frozen &&
           monitor.endLine() > monitor.firstLine() && session.live.soloLane() < 0 && !session.bank.isBypassed();
}

Forecaster::Anchor Forecaster::anchorNow() const
{
    const auto& monitor = session.monitor;
    const auto& status = monitor.status();
    Anchor now{monitor.time(), {.tempo = status.tempo, .beatsPerBar = status.beatsPerBar, .startBeats = status.beats}};

    if (status.playing)
        now.timeline.startSeconds = status.seconds;
    else // the status has the stopped playhead, while the loop runs on
    {
        const auto& newest = monitor.line(monitor.endLine() - 1);
        now.timeline.startBeats = newest.beats + (now.time - newest.time) * status.tempo / 60.0;
    }

    // After a change of meter a loop is counted from a bar line, which its phase gives away.
    if (static_cast<ClockMode>(patch.values.get(ParameterId::clock)) == ClockMode::loop)
    {
        const auto& kept = patch.structure.keptLoop;
        const double bars = kept ? kept->bars : wholeLoopBars(patch.values.get(ParameterId::loopBars));
        const double start = now.timeline.startBeats - status.loopPhase * bars * status.beatsPerBar;
        now.timeline.barStartBeats =
            std::fmod(std::round(start * 16.0) / 16.0, std::min(bars, 1.0) * status.beatsPerBar);
    }
    return now;
}

void Forecaster::forgetLines()
{
    dropped = endLine();
    lines.clear();
    knownUntil = 0.0;
    ++versions;
}

void Forecaster::collect()
{
    if (const auto took = std::exchange(job->startingTook, std::nullopt))
    {
        restsUntil = Clock::now() + std::max<Clock::duration>(*took * restPerWork, shortestRest);
        if (anchor)
            forgetLines();
    }

    const auto flown = std::exchange(job->flown, {});
    if (!anchor) // the song has jumped meanwhile
        return;
    lines.insert(lines.end(), flown.begin(), flown.end());
    knownUntil = job->until;
}

void Forecaster::launch(double now)
{
    job->until = now + secondsAhead + 2.0 * spareSeconds;
    job->isRunning = true;
    Worker::run(
        [work = job, flownPatch = patch, from = *anchor]
        {
            const auto began = Clock::now();
            const bool isFirst = !work->forecast;
            if (isFirst)
                work->forecast.emplace(flownPatch, from.timeline, from.time);
            work->flown = work->forecast->flyUntil(work->until);
            if (isFirst)
                work->startingTook = Clock::now() - began;
            work->isRunning = false;
        });
}

void Forecaster::poll()
{
    if (!update(seenSnapshot, {session.monitor.snapshotCount()}))
        return;

    on = hasTake();
    if (on && update(seenRevision, {session.revision()}) && update(patch, patchAsHeard(session.document)))
        isStale = true;

    // Lines for other settings stay until there are new ones, but those for another place would mislead.
    const double now = session.monitor.time();
    const bool hasBeenOutrun = job != nullptr && now > job->until;
    if (anchor && (!on || hasBeenOutrun || !anchor->leadsTo(anchorNow())))
    {
        anchor.reset();
        forgetLines();
    }

    for (; lines.size() > 1 && lines[1].time < now - spareSeconds; ++dropped)
        lines.pop_front();

    if (job != nullptr && job->isRunning)
        return;
    if (job != nullptr)
        collect();

    if (!on)
        job.reset();
    else if ((isStale || !anchor) && Clock::now() >= restsUntil)
    {
        isStale = false;
        anchor = anchorNow();
        job = std::make_shared<Job>();
        launch(now);
    }
    else if (anchor && knownUntil < now + secondsAhead + spareSeconds)
        launch(now);
}
} // namespace swarmline
