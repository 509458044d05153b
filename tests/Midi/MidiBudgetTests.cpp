// The cap on messages per second, and the last guard on events in a block.
#include "Core/Draws.h"
#include "MidiRig.h"
#include "Support/Catch.h"

#include <algorithm>
#include <map>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = MidiRig::sampleRate;
constexpr int fastestLines = second / 2000;

/** Four lanes on each of eight channels, all moving at random on every line. */
struct BusyRig : MidiRig
{
    explicit BusyRig(std::vector<MidiKind> kinds)
    {
        for (int slot = 0; slot < maxLanes; ++slot)
            addLane(slot, kinds[toSize(slot) % kinds.size()], 16 + slot % 4, 1 + slot / 4);
    }

    std::vector<Sent> fly(int samples, int blockSize, const std::vector<MidiEvent>& played = {})
    {
        return run(samples, blockSize, fastestLines, played,
                   [this](int line)
                   {
                       for (int slot = 0; slot < maxLanes; ++slot)
                           values.values[toSize(slot)] = Draws(Seed{}, 0, line).unit(slot);
                   });
    }
};

const std::vector everyKind{MidiKind::cc, MidiKind::cc14, MidiKind::nrpn, MidiKind::pitchBend};

int busiestSecond(const std::vector<Sent>& sent)
{
    std::size_t most = 0;
    for (std::size_t first = 0, last = 0; last < sent.size(); ++last)
    {
        while (sent[last].sample - sent[first].sample >= second)
            ++first;
        most = std::max(most, last + 1 - first);
    }
    return static_cast<int>(most);
}

std::vector<MidiEvent> notes(int count, int gap)
{
    std::vector<MidiEvent> played;
    played.reserve(toSize(count));
    for (int index = 0; index < count; ++index)
        played.push_back(eventOf({index % 2 == 0 ? 0x90 : 0x80, index / 2 % 128, 100}, index * gap));
    return played;
}

bool holdsAll(const std::vector<Sent>& sent, const std::vector<MidiEvent>& played)
{
    std::vector<MidiEvent> found;
    for (const auto& each : sent)
        if (each.bytes[0] < 0xA0)
            found.push_back(eventOf(each.bytes, each.sample));
    return found == played;
}
} // namespace

TEST_CASE("No second holds more messages than the budget, and little of it goes unused")
{
    BusyRig rig(everyKind);
    rig.budget = GENERATE(10.0, 100.0, 900.0, 5000.0);
    const auto sent = rig.fly(4 * second, 256);
    CHECK(busiestSecond(sent) <= rig.budget);
    CHECK(static_cast<double>(sent.size()) >= 4 * (0.95 * rig.budget - 4));
    CHECK(rig.output.traffic().thinned);
    CHECK(rig.output.traffic().messagesPerSecond == Approx(rig.budget).epsilon(0.06).margin(8));
}

TEST_CASE("Lanes within the budget land on their line's sample and are not called thinned")
{
    MidiRig rig;
    for (int slot = 0; slot < 24; ++slot)
        rig.addLane(slot, MidiKind::cc, 70 + slot);
    const auto sent =
        rig.run(2 * second, 500, 1500, {}, [&](int line) { rig.values.values.fill(line % 2 == 0 ? 0.0F : 1.0F); });
    CHECK(sent.size() == 64 * 24);
    CHECK(std::ranges::all_of(sent, [](const Sent& each) { return each.sample % 1500 == 0; }));
    CHECK_FALSE(rig.output.traffic().thinned);
    CHECK(rig.output.traffic().messagesPerSecond == Approx(32 * 24));
}

TEST_CASE("Thinned output is the same for any block size")
{
    const auto played = notes(100, 431);
    const auto reference = BusyRig(everyKind).fly(second, 8192, played);
    CHECK(BusyRig(everyKind).fly(second, GENERATE(1, 7, 64, 1023), played) == reference);
}

TEST_CASE("Every lane gets the same number of turns")
{
    std::map<Bytes, int> turns;
    for (const auto& each : BusyRig({MidiKind::cc14}).fly(3 * second, 512))
        ++turns[{each.bytes[0], each.bytes[1]}];
    REQUIRE(turns.size() == 64);
    const auto [fewest, most] = std::ranges::minmax_element(turns, {}, [](const auto& entry) { return entry.second; });
    CHECK(most->second - fewest->second <= 1);
}

TEST_CASE("Pairs and NRPN groups leave whole, on one sample, whatever is played meanwhile")
{
    const auto sent = BusyRig({MidiKind::cc14, MidiKind::nrpn}).fly(second, 100, notes(2000, 23));
    int groups = 0;
    for (std::size_t index = 0; index < sent.size(); ++groups)
    {
        const auto& first = sent[index++];
        if (first.bytes[0] < 0xB0)
            continue;
        for (const int number : first.bytes[1] == 99 ? Bytes{98, 6, 38} : Bytes{first.bytes[1] + 32})
        {
            const auto& next = sent.at(index++);
            REQUIRE(next == Sent{first.sample, {first.bytes[0], number, next.bytes[2]}});
        }
    }
    CHECK(groups > 2250);
}

TEST_CASE("The newest value wins, and the final one arrives with no further line")
{
    BusyRig rig({MidiKind::cc});
    rig.budget = 50;
    rig.fly(second / 10, 512);
    rig.values.values.fill(1.0F);
    auto sent = rig.run(1, 1, 1);
    const auto later = rig.run(second, 512, 0);
    sent.insert(sent.end(), later.begin(), later.end());

    CHECK(sent.size() == maxLanes);
    CHECK(std::ranges::all_of(sent, [](const Sent& each) { return each.bytes[2] == 127; }));
    rig.run(second, 512, 0);
    CHECK_FALSE(rig.output.traffic().thinned);
}

TEST_CASE("What follows a resend does not depend on what went before")
{
    BusyRig used(everyKind);
    used.fly(GENERATE(1000, 12345), 512, {eventOf({0xB0, 16, 3}, 5), eventOf({0xE0, 9, 9}, 6)});
    used.resend();
    CHECK(used.fly(second, 300) == BusyRig(everyKind).fly(second, 512));
}

TEST_CASE("Scrubbing does not flood a DIN cable")
{
    BusyRig rig(everyKind);
    std::size_t messages = 0;
    for (int block = 0; block < 4 * second / 64; ++block)
    {
        rig.resend();
        messages += rig.fly(64, 64).size();
    }
    CHECK(messages <= 4 * 1040);
}

TEST_CASE("32 lanes of 14-bit CC at 2,000 lines a second in blocks of 8,192 lose no played note")
{
    BusyRig rig({MidiKind::cc14});
    rig.budget = GENERATE(900.0, 100000.0);
    const auto played = notes(1000, 47);
    const auto sent = rig.fly(second, 8192, played);
    CHECK(holdsAll(sent, played));
    CHECK(sent.size() > played.size() + 800);
    CHECK(rig.largestBlock <= 340);
    CHECK(std::ranges::is_sorted(sent, {}, &Sent::sample));
}

TEST_CASE("4,096 played events in one block all pass, and the lanes wait for the next")
{
    BusyRig rig({MidiKind::cc14});
    const auto played = notes(4096, 2);
    const auto sent = rig.fly(8192, 8192, played);
    CHECK(sent.size() == played.size());
    CHECK(holdsAll(sent, played));
    CHECK(rig.run(8192, 8192, 0).size() == 2 * maxLanes);
}

TEST_CASE("The rate that is reported takes in what is played")
{
    MidiRig rig;
    rig.run(second, 480, 0, notes(2000, 24));
    CHECK(rig.output.traffic().messagesPerSecond == Approx(2000));
    CHECK_FALSE(rig.output.traffic().thinned);
}
