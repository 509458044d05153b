// Does the slow jobs that one instance of an LV2 hands to its host, such as loading samples.
#pragma once

#include <juce_core/juce_core.h>
#include <lv2/worker/worker.h>

#include <atomic>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace swarmline
{
/** It stands in for JUCE's worker, which cannot be waited for, and goes on with an instance that has been destroyed. */
class Lv2Worker
{
public:
    Lv2Worker() = default;
    ~Lv2Worker() { stop(); }

    /** These features, with our schedule in place of any other, ending in null. It may be used before start(). */
    std::vector<const LV2_Feature*> amend(const LV2_Feature* const* features) const;

    void start(LV2_Handle instanceToServe, const LV2_Worker_Interface& itsInterface);

    /** Waits for the job in hand, and drops the rest. */
    void stop();

    /** No job runs while this is held. */
    [[nodiscard]] std::unique_lock<std::mutex> pause() { return std::unique_lock{working}; }

    /** After each block: gives the instance what is ready. Offline, it first waits for every job. */
    void endBlock(bool offline) noexcept;

    /** What the instance was made with. Some plugins keep the array itself. */
    std::vector<const LV2_Feature*> instanceFeatures;

private:
    /** For one writer and one reader, neither of which waits. */
    class Queue
    {
    public:
        LV2_Worker_Status push(std::uint32_t size, const void* data) noexcept;

        /** Calls `use` with the size and data of each message. */
        void drain(const auto& use);

    private:
        static constexpr int capacity = 1 << 16;

        juce::AbstractFifo fifo{capacity};
        std::vector<char> ring = std::vector<char>(capacity);
        std::vector<char> message = std::vector<char>(capacity);
    };

    void doJobs();

    Queue jobs;
    Queue responses;
    LV2_Worker_Schedule schedule{&jobs, [](LV2_Worker_Schedule_Handle queue, std::uint32_t size, const void* data)
                                 { return static_cast<Queue*>(queue)->push(size, data); }};
    const LV2_Feature scheduleFeature{LV2_WORKER__schedule, &schedule};

    LV2_Handle instance = nullptr;
    LV2_Worker_Interface calls{};
    std::mutex working;
    std::atomic<bool> isStopped{false};
    std::thread thread;
};
} // namespace swarmline
