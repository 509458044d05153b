// A synth that sends back what it is sent, and players who only seem to.
#include "Midi/EchoGuard.h"
#include "MidiRig.h"
#include "Support/Catch.h"

#include <map>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** The guard between a player and a synth, with everything that it lets in passed straight out. */
struct Loop
{
    static constexpr int blocksPerSecond = 100;

    EchoGuard guard{1};
    int copies = 1;
    int delayBlocks = 2;
    std::function<bool(const Bytes&)> echoes = [](const Bytes&) { return true; };
    int recoveries = 0;

    /** Returns what the synth hears, but for the probes. */
    Messages run(int blocks, const Messages& played = {})
    {
        Messages heard;
        for (const auto& bytes : played)
            arriving.emplace(block, bytes);
        for (const int end = block + blocks; block < end; ++block)
        {
            guard.beginBlock(480, 48000.0);
            std::vector<MidiEvent> passed;
            for (auto [next, last] = arriving.equal_range(block); next != last; ++next)
                if (const auto event = eventOf(next->second); guard.admitsIn(event))
                    passed.push_back(event);
            recoveries += guard.recover([&](const MidiEvent& event) { passed.push_back(event); }) ? 1 : 0;

            for (const auto& event : passed)
                if (guard.admitsOut(event))
                    heard.push_back(send(event));
            guard.probe([this](const MidiEvent& event) { probes.push_back(send(event)); });
        }
        return heard;
    }

    void start()
    {
        run(2 * blocksPerSecond, {{0xB0, 1, 5}});
        REQUIRE(guard.hearsEcho());
    }

    Messages probes;
    SoundingNotes synth;

private:
    Bytes send(const MidiEvent& event)
    {
        synth.follow(event);
        Bytes bytes(event.data(), event.data() + event.size);
        const auto back = event.isNoteOff() ? Bytes{0x90 + event.channel() - 1, bytes[1], 0} : bytes;
        for (int copy = 0; copy < copies && echoes(bytes); ++copy)
            arriving.emplace(block + delayBlocks + copy, back);
        return bytes;
    }

    std::multimap<int, Bytes> arriving;
    int block = 0;
};
} // namespace

TEST_CASE("A message that goes round is stopped, and leaves no note sounding")
{
    Loop loop;
    loop.delayBlocks = GENERATE(1, 5, 24);
    loop.copies = GENERATE(1, 2);
    loop.run(300, {GENERATE(Bytes{0x93, 60, 9}, Bytes{0xB0, 1, 5}, Bytes{0xFA})});
    CHECK(loop.guard.hearsEcho());
    CHECK(loop.recoveries > 0);
    CHECK_FALSE(loop.synth.anyKeyIsDown());
    CHECK(loop.run(300).empty());
}

TEST_CASE("During an echo all that is played is heard once, on any channel, repeats too")
{
    Loop loop;
    loop.copies = GENERATE(1, 2);
    loop.start();
    for (int repeat = 0; repeat < 100; ++repeat)
    {
        const Messages played{{0x80 + repeat / 10, 60, 0}, {0x90 + repeat / 10, 60, 9}};
        REQUIRE(loop.run(4 + repeat % 7, played) == played);
    }
    CHECK(loop.run(100).empty());
}

TEST_CASE("A note that repeats sooner than its echo returns may be late, but is not lost or left sounding")
{
    Loop loop;
    loop.delayBlocks = 10;
    loop.start();
    std::size_t heard = 0;
    for (int repeat = 0; repeat < 20; ++repeat)
    {
        heard += loop.run(1 + repeat % 3, {{0x90, 60, 9}}).size();
        heard += loop.run(2, {{0x80, 60, 0}}).size();
    }
    CHECK(heard + loop.run(500).size() == 40);
    CHECK_FALSE(loop.synth.anyKeyIsDown());
}

TEST_CASE("A clock that goes round is stopped")
{
    Loop loop;
    std::size_t heard = 0;
    for (int tick = 0; tick < 150; ++tick)
        heard = loop.run(2, {{0xF8}}).size();
    CHECK(loop.guard.hearsEcho());
    CHECK(heard == 0);
}

TEST_CASE("A sequencer that repeats itself loses nothing, and no probe ends its notes")
{
    Loop loop;
    loop.copies = 0;
    Messages drone;
    for (int note = 1; note < 40; note += 4)
        drone.push_back({0x90, note, 9});
    loop.run(1, drone);

    const Messages step{{0xF8}, {0x80, 60, 0}, {0x90, 60, 9}, {0xB0, 1, 5}};
    for (int repeat = 0; repeat < 200; ++repeat)
        REQUIRE(loop.run(5, step) == step);
    CHECK(loop.recoveries == 0);
    CHECK(loop.probes.size() == 3 * 10);
    for (const auto& note : drone)
        CHECK(loop.synth.isDown(1, note[1]));
}

TEST_CASE("A panic button that ends every key is not taken for the probe's echo")
{
    Loop loop;
    loop.copies = 0;
    const bool rising = GENERATE(true, false);
    Messages sweep;
    for (int note = 0; note < 128; ++note)
        sweep.push_back({0x80, rising ? note : 127 - note, 64});
    for (int repeat = 0; repeat < 50; ++repeat)
        REQUIRE(loop.run(5, sweep) == sweep);
    CHECK_FALSE(loop.probes.empty());
    CHECK(loop.recoveries == 0);
}

TEST_CASE("Ordinary playing and a clock draw no probe")
{
    Loop loop;
    loop.copies = 0;
    for (int note = 0; note < 500; ++note)
        loop.run(1, {{0xF8}, {0x90, note % 100, 9}, {0x80, note % 100, 9}});
    CHECK(loop.probes.empty());
}

TEST_CASE("A channel that the synth does not echo is left alone")
{
    Loop loop;
    loop.echoes = [](const Bytes& bytes) { return (bytes[0] & 0x0F) == 0; };
    loop.start();
    const Messages step{{0x91, 60, 9}, {0x81, 60, 9}};
    for (int repeat = 0; repeat < 50; ++repeat)
        REQUIRE(loop.run(5, step) == step);
}

TEST_CASE("When the echo ends, repeats and clock pass again")
{
    Loop loop;
    loop.start();
    loop.copies = 0;
    const Messages step{{0xF8}, {0x90, 60, 9}, {0x80, 60, 9}};
    for (int repeat = 0; repeat < 30; ++repeat)
        loop.run(5, step);
    CHECK_FALSE(loop.guard.hearsEcho());
    CHECK(loop.run(5, step) == step);
}
