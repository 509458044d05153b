// LV2 plugins with the habits that trouble a host. The left output shows Level, once the plugin has loaded and if no
// port is null, and -1 while its worker is busy. Unless Level is 0, the right one counts the samples that this instance
// has run. SWARMLINE_PROBE_FAULT makes any of them "crash" or "hang" as it loads, or "hang later" as it plays.
#include <lv2/core/lv2.h>
#include <lv2/worker/worker.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <thread>
#include <utility>

namespace
{
using namespace std::chrono_literals;

enum Port : std::uint8_t
{
    left,
    right,
    level,
    phase
};

bool hasFault(std::string_view name)
{
    const char* fault = std::getenv("SWARMLINE_PROBE_FAULT"); // NOLINT(concurrency-mt-unsafe)
    return fault != nullptr && name == fault;
}

void hang()
{
    std::fputs("The probe hangs.\n", stderr);
    std::this_thread::sleep_for(1h);
}

struct Awkward
{
    Awkward(std::string_view uri, const LV2_Feature* const* features) : portCount(uri.ends_with("effect") ? 8 : 4)
    {
        if (hasFault("crash"))
            std::_Exit(99);
        if (hasFault("hang"))
            hang();

        for (; uri.ends_with("worker") && *features != nullptr; ++features)
            if (std::string_view{(*features)->URI} == LV2_WORKER__schedule)
                schedule = static_cast<const LV2_Worker_Schedule*>((*features)->data);
        hasLoaded = schedule == nullptr && !uri.ends_with("thread");
        if (uri.ends_with("thread"))
            loader = std::thread(
                [this]
                {
                    hasStarted.wait(false);
                    for (const auto begun = std::clock(); std::clock() - begun < CLOCKS_PER_SEC / 4;)
                        continue;
                    hasLoaded = true;
                });
    }

    ~Awkward()
    {
        if (isWorking || (loader.joinable() && hasStarted && !hasLoaded))
            std::abort();
        start();
        if (loader.joinable())
            loader.join();
    }

    void start()
    {
        hasStarted = true;
        hasStarted.notify_all();
    }

    void run(std::uint32_t samples)
    {
        start();
        if (hangsLater && age > 10000.0F)
            hang();
        if (const auto* worker = std::exchange(schedule, nullptr))
            worker->schedule_work(worker->handle, sizeof age, &age);

        const bool isWhole = std::count(ports.begin(), ports.begin() + portCount, nullptr) == 0;
        for (std::uint32_t sample = 0; sample < samples; ++sample)
        {
            ports[left][sample] = hasLoaded && isWhole ? *ports[level] : isWorking ? -1.0F : 0.0F;
            ports[right][sample] = showsAge() ? age : 0.0F;
            age += 1.0F;
        }
    }

    bool showsAge() const { return ports[level] != nullptr && *ports[level] > 0.0F; }

    const int portCount;
    const bool hangsLater = hasFault("hang later");
    std::array<float*, 8> ports{};
    const LV2_Worker_Schedule* schedule = nullptr;
    std::atomic<bool> hasLoaded{false};
    std::atomic<bool> hasStarted{false};
    std::atomic<bool> isWorking{false};
    std::thread loader;
    float age = 0.0F;
};

Awkward& self(LV2_Handle handle)
{
    return *static_cast<Awkward*>(handle);
}

const LV2_Worker_Interface worker{[](LV2_Handle handle, LV2_Worker_Respond_Function respond,
                                     LV2_Worker_Respond_Handle to, std::uint32_t size, const void* data)
                                  {
                                      self(handle).isWorking = true;
                                      std::this_thread::sleep_for(500ms);
                                      self(handle).isWorking = false;
                                      return respond(to, size, data);
                                  },
                                  [](LV2_Handle handle, std::uint32_t, const void*)
                                  {
                                      self(handle).hasLoaded = true;
                                      return LV2_WORKER_SUCCESS;
                                  },
                                  nullptr};

LV2_Descriptor describe(const char* uri)
{
    return {uri,
            [](const LV2_Descriptor* descriptor, double, const char*, const LV2_Feature* const* features) -> LV2_Handle
            { return new Awkward(descriptor->URI, features); },
            [](LV2_Handle handle, std::uint32_t port, void* data)
            { self(handle).ports.at(port) = static_cast<float*>(data); },
            nullptr,
            [](LV2_Handle handle, std::uint32_t samples) { self(handle).run(samples); },
            nullptr,
            [](LV2_Handle handle) { delete &self(handle); },
            [](const char* name) -> const void*
            { return std::string_view{name} == LV2_WORKER__interface ? &worker : nullptr; }};
}

const std::array descriptors{
    describe("urn:swarmline:tests:plain"),           describe("urn:swarmline:tests:worker"),
    describe("urn:swarmline:tests:thread"),          describe("urn:swarmline:tests:bare"),
    describe("urn:swarmline:tests:optional-effect"), describe("urn:swarmline:tests:twin-effect")};
} // namespace

LV2_SYMBOL_EXPORT const LV2_Descriptor* lv2_descriptor(std::uint32_t index)
{
    return index < descriptors.size() ? &descriptors[index] : nullptr;
}
