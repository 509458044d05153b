#include "Hosting/OwnThreads.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <thread>

namespace swarmline
{
namespace
{
constexpr auto threadFolder = "/proc/self/task/";

bool isBusy(const std::string& thread)
{
    // The state follows the name, which is in brackets and may hold anything.
    std::string facts;
    std::getline(std::ifstream(threadFolder + thread + "/stat"), facts, '\0');
    const auto rest = facts.substr(std::min(facts.rfind(')'), facts.size()));
    return rest.starts_with(") R") || rest.starts_with(") D");
}
} // namespace

ThreadIds runningThreads()
{
    ThreadIds threads;
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator(threadFolder, none))
        threads.insert(entry.path().filename().string());
    return threads;
}

void awaitIdleThreads(const ThreadIds& threads)
{
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    for (const auto& thread : threads)
        while (isBusy(thread) && std::chrono::steady_clock::now() < deadline)
            std::this_thread::sleep_for(1ms);
}
} // namespace swarmline
