// What a session is made of, for the files that implement it.
#pragma once

#include "Hosting/PluginHost.h"
#include "Io/OscOutput.h"
#include "Session/Document.h"
#include "Session/HandFollower.h"
#include "Session/Heartbeat.h"
#include "Session/Session.h"

#include <atomic>
#include <mutex>

namespace swarmline
{
struct Session::Parts
{
    static constexpr int notLearning = -1;

    Parts(juce::AudioProcessor& processor, Variant kind);

    /** Brings OSC and the hosted plugin up to date. No lock is held, so it goes round again if it was overtaken. */
    void configureDestinations();

    void markProjectChanged();

    /** Runs something that the user did to the document, and passes on whatever it changed. */
    void act(const std::function<void()>& action);

    /** Returns whether the hosted plugin has been swapped or edited since this was last asked. */
    bool noteHostStatus();

    juce::AudioProcessor& owner;
    const Variant variant;
    ParameterBank bank;
    Player player{bank};
    Document document{bank, player};
    OscOutput osc;
    std::unique_ptr<PluginHost> host;

    std::atomic<int> learning{notLearning};
    std::atomic<int> projectsLoading{0};
    std::atomic<std::uint64_t> ownRevisions{0};
    HandFollower hands;

    mutable std::mutex mutex;
    std::string notice;
    HostStatus hostStatus;
    bool hasLoadedProject = false;
    std::string newerState; ///< What a later version saved, if this instance was made to hold it.

    std::optional<Heartbeat> heartbeat;
};
} // namespace swarmline
