#include "Hosting/Lv2Hooks.h"

#include "Hosting/Lv2Worker.h"
#include "Hosting/OwnThreads.h"

#define LILV_STATIC
#include <lilv/lilv.h>

#include <algorithm>
#include <map>

namespace swarmline
{
namespace
{
struct Workers
{
    std::mutex mutex;
    std::map<const LilvInstance*, std::shared_ptr<Lv2Worker>> byInstance;
    std::map<std::thread::id, std::shared_ptr<Lv2Worker>> latest;
    std::map<std::string, ThreadIds> ownThreads; ///< By URI, because a plugin's instances may share them.
} workers;
} // namespace

std::shared_ptr<Lv2Worker> takeLatestLv2Worker()
{
    const std::scoped_lock lock(workers.mutex);
    auto entry = workers.latest.extract(std::this_thread::get_id());
    return entry ? std::move(entry.mapped()) : nullptr;
}

#if JUCE_LINUX
namespace
{
std::shared_ptr<Lv2Worker> workerOf(const LilvInstance* instance)
{
    const std::scoped_lock lock(workers.mutex);
    const auto found = workers.byInstance.find(instance);
    return found != workers.byInstance.end() ? found->second : nullptr;
}

void noteThreadsStarted(const std::string& uri, const ThreadIds& before)
{
    const auto now = runningThreads();
    const std::scoped_lock lock(workers.mutex);
    auto& own = workers.ownThreads[uri];
    std::erase_if(own, [&](const std::string& thread) { return !now.contains(thread); });
    std::ranges::set_difference(now, before, std::inserter(own, own.end()));
}

ThreadIds ownThreadsOf(const LilvInstance* instance)
{
    const std::scoped_lock lock(workers.mutex);
    return workers.ownThreads[lilv_instance_get_uri(instance)];
}
} // namespace

// The linker sends JUCE's calls of these three here: see CMakeLists.txt.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C"
{
    decltype(lilv_plugin_instantiate) __real_lilv_plugin_instantiate;
    decltype(lilv_state_restore) __real_lilv_state_restore;
    decltype(lilv_instance_free) __real_lilv_instance_free;

    LilvInstance* __wrap_lilv_plugin_instantiate(const LilvPlugin* plugin, double sampleRate,
                                                 const LV2_Feature* const* features)
    {
        takeLatestLv2Worker();
        const auto worker = std::make_shared<Lv2Worker>();
        worker->instanceFeatures = worker->amend(features);
        const auto threadsBefore = runningThreads();
        auto* instance = __real_lilv_plugin_instantiate(plugin, sampleRate, worker->instanceFeatures.data());
        if (instance == nullptr)
            return nullptr;
        noteThreadsStarted(lilv_instance_get_uri(instance), threadsBefore);

        const auto* calls =
            static_cast<const LV2_Worker_Interface*>(lilv_instance_get_extension_data(instance, LV2_WORKER__interface));
        const std::scoped_lock lock(workers.mutex);
        workers.byInstance[instance] = worker;
        if (calls != nullptr && calls->work != nullptr)
        {
            worker->start(lilv_instance_get_handle(instance), *calls);
            workers.latest[std::this_thread::get_id()] = worker;
        }
        return instance;
    }

    void __wrap_lilv_state_restore(const LilvState* state, LilvInstance* instance, LilvSetPortValueFunc setValue,
                                   void* context, std::uint32_t flags, const LV2_Feature* const* features)
    {
        const auto worker = workerOf(instance);
        if (worker == nullptr) // JUCE goes on with an instance that could not be made.
            return;
        const auto paused = worker->pause();
        __real_lilv_state_restore(state, instance, setValue, context, flags, worker->amend(features).data());
    }

    void __wrap_lilv_instance_free(LilvInstance* instance)
    {
        const auto worker = workerOf(instance);
        if (worker != nullptr)
        {
            worker->stop();
            // padthv1, for one, frees its tables under the thread that is filling them.
            awaitIdleThreads(ownThreadsOf(instance));
            const std::scoped_lock lock(workers.mutex);
            workers.byInstance.erase(instance);
        }
        __real_lilv_instance_free(instance);
    }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif
} // namespace swarmline
