// The two things that the lanes make at the audio rate: CV, and the audition voice.
#include "Core/Index.h"
#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
#include "Outputs/CvOutput.h"
#include "Sound/Audition.h"
#include "Support/Blocks.h"
#include "Support/Catch.h"

#include <algorithm>
#include <complex>
#include <functional>
#include <numbers>
#include <vector>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Samples = std::vector<float>;

/** CV output 1 of 2, with a line every four samples. Output 0 has no lane and must stay at 0. */
Samples renderCv(LaneSettings lane, const Samples& lines, double sampleRate = 400.0, int blockSize = 5, int jumpAt = -1)
{
    LaneSlots lanes{};
    lane.used = true;
    lane.cv.output = 1;
    lanes[6] = lane;
    CvOutput ramps;
    ramps.prepare({sampleRate});
    ramps.configure({.structure = {.lanes = lanes}, .cvOn = true});

    const int length = 4 * static_cast<int>(lines.size());
    Samples unused(toSize(length));
    Samples output(toSize(length), 9.0F);
    for (int start = 0; start < length; start += blockSize)
    {
        const int end = std::min(start + blockSize, length);
        const std::array buffers{unused.data() + start, output.data() + start};
        playBlock(ramps, {.samples = end - start, .cv = buffers},
                  [&]
                  {
                      for (int line = (start + 3) / 4; 4 * line < end; ++line)
                      {
                          LaneValues values;
                          values.values[6] = lines[toSize(line)];
                          values.gaits[6] = gaitOf(lanes[6]);
                          ramps.onLine({.sample = 4 * line - start,
                                        .lengthSeconds = 4 / sampleRate,
                                        .afterJump = line == jumpAt,
                                        .lanes = values});
                      }
                  });
    }
    CHECK(unused == Samples(toSize(length), 0.0F));
    return output;
}

constexpr int rate = 48000;

/** Blocks of a tenth of a second, each starting with a line. */
struct Listener
{
    Listener() { audition.prepare({rate}); }

    Audition audition;

    Samples listen(int blocks, bool on, const std::function<Samples(int)>& lineOf, float background = 0.0F)
    {
        constexpr int length = rate / 10;
        Samples heard(toSize(blocks * length), background);
        audition.configure({.audition = on});
        for (int block = 0; block < blocks; ++block)
        {
            const std::array main{heard.data() + block * length};
            playBlock(audition, {.samples = length, .main = main},
                      [&] { audition.onLine({.values = lineOf(block), .lanes = {}}); });
        }
        return heard;
    }
};

double amplitudeAt(const Samples& samples, double hertz)
{
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index)
        sum += std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(index) / rate) *
               static_cast<double>(samples[index]);
    return 2 * std::abs(sum) / static_cast<double>(samples.size());
}

float peakOf(const Samples& samples)
{
    const auto [low, high] = std::ranges::minmax(samples);
    return std::max(-low, high);
}
} // namespace

TEST_CASE("CV reaches each line's value as the next line falls due, in blocks of any size")
{
    CHECK(renderCv({}, {0, 1, 0.5}, 400.0, GENERATE(1, 3, 4, 64)) ==
          Samples{0, 0, 0, 0, 0.25, 0.5, 0.75, 1, 0.875, 0.75, 0.625, 0.5});
}

TEST_CASE("Bipolar CV runs from -1 to 1")
{
    LaneSettings lane;
    lane.cv.bipolar = true;
    CHECK(renderCv(lane, {0, 1}) == Samples{-1, -1, -1, -1, -0.5, 0, 0.5, 1});
}

TEST_CASE("CV is a sample-and-hold for slow lines, steps and jumps, unless it is smoothed")
{
    const Samples held{0, 0, 0, 0, 1, 1, 1, 1};
    LaneSettings lane;
    CHECK(renderCv(lane, {0, 1}, 32.0) == held);
    CHECK(renderCv(lane, {0, 1}, 400.0, 5, 1) == held);
    lane.shaping.steps = 2;
    CHECK(renderCv(lane, {0, 1}) == held);
    lane.shaping.smoothingMilliseconds = 1.0;
    CHECK(renderCv(lane, {0, 1}, 32.0) == Samples{0, 0, 0, 0, 0.25, 0.5, 0.75, 1});
}

TEST_CASE("A pulse's CV rises at once and falls smoothly")
{
    LaneSettings lane;
    lane.source.kind = SourceKind::destinationPulse;
    CHECK(renderCv(lane, {0, 1, 0}) == Samples{0, 0, 0, 0, 1, 1, 1, 1, 0.75, 0.5, 0.25, 0});
}

TEST_CASE("Of two lanes on one CV output both are flagged, and the first that is not muted has it")
{
    LaneSlots lanes{};
    lanes[2].used = lanes[4].used = true;
    lanes[2].cv.output = lanes[4].cv.output = 7;
    CHECK(cvRival(lanes, 2) == 4);
    CHECK(cvRival(lanes, 4) == 2);
    CHECK(cvOwner(lanes, 7) == 2);
    lanes[2].muted = true;
    CHECK(cvOwner(lanes, 7) == 4);
}

TEST_CASE("A file gets a channel for each lane, in the order asked for")
{
    LaneSlots lanes{};
    lanes[31].cv.bipolar = true;
    LaneValues values;
    values.values[31] = values.values[3] = 0.25F;

    std::array<float, 2> frame{};
    CvOutput ramps({31, 3});
    ramps.configure({.structure = {.lanes = lanes}, .cvOn = true});
    const std::array buffers{frame.data(), frame.data() + 1};
    playBlock(ramps, {.samples = 1, .cv = buffers}, [&] { ramps.onLine({.lengthSeconds = 0.01, .lanes = values}); });
    CHECK(frame == std::array{-0.5F, 0.25F});
}

TEST_CASE("The audition voice touches nothing while it is off, or once it has faded")
{
    const auto loud = [](int) { return Samples(8, 255.0F); };
    Listener listener;
    CHECK(listener.listen(1, false, loud, 1.0e-30F) == Samples(rate / 10, 1.0e-30F));
    CHECK(peakOf(listener.listen(2, true, loud)) > 0.2F);
    listener.listen(4, false, loud);
    CHECK(listener.listen(1, false, loud, 1.0e-30F) == Samples(rate / 10, 1.0e-30F));
}

TEST_CASE("Each dimension sets the level of its own tuned partial")
{
    const auto heardWith = [](const Samples& line)
    {
        Listener listener;
        listener.listen(3, true, [&](int) { return line; });
        return listener.listen(10, true, [&](int) { return line; });
    };
    const auto full = heardWith({255, 0, 255});
    const auto half = heardWith({255, 0, 127.5});
    CHECK(amplitudeAt(full, 110) > 0.15);
    CHECK(amplitudeAt(full, 165) < 1.0e-3);
    CHECK(amplitudeAt(full, 220) > 0.1);
    CHECK(amplitudeAt(half, 220) == Approx(amplitudeAt(full, 220) / 4).epsilon(0.01));
    CHECK(amplitudeAt(half, 110) == Approx(amplitudeAt(full, 110)).epsilon(0.01));
}

TEST_CASE("The audition voice stays under its ceiling at any width")
{
    const int dimensions = GENERATE(1, 8, 25, 256);
    const float peak = peakOf(Listener().listen(50, true, [&](int) { return Samples(toSize(dimensions), 255.0F); }));
    CHECK(peak <= Audition::ceiling);
    CHECK(peak > 0.15F);
}

TEST_CASE("The audition voice does not click when the line leaps or it is switched")
{
    const auto leaping = [](int block) { return Samples(toSize(1 + block % 3), block % 2 == 0 ? 255.0F : 0.0F); };
    Listener listener;
    Samples heard{0.0F, 0.0F};
    for (const bool on : {true, false, true, false})
    {
        const auto more = listener.listen(7, on, leaping);
        heard.insert(heard.end(), more.begin(), more.end());
    }

    // No sum of steady partials up to 220 Hz bends more sharply than this.
    const double turn = 2 * std::numbers::pi * 220 / rate;
    float sharpest = 0.0F;
    for (std::size_t index = 2; index < heard.size(); ++index)
        sharpest = std::max(sharpest, std::abs(heard[index] - 2 * heard[index - 1] + heard[index - 2]));
    CHECK(sharpest > 0.0F);
    CHECK(sharpest < Audition::ceiling * turn * turn);
}
