// The filter, drive, volume, pan, delay, reverb and limiter, each against its textbook figures.
#include "Engine/Bounce.h"
#include "Preset/FactoryBank.h"
#include "Studio.h"

#include <limits>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Rack : Studio
{
    using Studio::Studio;

    double gainAt(double hertz)
    {
        feedSine(hertz, 0.05);
        return decibels(amplitudeAt(steady(), hertz, rate) / 0.05);
    }

    void feedBurst(double hertz, double length)
    {
        input = [=](double seconds)
        {
            return seconds < length
                       ? 0.4 * std::pow(std::sin(twoPi * seconds / length / 2), 2) * std::sin(twoPi * hertz * seconds)
                       : 0.0;
        };
    }
};

std::ptrdiff_t placeOfPeak(Samples sound)
{
    return std::ranges::max_element(sound, {}, [](float sample) { return std::abs(sample); }) - sound.begin();
}
} // namespace

TEST_CASE("With its knobs out of the way, the rack changes no sample")
{
    Rack rack(GENERATE(8000.0, 48000.0));
    Rack off(rack.rate);
    off.switchSound(false);
    rack.channels = GENERATE(1U, 2U);
    rack.feedNoise(0.8);
    off.feedNoise(0.8);
    CHECK((rack.play(0.5) == off.play(0.5)));
    CHECK((rack.right == off.right));
}

TEST_CASE_METHOD(Rack, "With no resonance the filter is Butterworth's, of two poles")
{
    set(cutoff, 500);
    const auto type = GENERATE(FilterType::low, FilterType::band, FilterType::high);
    set(filterType, type);
    for (const double ratio : {0.25, 1.0, 4.0})
    {
        const std::array numerators{1.0, std::sqrt(2.0) * ratio, ratio * ratio};
        const double expected = numerators[static_cast<std::size_t>(type)] / std::sqrt(1.0 + std::pow(ratio, 4));
        CHECK(gainAt(500.0 * ratio) == Approx(decibels(expected)).margin(0.15));
    }
}

TEST_CASE_METHOD(Rack, "Resonance raises a peak at the cutoff, and leaves noise about as loud")
{
    set(cutoff, 1000);
    set(filterType, GENERATE(FilterType::low, FilterType::band));
    feedNoise(0.1);
    const double plain = rmsOf(steady(2.0));
    set(resonance, 100);
    CHECK(decibels(rmsOf(steady(2.0)) / plain) == Approx(3.0).margin(4.0));
    CHECK(gainAt(1000.0) > gainAt(500.0) + 18.0);
}

TEST_CASE("A resonant filter that is thrown from end to end 2,000 times a second stays quiet")
{
    Rack rack(GENERATE(8000.0, 48000.0));
    rack.set(Rack::filterType, GENERATE(FilterType::low, FilterType::band, FilterType::high));
    rack.set(Rack::resonance, 100);
    rack.set(Rack::cutoff, 630);
    rack.aimLane(Rack::cutoff, 1.0);
    rack.lineSamples = static_cast<int>(rack.rate / 2000.0);
    rack.moveLanes = [&, random = std::minstd_rand()](double) mutable
    { rack.lanes.values[0] = random() % 8 == 0 ? 1.0F - rack.lanes.values[0] : rack.lanes.values[0]; };
    rack.feedNoise(0.02);
    CHECK(peakOf(rack.play(3.0)) < 0.4);
}

TEST_CASE_METHOD(Rack, "Drive adds harmonics and little aliasing, at about the same loudness")
{
    const double hertz = GENERATE(440.0, 2093.0);
    set(drive, GENERATE(40, 100));
    feedSine(hertz, 0.2);
    const auto tone = steady(0.5);
    CHECK(decibels(amplitudeAt(tone, 3 * hertz) / amplitudeAt(tone, hertz)) > -30.0);
    CHECK(Spectrum(tone).shareOffHarmonicsOf(hertz) < -60.0);
    CHECK(decibels(rmsOf(tone) / (0.2 / std::sqrt(2.0))) == Approx(0.0).margin(2.0));
}

TEST_CASE_METHOD(Rack, "A touch of Drive dulls nothing")
{
    set(drive, 1);
    CHECK(gainAt(GENERATE(100.0, 16000.0)) == Approx(0.0).margin(0.4));
}

TEST_CASE_METHOD(Rack, "Volume is in decibels and ends in silence, and Pan keeps the power")
{
    set(volume, -12);
    CHECK(gainAt(1000.0) == Approx(-12.0).margin(0.01));
    set(pan, -100);
    CHECK(gainAt(1000.0) == Approx(-12.0 + 3.01).margin(0.01));
    CHECK(peakOf(Samples(right).last(1000)) == 0.0);

    channels = 1;
    CHECK(gainAt(1000.0) == Approx(-12.0).margin(0.01));
    set(volume, -60);
    CHECK(peakOf(steady()) == 0.0);
}

TEST_CASE_METHOD(Rack, "Echoes come left and right in turn, each smaller by Feedback")
{
    set(delay, 100);
    set(feedback, 50);
    feedBurst(700.0, 0.02);
    play(1.5);

    constexpr std::size_t dottedEighth = 18000; // at 120 bpm
    const auto echo = [&](const auto& side, std::size_t number)
    { return rmsOf(Samples(side).subspan(number * dottedEighth, 1500)); };
    CHECK(echo(left, 1) / echo(left, 0) == Approx(1.0).margin(0.06));
    CHECK(echo(right, 2) / echo(left, 1) == Approx(0.5).margin(0.04));
    CHECK(echo(left, 3) / echo(right, 2) == Approx(0.5).margin(0.04));
    CHECK(echo(left, 1) > 3.0 * echo(right, 1));
    CHECK(echo(right, 2) > 3.0 * echo(left, 2));
}

TEST_CASE("The delay follows the song's tempo, and a time of over three seconds is halved")
{
    const auto [tempo, seconds] = GENERATE(std::pair{150.0, 1.6}, std::pair{80.0, 3.0}, std::pair{25.0, 2.4});
    ParameterValues values;
    values.set(ParameterId::delay, 100);
    values.set(ParameterId::delayTime, *parameterOf(ParameterId::delayTime).parse("1/1"));
    Bounce bounce(values, {.structure = defaultPatch().structure, .sound = true}, {.tempo = tempo, .mainChannels = 1});
    bounce.path().add<BuiltInSound>();

    const float* bus = nullptr;
    bounce.input = [&](std::span<float* const> channels, int)
    {
        channels[0][0] = 0.5F;
        bus = channels[0];
    };
    bounce.process(160000);
    CHECK(1 + placeOfPeak({bus + 1, 159999}) == std::lround(seconds * 48000.0));
}

TEST_CASE("A change of tempo neither clicks nor bends the echoes")
{
    ParameterValues values;
    values.set(ParameterId::delay, 100);
    Bounce bounce(values, {.structure = defaultPatch().structure, .sound = true}, {.mainChannels = 1});
    bounce.path().add<BuiltInSound>();

    const float* bus = nullptr;
    std::vector<float> heard;
    bounce.input = [&](std::span<float* const> channels, int samples)
    {
        for (std::size_t index = 0; index < toSize(samples); ++index)
            channels[0][index] =
                static_cast<float>(0.1 * std::sin(twoPi * 311.0 * static_cast<double>(heard.size() + index) / 48000.0));
        bus = channels[0];
    };
    for (int block = 0; block < 1200; ++block)
    {
        if (block > 1000)
            bounce.changeTempo(block < 1100 ? 120.0 + (block - 1000) : 70.0);
        bounce.process(480);
        heard.insert(heard.end(), bus, bus + 480);
    }
    const auto changing = Samples(heard).last(96000);
    CHECK(clickOf(changing) < -80.0);
    CHECK(Spectrum(changing).shareWhere([](double hertz) { return std::abs(hertz - 311.0) > 100.0; }) < -50.0);
}

TEST_CASE("The reverb falls by 60 dB in Reverb Time, at any rate")
{
    Rack rack(GENERATE(8000.0, 48000.0, 96000.0));
    const double time = GENERATE(0.6, 3.0, 12.0);
    rack.set(Rack::reverb, 100);
    rack.set(Rack::reverbTime, time);
    rack.feedBurst(500.0, 0.004);
    rack.play(0.2 + time);

    const auto levelFrom = [&](double share)
    { return decibels(rmsOf(rack.between(0.2 + share * time, 0.2 + (share + 0.25) * time))); };
    CHECK(levelFrom(0.0) - levelFrom(0.5) == Approx(30.0).epsilon(0.1));
}

TEST_CASE_METHOD(Rack, "The reverb's tail is like noise: dense, wide, and with no tone standing out")
{
    set(reverb, 100);
    set(reverbTime, 30);
    input = [](double seconds) { return seconds == 0.0 ? 0.5 : 0.0; };
    play(4.5);

    // Gaussian noise has 32% of its samples beyond one deviation, and separate echoes have far fewer.
    const auto early = between(0.15, 0.2);
    const double deviation = rmsOf(early);
    const auto beyond = std::ranges::count_if(early, [&](float sample) { return std::abs(sample) > deviation; });
    CHECK(static_cast<double>(beyond) / 2400.0 == Approx(0.32).margin(0.04));

    double product = 0.0;
    for (std::size_t index = 24000; index < left.size(); ++index)
        product += left[index] * right[index];
    CHECK(std::abs(product) < 0.1 * 192000 * std::pow(rmsOf(between(0.5, 4.5)), 2));

    // A resonance would stand out in every stretch. In noise, the mean of eight is hardly ever 3.5 times the norm.
    std::vector<float> levels;
    for (int hertz = 400; hertz < 800; hertz += 4)
    {
        double power = 0.0;
        for (int stretch = 1; stretch <= 8; ++stretch)
            power += std::pow(amplitudeAt(between(0.5 * stretch, 0.5 * stretch + 0.5), hertz), 2);
        levels.push_back(static_cast<float>(std::sqrt(power)));
    }
    CHECK(std::pow(peakOf(levels) / rmsOf(levels), 2) < 3.5);
}

TEST_CASE_METHOD(Rack, "The limiter turns a loud tone down without distorting it, and then lets go")
{
    feedSine(100.0, GENERATE(1.0, 20.0));
    const auto tone = steady(0.5);
    CHECK(peakOf(left) < 0.99);
    CHECK(peakOf(tone) > 0.85);
    CHECK(Spectrum(tone).shareWhere([](double hertz) { return hertz > 150.0; }) < -60.0);
    play(1.0);
    feedSine(100.0, 0.5);
    play(1.0);
    CHECK(peakOf(steady()) == Approx(0.5));
}

TEST_CASE("No input and no setting gives a sample at full scale, or leaves a mark")
{
    Rack rack(GENERATE(8000.0, 48000.0, 384000.0));
    const double extreme = GENERATE(0.0, 1.0);
    for (const auto& row : parameters())
        if (isSoundKnob(row))
            rack.set(*row.id, row.denormalise(extreme));
    rack.set(Rack::volume, 12);
    rack.scatter();
    for (int key = 0; key < 128; ++key)
        rack.press(127 - key, 1 + key % 16, 127);

    using Limits = std::numeric_limits<float>;
    rack.input = [random = std::minstd_rand()](double) mutable
    {
        return std::array{Limits::quiet_NaN(), Limits::infinity(), Limits::max(), Limits::lowest(), 1.0F}[random() % 5];
    };
    rack.play(0.3);
    rack.feedSine(30.0, 0.1);
    CHECK(rmsOf(rack.play(0.3)) > 0.001);
    for (const auto* side : {&rack.left, &rack.right})
        CHECK(std::ranges::all_of(*side, [](float sample) { return std::abs(sample) < 0.99F; }));
}

TEST_CASE_METHOD(Rack, "The tail has fallen by 60 dB when it says, and is not far shorter")
{
    const auto changes = GENERATE(std::vector{std::pair{release, 2000.0}}, std::vector{std::pair{reverb, 100.0}},
                                  std::vector{std::pair{delay, 100.0}, {feedback, 70.0}},
                                  std::vector{std::pair{cutoff, 55.0}, {resonance, 100.0}},
                                  std::vector{std::pair{delay, 100.0}, {reverb, 100.0}, {drive, 100.0}});
    for (const auto& [id, value] : changes)
        set(id, value);
    const int key = changes.front().first == cutoff ? 33 : 69;
    press(key);
    const double held = peakOf(play(3.0));
    lift(key);

    const double tail = BuiltInSound::tailSeconds(values.toSettings().sound, 120.0);
    play(tail + 1.0);
    CHECK(decibels(peakOf(between(3.0 + tail, 3.9 + tail)) / held) < -60.0);
    CHECK(decibels(peakOf(between(3.0 + 0.4 * tail, 3.0 + tail)) / held) > -60.0);
}
