#include "Hosting/Lv2Worker.h"

#include "Core/Index.h"

#include <string_view>

namespace swarmline
{
LV2_Worker_Status Lv2Worker::Queue::push(std::uint32_t size, const void* data) noexcept
{
    if (sizeof size + size > toSize(fifo.getFreeSpace()))
        return LV2_WORKER_ERR_NO_SPACE;

    const auto* header = reinterpret_cast<const char*>(&size);
    const auto* body = static_cast<const char*>(data);
    std::size_t next = 0;
    fifo.write(static_cast<int>(sizeof size + size))
        .forEach(
            [&](int at)
            {
                ring[toSize(at)] = next < sizeof size ? header[next] : body[next - sizeof size];
                ++next;
            });
    return LV2_WORKER_SUCCESS;
}

void Lv2Worker::Queue::drain(const auto& use)
{
    const auto read = [this](char* into, std::size_t count)
    { fifo.read(static_cast<int>(count)).forEach([&](int at) { *into++ = ring[toSize(at)]; }); };

    while (fifo.getNumReady() > 0)
    {
        std::uint32_t size = 0;
        read(reinterpret_cast<char*>(&size), sizeof size);
        read(message.data(), size);
        use(size, message.data());
    }
}

std::vector<const LV2_Feature*> Lv2Worker::amend(const LV2_Feature* const* features) const
{
    std::vector<const LV2_Feature*> amended{&scheduleFeature};
    for (; features != nullptr && *features != nullptr; ++features)
        if (std::string_view{(*features)->URI} != LV2_WORKER__schedule)
            amended.push_back(*features);
    amended.push_back(nullptr);
    return amended;
}

void Lv2Worker::start(LV2_Handle instanceToServe, const LV2_Worker_Interface& itsInterface)
{
    instance = instanceToServe;
    calls = itsInterface;
    thread = std::thread(
        [this]
        {
            // It polls, because waking it would take the audio thread into the system.
            for (; !isStopped; juce::Thread::sleep(2))
                doJobs();
        });
}

void Lv2Worker::stop()
{
    isStopped = true;
    if (thread.joinable())
        thread.join();
}

void Lv2Worker::doJobs()
{
    const auto respond = [](LV2_Worker_Respond_Handle queue, std::uint32_t size, const void* data)
    { return static_cast<Queue*>(queue)->push(size, data); };

    const std::scoped_lock lock(working);
    jobs.drain(
        [&](std::uint32_t size, const void* data)
        {
            if (!isStopped)
                calls.work(instance, respond, &responses, size, data);
        });
}

void Lv2Worker::endBlock(bool offline) noexcept
{
    if (offline)
        doJobs();
    responses.drain(
        [this](std::uint32_t size, const void* data)
        {
            if (calls.work_response != nullptr)
                calls.work_response(instance, size, data);
        });
    if (calls.end_run != nullptr)
        calls.end_run(instance);
}
} // namespace swarmline
