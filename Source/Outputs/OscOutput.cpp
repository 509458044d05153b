#include "Outputs/OscOutput.h"

#include "Core/Fifo.h"
#include "Core/Text.h"
#include "Engine/Engine.h"

#include <juce_osc/juce_osc.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <optional>
#include <thread>
#include <utility>

namespace swarmline
{
namespace
{
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/** Waking a thread is not safe on the audio thread, so the queue is polled. */
constexpr auto pollInterval = 2ms;
constexpr auto snapshotInterval = 33ms;
constexpr auto retryInterval = 2s;

/** A large swarm is spread over several polls, or it would overflow the receiver's buffer. */
constexpr int agentValuesPerPoll = 2048;

struct QueuedLine
{
    std::uint64_t revision = 0;  ///< Of the settings that it is meant for.
    std::array<float, 2> time{}; ///< Seconds and beats.
    int dimensions = 0;
    std::array<float, maxDimensions> values{};
    LaneValues lanes;
};

/** Gathers messages into bundles that each fit an Ethernet frame. */
class Bundler
{
public:
    explicit Bundler(const OscOutput::Send& output) : send(output) {}

    template <typename Number>
    void add(const juce::String& address, std::span<const Number> arguments)
    {
        const auto padded = [](std::size_t length) { return (length + 4) / 4 * 4; };
        const auto size = 4 + padded(address.getNumBytesAsUTF8()) + padded(1 + arguments.size()) + 4 * arguments.size();
        if (bytes + size > maxBytes)
            finish();

        juce::OSCMessage message{juce::OSCAddressPattern(address)};
        for (const auto argument : arguments)
            message.addArgument(juce::OSCArgument(argument));
        bundle.addElement(message);
        bytes += size;
    }

    /** Whether everything so far has been sent. */
    bool finish()
    {
        sent = sent && (bundle.isEmpty() || send(bundle));
        bundle = {};
        bytes = 0;
        return sent;
    }

private:
    static constexpr std::size_t maxBytes = 1400;

    const OscOutput::Send& send;
    juce::OSCBundle bundle;
    std::size_t bytes = 0;
    bool sent = true;
};

std::string faultIn(const OscSettings& settings)
{
    if (settings.port < 1 || settings.port > 65535)
        return "The OSC port " + std::to_string(settings.port) + " is not a number from 1 to 65535.";

    const auto receiver = juce::String::fromUTF8(settings.receiver.c_str()).toLowerCase();
    if (receiver.isEmpty() || !receiver.containsOnly("abcdefghijklmnopqrstuvwxyz0123456789.-_"))
        return "The OSC host \"" + settings.receiver + "\" is not a host name or an IPv4 address, such as 127.0.0.1.";
    return {};
}

OscOutput::Send connectOverUdp(const std::string& receiver, int port)
{
    // JUCE's socket is IPv4, and "localhost" often resolves to IPv6 first.
    auto socket = std::make_shared<juce::OSCSender>();
    if (!socket->connect(equalsIgnoringCase(receiver, "localhost") ? "127.0.0.1" : receiver.c_str(), port))
        return {};
    return [socket](const juce::OSCBundle& bundle) { return socket->send(bundle); };
}
} // namespace

class OscOutput::Sender
{
public:
    explicit Sender(Connect transport) : connect(std::move(transport)) {}

    ~Sender()
    {
        {
            const std::scoped_lock lock(mutex);
            stopping = true;
        }
        changed.notify_one();
        thread.join();
    }

    void configure(OscSettings settings)
    {
        settings.receiver = std::string(trim(settings.receiver));
        const std::scoped_lock lock(mutex);
        if (settings == wanted)
            return;
        wanted = std::move(settings);
        ++revision;
        fault = wanted.on ? faultIn(wanted) : "";
        accepting = wanted.on && fault.empty();
        changed.notify_one();
    }

    std::string error() const
    {
        const std::scoped_lock lock(mutex);
        return fault;
    }

    void push(const Line& line) noexcept
    {
        if (!accepting)
            return;
        const auto values = line.values.first(std::min(line.values.size(), incoming.values.size()));
        incoming.revision = revision;
        incoming.time = {static_cast<float>(line.seconds), static_cast<float>(line.beats)};
        incoming.dimensions = static_cast<int>(values.size());
        std::ranges::copy(values, incoming.values.begin());
        incoming.lanes = line.lanes;
        lines.push(incoming);
    }

    Snapshot* snapshotToFill() noexcept
    {
        return accepting && snapshotState == SnapshotState::wanted ? &snapshot : nullptr;
    }
    void snapshotFilled() noexcept { snapshotState = SnapshotState::filled; }

private:
    enum class SnapshotState
    {
        idle,
        wanted, ///< The audio thread has the snapshot.
        filled
    };

    void run()
    {
        std::unique_lock lock(mutex);
        while (!stopping)
        {
            const auto settings = wanted;
            served = revision;
            const auto interrupted = [this] { return stopping || revision != served; };
            if (!accepting)
            {
                send = {};
                discard();
                changed.wait(lock, interrupted);
                continue;
            }

            lock.unlock();
            const auto outcome = serve(settings);
            lock.lock();

            if (outcome && !interrupted())
                fault = *outcome ? "" : describeFailure(settings);
            if (outcome.value_or(true))
                changed.wait_for(lock, pollInterval, interrupted);
            else if (!changed.wait_for(lock, retryInterval, interrupted))
                discard();
        }
    }

    static std::string describeFailure(const OscSettings& settings)
    {
        return "OSC cannot be sent to " + settings.receiver + ", port " + std::to_string(settings.port) +
               ": the name has no IPv4 address, or there is no route to it.";
    }

    /** Whether what was waiting could be sent; nothing if nothing was. */
    std::optional<bool> serve(const OscSettings& settings)
    {
        if (!send || settings.receiver != connected.receiver || settings.port != connected.port)
        {
            connected = settings;
            send = connect(settings.receiver, settings.port);
            if (!send)
                return false;
        }

        std::optional<bool> outcome;
        for (std::size_t count = 0; count < queueSize && outcome.value_or(true); ++count)
        {
            // A line for newer settings waits for them, so that nothing goes to a port that has been left.
            holdsLine = holdsLine || lines.pop(outgoing);
            if (!holdsLine || outgoing.revision > served)
                break;
            holdsLine = false;
            if (outgoing.revision == served)
                outcome = sendLine(outgoing);
        }

        if (snapshotState == SnapshotState::filled && !settings.sendsAgents)
            finishSnapshot();
        else if (snapshotState == SnapshotState::filled && outcome.value_or(true))
            outcome = sendSomeAgents();
        else if (snapshotState == SnapshotState::idle && settings.sendsAgents && Clock::now() >= snapshotDue)
        {
            snapshotDue = Clock::now() + snapshotInterval;
            snapshotState = SnapshotState::wanted;
        }
        return outcome;
    }

    bool sendLine(const QueuedLine& line)
    {
        Bundler bundler(send);
        bundler.add<float>("/swarmline/time", line.time);
        for (std::size_t slot = 0; slot < line.lanes.states.size(); ++slot)
            if (line.lanes.states[slot] != LaneState::unused && line.lanes.states[slot] != LaneState::silenced)
                bundler.add<float>("/swarmline/lane/" + juce::String(slot + 1), {&line.lanes.values[slot], 1});
        bundler.add<float>("/swarmline/line", std::span(line.values).first(toSize(line.dimensions)));
        return bundler.finish();
    }

    bool sendSomeAgents()
    {
        Bundler bundler(send);
        if (nextAgent == 0 && snapshot.agents > 0)
            bundler.add<juce::int32>("/swarmline/swarm", std::array{snapshot.agents - 1, snapshot.dimensions});
        for (int values = 0; nextAgent < snapshot.agents && values < agentValuesPerPoll; ++nextAgent)
        {
            bundler.add<float>(nextAgent == 0 ? "/swarmline/wasp" : "/swarmline/gnat/" + juce::String(nextAgent),
                               snapshot.position(nextAgent));
            values += snapshot.dimensions + 8; // an address is about as long as eight values
        }
        if (nextAgent >= snapshot.agents)
            finishSnapshot();
        return bundler.finish();
    }

    void finishSnapshot() noexcept
    {
        nextAgent = 0;
        snapshotState = SnapshotState::idle;
    }

    /** What has waited through a pause is stale. */
    void discard() noexcept
    {
        holdsLine = false;
        for (std::size_t count = 0; count < queueSize && lines.pop(outgoing);)
            ++count;
        if (snapshotState == SnapshotState::filled)
            finishSnapshot();
    }

    /** A quarter of a second at the highest rate. Lines beyond it are dropped. */
    static constexpr std::size_t queueSize = 512;

    mutable std::mutex mutex;
    std::condition_variable changed;
    OscSettings wanted;
    std::string fault;
    bool stopping = false;

    std::atomic<bool> accepting{false};
    std::atomic<std::uint64_t> revision{0};
    std::atomic<SnapshotState> snapshotState{SnapshotState::idle};
    Fifo<QueuedLine, queueSize> lines;
    QueuedLine incoming;
    Snapshot snapshot;

    Connect connect;
    Send send;
    OscSettings connected;
    std::uint64_t served = 0;
    QueuedLine outgoing;
    bool holdsLine = false;
    int nextAgent = 0;
    Clock::time_point snapshotDue;

    std::thread thread{[this] { run(); }};
};

OscOutput::OscOutput() : OscOutput(connectOverUdp) {}

OscOutput::OscOutput(Connect transport) : connect(std::move(transport)) {}

OscOutput::~OscOutput() = default;

void OscOutput::aim(const OscSettings& settings)
{
    const std::scoped_lock lock(creating);
    if (owned == nullptr && settings.on)
    {
        owned = std::make_unique<Sender>(connect);
        sender = owned.get();
    }
    if (owned != nullptr)
        owned->configure(settings);
}

std::string OscOutput::error() const
{
    const Sender* const made = sender;
    return made != nullptr ? made->error() : std::string();
}

void OscOutput::onLine(const Line& line) noexcept
{
    if (Sender* const made = sender)
        made->push(line);
}

void OscOutput::end(const BlockEnd& result) noexcept
{
    if (auto* snapshot = snapshotToFill())
    {
        result.engine.capture(*snapshot);
        sendSnapshot();
    }
}

Snapshot* OscOutput::snapshotToFill() noexcept
{
    Sender* const made = sender;
    return made != nullptr ? made->snapshotToFill() : nullptr;
}

void OscOutput::sendSnapshot() noexcept
{
    if (Sender* const made = sender)
        made->snapshotFilled();
}
} // namespace swarmline
