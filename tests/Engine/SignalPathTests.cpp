// The order, the delays and the life cycle that the path gives its outputs.
#include "Engine/Bounce.h"
#include "Engine/FakeHost.h"
#include "Outputs/CvOutput.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Message = std::pair<std::int64_t, std::vector<std::uint8_t>>;

/** Notes what it is sent, by the sample since the start. */
struct Tap final : Output
{
    explicit Tap(int samplesLate = 0) : latency(samplesLate) {}

    void onLine(const Line& line) noexcept override { lines.emplace_back(time + line.sample, line.lanes.values[0]); }
    void reset() override { ++resets; }
    int latencySamples() const noexcept override { return latency; }

    void end(const BlockEnd& result) override
    {
        for (const auto& event : result.midi)
            midi.emplace_back(time + event.sample, std::vector(event.data(), event.data() + event.size));

        for (const float* channel : result.block.cv)
            cv.insert(cv.end(), channel, channel + result.block.samples);

        time += result.block.samples;
    }

    int latency;
    int resets = 0;
    std::int64_t time = 0;
    std::vector<std::pair<std::int64_t, float>> lines;
    std::vector<Message> midi;
    std::vector<float> cv;
};

template <typename Items>
Items later(Items items, int delay, std::int64_t end)
{
    for (auto& item : items)
        item.first += delay;

    std::erase_if(items, [end](const auto& item) { return item.first >= end; });
    return items;
}

constexpr MidiEvent noteOn{0, 3, {0x90, 60, 100}};
constexpr MidiEvent noteOff{5, 3, {0x80, 60, 0}};
} // namespace

TEST_CASE("Lines, CV and MIDI come as late as the audio has been made, in blocks of any size")
{
    const int latency = GENERATE(1, 700, 30000);
    const auto run = [](int samplesLate, const auto& check)
    {
        Bounce bounce(patchWith({{ParameterId::linesPerSecond, 500}}), {.cvChannels = 1});
        const auto& latent = bounce.path().add<Tap>(samplesLate);
        bounce.path().add<CvOutput>(std::vector{0});
        const auto& after = bounce.path().add<Tap>();

        std::mt19937 random(5);
        const auto nextSize = randomBlocks(random, 3000);
        std::vector<Message> sent;
        for (std::uint8_t count = 0; bounce.samplesDone() < 96000; count = (count + 1) % 128)
        {
            const auto start = bounce.samplesDone();
            const std::array<std::uint8_t, 6> sysex{0xF0, count, 1, 2, count, 0xF7};
            for (const auto& event : bounce.process(nextSize(), std::array{MidiEvent::of(sysex)}))
                sent.emplace_back(start + event.sample, std::vector(event.data(), event.data() + event.size));
        }

        CHECK(bounce.path().latencySamples() == samplesLate);
        check(latent, after, sent);
    };

    run(0,
        [&](const Tap&, const Tap& prompt, const auto& sentPromptly)
        {
            REQUIRE(prompt.lines.size() > 900);
            run(latency,
                [&](const Tap& latent, const Tap& after, const auto& sent)
                {
                    CHECK((latent.lines == prompt.lines));
                    CHECK((latent.midi == prompt.midi));
                    CHECK((after.lines == later(prompt.lines, latency, after.time)));
                    CHECK((after.midi == later(prompt.midi, latency, after.time)));
                    CHECK((sent == later(sentPromptly, latency, after.time)));
                    CHECK(std::equal(after.cv.begin() + latency, after.cv.end(), prompt.cv.begin()));
                });
        });
}

TEST_CASE("A latency that shrinks to nothing loses no note-off, and keeps the order")
{
    Bounce bounce({}, {});
    auto& latent = bounce.path().add<Tap>(5000);
    const auto& after = bounce.path().add<Tap>();

    bounce.process(100, std::array{noteOn});
    latent.latency = 0;
    bounce.process(100, std::array{noteOff});
    bounce.process(100);
    CHECK(after.midi == std::vector<Message>{{100, {0x90, 60, 100}}, {105, {0x80, 60, 0}}});
}

TEST_CASE("A reset reaches every output, and of the waiting notes sends only the ends")
{
    Bounce bounce({}, {});
    const auto& latent = bounce.path().add<Tap>(5000);
    const auto& after = bounce.path().add<Tap>();

    bounce.process(100, std::array{noteOn, noteOff});
    bounce.path().reset();
    bounce.process(10000);
    CHECK(after.midi == std::vector<Message>{{100, {0x80, 60, 0}}});
    CHECK((latent.resets == 1 && after.resets == 1));
}

TEST_CASE("Two full blocks that a delay brings together are not sent as one that a host would cut short")
{
    Bounce bounce({}, {});
    bounce.path().add<Tap>(50);

    CHECK(bounce.process(100, std::vector(300, MidiEvent{99, 3, {0x80, 60, 0}})).empty());
    CHECK(bounce.process(100, std::vector(300, noteOff)).size() == 340);
    CHECK(bounce.process(100).size() == 260);
}

TEST_CASE("A learned controller moves its setting in a bounce")
{
    Bounce bounce(defaultPatch(), {}, {{20, ParameterId::amount}});
    const auto& tap = bounce.path().add<Tap>();

    bounce.process(4800);
    CHECK(tap.lines.back().second != 0.5F);
    bounce.process(4800, std::array{MidiEvent{0, 3, {0xB3, 20, 0}}});
    CHECK(tap.lines.back().second == 0.5F);
}
