// The inside of a PluginSlot: the plugin that it holds, and how one is loaded and replaced.
#pragma once

#include "Hosting/KeptCatalogue.h"
#include "Hosting/LoadMarker.h"
#include "Hosting/MessageThread.h"
#include "Hosting/PluginSlot.h"
#include "Hosting/PluginWindow.h"
#include "Hosting/Slicer.h"

#include <algorithm>
#include <mutex>

namespace swarmline
{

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
        if (tryOnMessageThread(lockedJob, std::chrono::milliseconds(needed ? 3000 : 100)))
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
        mapMode.reset();
        route();
        slicer.cue(hosted.get());
        tidy();
    }

    void route()
    {
        routesStale = false;
        if (hosted != nullptr)
            hosted->knobs().route(isSamePlugin(mappings.plugin, hosted->name()) ? mappings : Mappings{});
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
    std::optional<MapMode> mapMode;
};

} // namespace swarmline
