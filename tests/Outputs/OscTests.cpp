// OSC, as liblo's oscdump reads it. Every packet goes to a loopback port that the test has opened.
#include "Engine/Bounce.h"
#include "Outputs/OscOutput.h"
#include "Support/Catch.h"
#include "Support/Program.h"

#include <juce_osc/juce_osc.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Arguments = std::vector<double>;
using Messages = std::map<std::string, std::vector<Arguments>>;

int freePort()
{
    juce::DatagramSocket socket;
    REQUIRE(socket.bindToPort(0, "127.0.0.1"));
    return socket.getBoundPort();
}

class Dump
{
public:
    Dump()
    {
        const auto bound = ":" + juce::String::toHexString(port).toUpperCase().paddedLeft('0', 4).toStdString() + " ";
        REQUIRE(eventually(
            [&]
            {
                std::stringstream sockets;
                sockets << std::ifstream("/proc/net/udp").rdbuf() << std::ifstream("/proc/net/udp6").rdbuf();
                return sockets.str().find(bound) != std::string::npos || !program.isRunning();
            }));
        REQUIRE(program.isRunning());
    }

    /** By address, in order of arrival. */
    Messages messages() const
    {
        Messages all;
        const auto wholeLines = program.output().upToLastOccurrenceOf("\n", false, false);
        for (const auto& line : juce::StringArray::fromLines(wholeLines))
        {
            const auto words = juce::StringArray::fromTokens(line, false); // time, address, types, arguments
            auto& arguments = all[words[1].toStdString()].emplace_back();
            for (int index = 3; index < words.size(); ++index)
                arguments.push_back(words[index].getDoubleValue());
        }
        return all;
    }

    bool waitFor(const std::string& address, std::size_t count) const
    {
        return eventually([&] { return messages()[address].size() >= count; });
    }

    const int port = freePort();

private:
    Program program{{"oscdump", "-L", std::to_string(port)}};
};

/** To the six decimals that oscdump prints. */
bool matches(const std::vector<Arguments>& read, const std::vector<Arguments>& expected)
{
    return std::ranges::equal(
        read, expected, [](const Arguments& a, const Arguments& b)
        { return std::ranges::equal(a, b, [](double x, double y) { return std::abs(x - y) < 1.0e-6; }); });
}

void sendLine(OscOutput& output, float value, int dimensions = 1)
{
    LaneValues lanes;
    lanes.states.fill(LaneState::flying);
    lanes.values.fill(value);
    const std::vector<float> values(toSize(dimensions), value);
    output.onLine({.values = values, .lanes = lanes});
}

/** In place of the network. */
struct FakeNetwork
{
    std::atomic<int> connections{0};
    std::atomic<int> packets{0};
    std::atomic<bool> reachable{true};
    juce::WaitableEvent unblocked{true};

    FakeNetwork() { unblocked.signal(); }

    OscOutput::Connect connect()
    {
        return [this](const std::string&, int) -> OscOutput::Send
        {
            ++connections;
            return [this](const juce::OSCBundle&)
            {
                ++packets;
                unblocked.wait();
                return reachable.load();
            };
        };
    }
};
} // namespace

TEST_CASE("oscdump reads the engine's lanes, line and time")
{
    struct Tap final : Output
    {
        OscOutput output;
        Messages expected;

        void onLine(const Line& line) noexcept override
        {
            output.onLine(line);
            expected["/swarmline/time"].push_back({line.seconds, line.beats});
            expected["/swarmline/line"].emplace_back(line.values.begin(), line.values.end());
            for (const int slot : {0, 1, 2, 31})
                expected["/swarmline/lane/" + std::to_string(slot + 1)].push_back({line.lanes.values[toSize(slot)]});
        }
    };

    auto patch = defaultPatch();
    patch.structure.lanes[31].used = true;
    patch.structure.lanes[31].source.kind = SourceKind::spread;

    const Dump dump;
    Bounce bounce(patch, {});
    auto& tap = bounce.path().add<Tap>();
    tap.output.aim({true, GENERATE("127.0.0.1", " 127.0.0.1 ", "localhost"), dump.port});
    bounce.process(48000);

    REQUIRE(tap.expected["/swarmline/line"].size() == 32);
    REQUIRE(dump.waitFor("/swarmline/line", 32));
    auto read = dump.messages();
    CHECK(read.size() == tap.expected.size());
    for (const auto& [address, arguments] : tap.expected)
    {
        CAPTURE(address);
        CHECK(matches(read[address], arguments));
    }
    CHECK(tap.output.error().empty());
    CHECK(tap.output.snapshotToFill() == nullptr);
}

TEST_CASE("oscdump reads the widest line with every lane")
{
    const Dump dump;
    OscOutput output;
    output.aim({true, "127.0.0.1", dump.port});
    sendLine(output, 0.25F, maxDimensions);

    REQUIRE(dump.waitFor("/swarmline/line", 1));
    auto read = dump.messages();
    CHECK(read["/swarmline/line"][0] == Arguments(maxDimensions, 0.25));
    CHECK(read.size() == maxLanes + 2);
}

TEST_CASE("oscdump reads every agent's position when they are asked for")
{
    const Dump dump;
    OscOutput output;
    output.aim({true, "127.0.0.1", dump.port, true});

    Snapshot* snapshot = nullptr;
    REQUIRE(eventually([&] { return (snapshot = output.snapshotToFill()) != nullptr; }));
    snapshot->dimensions = 2;
    snapshot->agents = 1 + maxGnats;
    for (int agent = 0; agent < snapshot->agents; ++agent)
        std::ranges::copy(std::array{static_cast<float>(agent), -0.5F}, snapshot->position(agent).begin());
    output.sendSnapshot();

    REQUIRE(dump.waitFor("/swarmline/gnat/1024", 1));
    Messages expected{{"/swarmline/swarm", {{1024, 2}}}, {"/swarmline/wasp", {{0, -0.5}}}};
    for (int gnat = 1; gnat <= maxGnats; ++gnat)
        expected["/swarmline/gnat/" + std::to_string(gnat)] = {{static_cast<double>(gnat), -0.5}};
    CHECK((dump.messages() == expected));
    CHECK(eventually([&] { return output.snapshotToFill() != nullptr; }));
}

TEST_CASE("OSC sends only while it is on, and to the port that is set")
{
    const Dump first;
    const Dump second;
    OscOutput output;
    sendLine(output, 0.125F);
    output.aim({true, "127.0.0.1", first.port});
    sendLine(output, 0.25F);
    REQUIRE(first.waitFor("/swarmline/line", 1));

    output.aim({false, "127.0.0.1", first.port});
    sendLine(output, 0.5F);
    output.aim({true, "127.0.0.1", second.port});
    sendLine(output, 0.75F);
    REQUIRE(second.waitFor("/swarmline/line", 1));
    CHECK(first.messages()["/swarmline/line"] == std::vector<Arguments>{{0.25}});
    CHECK(second.messages()["/swarmline/line"] == std::vector<Arguments>{{0.75}});
}

TEST_CASE("A host or port that cannot be one is named, and nothing is opened")
{
    FakeNetwork network;
    {
        OscOutput output(network.connect());
        output.aim({false, "127.0.0.1", 9000});
        output.aim({true, "my laptop", 9000});
        CHECK_THAT(output.error(), ContainsSubstring("\"my laptop\" is not a host name"));
        output.aim({true, "", 9000});
        CHECK_THAT(output.error(), ContainsSubstring("is not a host name"));
        output.aim({true, "127.0.0.1", 70000});
        CHECK_THAT(output.error(), ContainsSubstring("70000 is not a number from 1 to 65535"));
        sendLine(output, 0.5F);
        output.aim({false, "127.0.0.1", 70000});
        CHECK(output.error().empty());
    }
    CHECK(network.connections == 0);
}

TEST_CASE("A host that cannot be reached is reported until it can be")
{
    FakeNetwork network;
    network.reachable = false;
    OscOutput output(network.connect());
    output.aim({true, "visuals.invalid", 9000});
    const auto reportsError = [&]
    {
        sendLine(output, 0.5F);
        return !output.error().empty();
    };
    REQUIRE(eventually(reportsError));
    CHECK_THAT(output.error(), ContainsSubstring("visuals.invalid, port 9000"));

    network.reachable = true;
    CHECK(eventually([&] { return !reportsError(); }));
}

TEST_CASE("A network that hangs holds up neither the audio nor the settings")
{
    FakeNetwork network;
    network.unblocked.reset();
    OscOutput output(network.connect());
    output.aim({true, "127.0.0.1", 9000});
    sendLine(output, 0.5F);
    CHECK(eventually([&] { return network.packets == 1; }));

    for (int line = 0; line < 5000; ++line)
        sendLine(output, 0.5F);
    output.aim({true, "127.0.0.1", 9001});
    CHECK(output.error().empty());
    CHECK(network.packets == 1);
    network.unblocked.signal();
}
