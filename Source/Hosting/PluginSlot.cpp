#include "Hosting/PluginSlot.h"

#include "Engine/Engine.h"
#include "Hosting/BackgroundWork.h"
#include "Hosting/KeptCatalogue.h"
#include "Hosting/LoadMarker.h"
#include "Hosting/MessageThread.h"
#include "Hosting/Playhead.h"
#include "Hosting/PluginWindow.h"
#include "Hosting/Slicer.h"

#include <algorithm>
#include <mutex>

namespace swarmline
{
using namespace std::chrono_literals;

/** Everything but the slicer and the atomics is guarded by the mutex, which the audio thread never touches, and which
    nobody holds while waiting for the message thread. It is recursive because a plugin may run the message loop. */
struct PluginSlot::Parts : std::enable_shared_from_this<Parts>
{
    explicit Parts(PluginKind accepted) : kind(accepted) {}

    auto lock() { return std::unique_lock{mutex}; }

    bool needsMessageThread()
    {
        const auto guard = lock();
        const auto isLv2 = [](const std::unique_ptr<HostedPlugin>& other) { return other->isLv2(); };
        return window != nullptr || (hosted != nullptr && !isLv2(hosted)) || !std::ranges::all_of(leavers, isLv2) ||
               (loadPending && !isLv2Location(saved.location));
    }

    /** Runs a job that calls into plugins, on the message thread if that answers. If not, LV2 plugins can do without
        it; for others the job is not run, and the result is false. */
    bool run(const std::function<void()>& job, bool jobNeedsMessageThread = false)
    {
        const auto lockedJob = [&]
        {
            const auto guard = lock();
            job();
        };
        const bool needed = jobNeedsMessageThread || needsMessageThread();
        if (tryOnMessageThread(lockedJob, needed ? 3000ms : 100ms))
            return true;
        if (!needed)
            lockedJob();
        return !needed;
    }

    /** Brings the plugin in line with `saved` and `format`: now, or failing that when the message thread is free. */
    void settleSoon()
    {
        if (!run([this] { settle(); }))
            juce::MessageManager::callAsync(
                [weak = weak_from_this()]
                {
                    if (const auto parts = weak.lock())
                        parts->run([&] { parts->settle(); });
                });
    }

    void settle()
    {
        if (std::exchange(loadPending, false))
            loadSaved();
        if (hosted != nullptr && !hosted->isReady())
        {
            const LoadMarker marker(saved.location);
            hosted->prepare(format);
        }
        tidy();
    }

    void loadSaved()
    {
        if (saved.location.empty())
        {
            install(nullptr);
            return;
        }

        const auto name = saved.plugin.name.empty() ? "The hosted plugin" : saved.plugin.name;
        const bool isLoaded =
            hosted != nullptr && hosted->location() == saved.location && isSamePlugin(hosted->name(), saved.plugin);
        if (!isLoaded && LoadMarker::wasLeftBehind(saved.location))
        {
            install(nullptr);
            problem = name +
                      " crashed or hung the last time it was loaded, so it has been left out. Its settings and "
                      "mappings are kept. To load it, press Try again in the " +
                      (kind == PluginKind::synth ? "Synth" : "Effect") + " sheet.";
            return;
        }

        try
        {
            const LoadMarker marker(saved.location);
            if (!isLoaded || !restoreInPlace())
                install(makePlugin(saved.location, saved.plugin));
        }
        catch (const HostingError& error)
        {
            install(nullptr);
            problem = name + " is missing. " + error.what() + " Its settings and mappings are kept.";
        }
    }

    /** False if it takes a new instance: to have its defaults back, or because this one is stuck in a block. */
    bool restoreInPlace()
    {
        if (saved.state.empty())
            return false;
        if (hosted->save().state == saved.state)
            return true;
        if (!hosted->isReady())
        {
            hosted->restore(saved.state);
            return true;
        }

        // The fade never ends if no audio is running.
        constexpr int fadePatienceMilliseconds = 60;
        hosted->fadeOut();
        for (int waited = 0; waited < fadePatienceMilliseconds && !hosted->isSilent(); ++waited)
            juce::Thread::sleep(1);
        hosted->suspend();
        if (!slicer.awaitPresentCall())
            return false;
        hosted->restore(saved.state);
        hosted->resume();
        return true;
    }

    std::unique_ptr<HostedPlugin> makePlugin(const std::string& location, const PluginName& expected) const
    {
        auto made = std::make_unique<HostedPlugin>(loadPlugin(location, kind, expected), kind);
        // A missing plugin that the user has found by hand gets its settings back as well.
        if (isSamePlugin(made->name(), saved.plugin) && (!expected.id.empty() || hosted == nullptr))
            made->restore(saved.state);
        made->prepare(format);
        return made;
    }

    void install(std::unique_ptr<HostedPlugin> next)
    {
        window.reset();
        if (hosted != nullptr)
            leavers.push_back(std::move(hosted));
        hosted = std::move(next);
        problem.clear();
        learningLane.reset();
        route();
        slicer.cue(hosted.get());
        tidy();
    }

    void route()
    {
        routesStale = false;
        if (hosted != nullptr)
            hosted->knobs().route(isSamePlugin(mappings.plugin, hosted->name()) ? mappings.targets
                                                                                : Mappings{}.targets);
    }

    void tidy()
    {
        std::erase_if(leavers,
                      [this](const std::unique_ptr<HostedPlugin>& leaver) { return !slicer.isPlaying(*leaver); });
        latencySamples = hosted != nullptr ? std::max(hosted->plugin().getLatencySamples(), 0) : 0;
    }

    /** Held here so that it outlives the sheet, which can then close without waiting for it. */
    juce::SharedResourcePointer<KeptCatalogue> catalogue;

    const PluginKind kind;
    Slicer slicer;
    std::atomic<int> latencySamples{0};

    std::recursive_mutex mutex;
    PlayFormat format;
    std::unique_ptr<HostedPlugin> hosted;
    std::vector<std::unique_ptr<HostedPlugin>> leavers; ///< Replaced, but perhaps still fading out.
    std::unique_ptr<PluginWindow> window;

    HostedState saved;        ///< The latest known state: all there is of a missing plugin.
    bool loadPending = false; ///< `saved` is newer than the plugin.
    std::string problem;
    int edits = 0;

    Mappings mappings;
    bool routesStale = false;
    std::optional<int> learningLane;
};

PluginSlot::PluginSlot(PluginKind accepted, const juce::AudioProcessor* owner)
    : processor(owner), parts(std::make_shared<Parts>(accepted))
{
}

PluginSlot::~PluginSlot()
{
    const auto unload = [this]
    {
        parts->loadPending = false;
        parts->window.reset();
        parts->hosted.reset();
        parts->leavers.clear();
    };
    if (status().loaded)
        parts->run(unload);
}

PluginKind PluginSlot::acceptedKind() const noexcept
{
    return parts->kind;
}

void PluginSlot::prepare(const PlayFormat& format)
{
    {
        const auto guard = parts->lock();
        parts->format = format;
        parts->slicer.prepare(parts->format.blockSamples);
        for (const auto& leaver : parts->leavers)
            leaver->suspendUnless(parts->format);
        if (parts->hosted == nullptr)
            return;
        parts->hosted->suspendUnless(parts->format);
        if (parts->hosted->isReady())
            return;
    }
    parts->settleSoon();
}

void PluginSlot::onLine(const Line& line) noexcept
{
    parts->slicer.onLine(line);
}

void PluginSlot::end(const BlockEnd& result) noexcept
{
    const auto& block = result.block;
    if (block.main.empty())
        return;

    parts->slicer.process(block, result.midi,
                          processor != nullptr ? positionOf(*processor)
                                               : toPlayPosition(block.position, parts->format.sampleRate));

    // It has missed the MIDI that was sent before.
    if (parts->slicer.takeNewcomer())
        result.engine.introduce();
}

void PluginSlot::reset()
{
    parts->slicer.reset();
}

int PluginSlot::latencySamples() const noexcept
{
    return parts->latencySamples.load();
}

bool PluginSlot::holdsPlugin() const noexcept
{
    return parts->slicer.hasCue();
}

juce::Result PluginSlot::load(const std::string& location)
{
    auto result = juce::Result::fail("The plugin could not be loaded, because the application is not responding.");
    parts->run(
        [&]
        {
            try
            {
                parts->install(parts->makePlugin(location, {}));
                parts->saved = parts->hosted->save();
                parts->loadPending = false;
                LoadMarker::clearLeftBehind(parts->saved.location);
                result = juce::Result::ok();
            }
            catch (const HostingError& error)
            {
                result = juce::Result::fail(juce::String::fromUTF8(error.what()));
            }
        },
        !isLv2Location(location));
    return result;
}

void PluginSlot::remove()
{
    restore({});
}

HostedState PluginSlot::state()
{
    if (status().loaded)
        parts->run(
            [this]
            {
                if (parts->hosted != nullptr && !parts->loadPending)
                    parts->saved = parts->hosted->save();
            });
    const auto guard = parts->lock();
    return parts->saved;
}

void PluginSlot::restore(const HostedState& state)
{
    {
        const auto guard = parts->lock();
        parts->saved = state;
        parts->problem.clear();
        parts->loadPending = parts->hosted != nullptr || !state.location.empty();
        if (!parts->loadPending)
            return;
    }
    parts->settleSoon();
}

void PluginSlot::tryAgain()
{
    {
        const auto guard = parts->lock();
        if (parts->problem.empty())
            return;
        LoadMarker::clearLeftBehind(parts->saved.location);
        parts->loadPending = true;
    }
    parts->settleSoon();
}

void PluginSlot::finishLoading(const std::function<bool()>& keepWaiting)
{
    // One block may collect what has been loaded and ask for more. Their number is fixed, so that renders repeat.
    for (int round = 0; round < 2; ++round)
    {
        awaitBackgroundWork(keepWaiting);
        const auto guard = parts->lock();
        if (parts->hosted != nullptr && parts->hosted->isReady())
            parts->hosted->warmUp();
    }
}

SlotStatus PluginSlot::status() const
{
    const auto guard = parts->lock();
    const bool loaded = parts->hosted != nullptr;
    return {loaded ? parts->hosted->name() : parts->saved.plugin, loaded, parts->problem, parts->edits};
}

void PluginSlot::setMappings(const Mappings& mappings)
{
    const auto guard = parts->lock();
    if (mappings == parts->mappings && !parts->routesStale)
        return;
    parts->mappings = mappings;
    parts->route();
}

std::vector<HostedParameter> PluginSlot::parameters() const
{
    const auto guard = parts->lock();
    return parts->hosted != nullptr ? parts->hosted->knobs().list() : std::vector<HostedParameter>{};
}

std::optional<std::string> PluginSlot::valueText(const std::string& parameterId, double value) const
{
    const auto guard = parts->lock();
    return parts->hosted != nullptr ? parts->hosted->knobs().valueText(parameterId, value) : std::nullopt;
}

void PluginSlot::learn(std::optional<int> lane)
{
    const auto guard = parts->lock();
    parts->learningLane = lane >= 0 && lane < maxLanes ? lane : std::nullopt;
}

std::optional<int> PluginSlot::learningLane() const
{
    const auto guard = parts->lock();
    return parts->learningLane;
}

bool PluginSlot::poll()
{
    // Another thread may be in the middle of a long load, and the next poll will do as well.
    const std::unique_lock guard{parts->mutex, std::try_to_lock};
    if (!guard)
        return false;
    parts->tidy();
    if (parts->hosted == nullptr)
        return false;
    if (parts->hosted->takeStateChange())
        ++parts->edits;
    return parts->hosted->knobs().hasHandMoves();
}

HandEdit PluginSlot::followHands(Preset& preset)
{
    const auto guard = parts->lock();
    if (parts->hosted == nullptr)
        return HandEdit::none;
    const auto moves = parts->hosted->knobs().takeHandMoves();
    if (moves.empty())
        return HandEdit::none;
    ++parts->edits;
    parts->routesStale = true;

    const auto& plugin = parts->hosted->name();
    const auto before = preset.lanes;
    if (isSamePlugin(preset.mappedPlugin, plugin))
        for (const auto& move : moves)
            centreTargets(preset, move.id, move.ownValue);

    const auto lane = std::exchange(parts->learningLane, std::nullopt);
    if (lane && preset.patch.structure.lanes[toSize(*lane)].used)
    {
        addTarget(preset, *lane, plugin, moves.front());
        return HandEdit::mapped;
    }
    return preset.lanes == before ? HandEdit::none : HandEdit::moved;
}

void PluginSlot::openWindow(juce::Component* beside)
{
    const auto guard = parts->lock();
    if (parts->hosted == nullptr)
        return;
    if (parts->window == nullptr)
        parts->window = std::make_unique<PluginWindow>(parts->hosted->plugin(), beside, [this] { closeWindow(); });
    parts->window->toFront(true);
}

void PluginSlot::closeWindow()
{
    const auto guard = parts->lock();
    parts->window.reset();
    parts->learningLane.reset();
    if (parts->hosted != nullptr)
        parts->hosted->knobs().letGo();
}
} // namespace swarmline
