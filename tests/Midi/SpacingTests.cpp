// NRPN and RPN messages on their way into a VST3, which keeps each controller in a queue of its own.
#include "Midi/EntrySpacer.h"
#include "MidiRig.h"
#include "Support/Catch.h"

#include <map>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Spaced
{
    std::vector<Sent> sent;
    std::size_t largestBlock = 0;

    Spaced(const std::vector<Sent>& input, int blockSize)
    {
        EntrySpacer spacer;
        auto next = input.begin();
        for (int start = 0; start < input.back().sample + 2000; start += blockSize)
        {
            std::vector<MidiEvent> block;
            for (; next != input.end() && next->sample < start + blockSize; ++next)
                block.push_back(eventOf(next->bytes, next->sample - start));
            const auto events = spacer.process(block, blockSize);
            largestBlock = std::max(largestBlock, events.size());
            for (const auto& event : events)
                sent.push_back({start + event.sample, Bytes(event.data(), event.data() + event.size)});
        }
    }
};

Messages untimed(const std::vector<Sent>& sent)
{
    Messages messages;
    for (const auto& each : sent)
        messages.push_back(each.bytes);
    return messages;
}

/** One value of a controller survives on each sample, and those of a sample come in order of number. */
Messages throughVst3(const std::vector<Sent>& sent)
{
    std::map<Bytes, Bytes> points;
    for (const auto& [sample, bytes] : sent)
        points[{sample, bytes[0], bytes[1]}] = bytes;
    Messages heard;
    for (const auto& [place, bytes] : points)
        heard.push_back(bytes);
    return heard;
}
} // namespace

TEST_CASE("Two NRPN lanes and MPE's zone reach a VST3 whole and in order, whatever the block size")
{
    MidiRig rig;
    rig.addLane(0, MidiKind::nrpn, 300);
    rig.addLane(1, MidiKind::nrpn, 301);
    rig.voices.on = true;
    rig.voices.bendSemitones = 12;
    const auto sent =
        rig.run(15000, 512, 1500, {}, [&](int line) { rig.values.values.fill(static_cast<float>(line) / 10.0F); });
    REQUIRE(sent.size() == 3 * 16 + 10 * 8);
    REQUIRE(throughVst3(sent) != untimed(sent));

    const Spaced spaced(sent, GENERATE(1, 3, 64, 1501));
    CHECK(throughVst3(spaced.sent) == untimed(sent));
    CHECK(spaced.sent.back().sample == 9 * 1500 + 7);
}

TEST_CASE("A note keeps its sample beside an NRPN, and waits for an RPN")
{
    const int msb = GENERATE(99, 101);
    const std::vector<Sent> sent{
        {10, {0xB0, msb, 0}}, {10, {0xB0, msb - 1, 6}}, {10, {0xB0, 6, 1}}, {10, {0x91, 60, 9}}, {11, {0x81, 60, 9}}};
    const auto spaced = Spaced(sent, GENERATE(1, 11, 64)).sent;
    if (msb == 99)
        CHECK(spaced == std::vector<Sent>{sent[0], sent[3], {11, sent[1].bytes}, sent[4], {12, sent[2].bytes}});
    else
        CHECK(spaced ==
              std::vector<Sent>{
                  sent[0], {11, sent[1].bytes}, {12, sent[2].bytes}, {12, sent[3].bytes}, {12, sent[4].bytes}});
}

TEST_CASE("More NRPN messages than samples are all sent, in order, and fall no further behind")
{
    std::vector<Sent> sent;
    sent.reserve(8000);
    for (int index = 0; index < 8000; ++index)
        sent.push_back({index / 4, {0xB0, 98, index % 128}});
    const Spaced spaced(sent, 64);
    CHECK(untimed(spaced.sent) == untimed(sent));
    CHECK(spaced.sent.back().sample == sent.back().sample + EntrySpacer::longestDelay);
}

TEST_CASE("Messages that are carried into a full block do not overfill it")
{
    std::vector<Sent> sent(100, {511, {0xB0, 101, 0}});
    for (int index = 0; index < 340; ++index)
        sent.push_back({512 + index, {index % 2 == 0 ? 0x90 : 0x80, 60, 9}});
    const Spaced spaced(sent, 512);
    CHECK(untimed(spaced.sent) == untimed(sent));
    CHECK(spaced.largestBlock == 340);
}

TEST_CASE("SysEx, whose data is borrowed, leaves in its own block even if that is empty")
{
    const std::array<std::uint8_t, 5> bytes{0xF0, 1, 2, 3, 0xF7};
    const std::array events{eventOf({0xB0, 101, 0}), eventOf({0xB0, 100, 0}), MidiEvent::of(bytes)};
    EntrySpacer spacer;
    CHECK(std::ranges::equal(spacer.process(events, 0), std::array{events[2]}));
    CHECK(std::ranges::equal(spacer.process({}, 64), std::array{events[0], eventOf({0xB0, 100, 0}, 1)}));
}
