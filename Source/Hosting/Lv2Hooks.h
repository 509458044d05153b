// Gives each LV2 instance that JUCE makes a worker of ours, and keeps it from being destroyed while it is at work.
#pragma once

#include <memory>

namespace swarmline
{
class Lv2Worker;

/** That of the instance that this thread made last, once. Null if it needs none, and on systems other than Linux,
    whose linkers cannot redirect JUCE's calls. It is stopped before its instance is destroyed. */
std::shared_ptr<Lv2Worker> takeLatestLv2Worker();
} // namespace swarmline
