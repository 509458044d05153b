// What the swarm voice sounds like: pitch, purity, level, and how it follows the gnats.
#include "Studio.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("A key sounds at its equal-tempered pitch, moved by Tune, at any rate")
{
    Studio studio(GENERATE(8000.0, 44100.0, 384000.0));
    const int key = GENERATE(28, 69, 93);
    studio.press(key);
    CHECK(hertzOf(studio.steady(), studio.rate) == Approx(hertzOfKey(key)).epsilon(1.0e-4));
    studio.set(Studio::tune, -7);
    CHECK(hertzOf(studio.steady(), studio.rate) == Approx(hertzOfKey(key - 7)).epsilon(1.0e-4));
}

TEST_CASE("Aliasing stays below -60 dB up to the top of the piano")
{
    const auto waveform = GENERATE(everyWaveform());
    const double rate = GENERATE(44100.0, 48000.0, 96000.0);
    for (const int key : {28, 45, 60, 71, 79, 84, 90, 93, 96, 108})
    {
        Studio studio(rate);
        studio.set(Studio::waveform, waveform);
        studio.lanes.soloists = 8;
        studio.press(key);
        CAPTURE(waveform, rate, key);
        CHECK(Spectrum(studio.steady(0.75), rate).shareOffHarmonicsOf(hertzOfKey(key)) < -60.0);
    }
}

TEST_CASE("A bend of four octaves brings no aliasing with it")
{
    Studio studio;
    studio.set(Studio::waveform, Waveform::saw);
    studio.sendRegistered(1, 0, 48);
    studio.press(48);
    studio.play(0.1);
    studio.send(midi::bend(1, 8192 + 8000));
    CHECK(Spectrum(studio.steady(0.5)).shareOffHarmonicsOf(hertzOfKey(48 + 48 * 8000 / 8192.0)) < -60.0);
}

TEST_CASE_METHOD(Studio, "Each waveform has Fourier's harmonics, up to 16 kHz")
{
    const auto wave = GENERATE(everyWaveform());
    set(waveform, wave);
    press(69);
    const auto tone = steady();
    for (const int harmonic : {2, 3, 4, 9, 37})
    {
        const double odd = harmonic % 2;
        const std::array expected{1.0 / harmonic, odd / harmonic, odd / (harmonic * harmonic), 0.0};
        CHECK(amplitudeAt(tone, 440.0 * harmonic) / amplitudeAt(tone, 440.0) ==
              Approx(expected[static_cast<std::size_t>(wave)]).margin(1.0e-4));
    }
}

TEST_CASE_METHOD(Studio, "Each oscillator is pulled out of tune by its own gnat, by up to four semitones")
{
    set(smear, 100);
    lanes.soloists = 3;
    lanes.strays = {{{0.5F}, {-0.25F}, {1.0F}, {-1.0F}}};
    press(81);
    const auto tone = steady();
    for (const double semitones : {2.0, -1.0, 4.0})
        CHECK(amplitudeAt(tone, hertzOfKey(81 + semitones)) ==
              Approx(rmsOf(tone) * std::sqrt(2.0 / 3.0)).epsilon(0.02));
    CHECK(amplitudeAt(tone, hertzOfKey(81 - 4)) < 0.001 * rmsOf(tone)); // the fourth is no soloist
}

TEST_CASE_METHOD(Studio, "A low Smear is a chorus of a few cents")
{
    set(smear, 15);
    lanes.strays[0].pitch = 1.0F;
    press(93);
    CHECK(1200.0 * std::log2(hertzOf(steady(1.0)) / 1760.0) == Approx(6.0).margin(1.0));
}

TEST_CASE_METHOD(Studio, "Pitch glides between lines, however slow they are")
{
    set(smear, 100);
    lineSamples = 48000;
    moveLanes = [this](double seconds) { lanes.strays[0].pitch = seconds > 0.0 ? 1.0F : 0.0F; };
    press(69);
    play(2.0);
    for (const double share : {0.25, 0.5, 0.75})
        CHECK(hertzOf(between(0.98 + share, 1.02 + share)) == Approx(hertzOfKey(69 + 4 * share)).epsilon(0.005));
}

TEST_CASE_METHOD(Studio, "An oscillator's side and level follow its gnat")
{
    set(smear, 100);
    set(width, 100);
    lanes.soloists = 2;
    lanes.strays = {{{0.5F, -1.0F, 0.5F}, {-0.5F, 1.0F, -0.5F}}};
    press(69);
    play(0.5);
    CHECK(hertzOf(left) == Approx(hertzOfKey(71)).epsilon(0.001));
    CHECK(hertzOf(right) == Approx(hertzOfKey(67)).epsilon(0.001));
    CHECK(decibels(rmsOf(left) / rmsOf(right)) > 4.0);

    set(width, 0);
    steady();
    CHECK(std::ranges::equal(Samples(left).last(1000), Samples(right).last(1000)));
}

TEST_CASE("Loudness hardly depends on the soloists, the waveform or the smear")
{
    const auto loudness = [](int soloists, Waveform waveform, double smear)
    {
        Studio studio;
        studio.set(Studio::waveform, waveform);
        studio.set(Studio::smear, smear);
        studio.scatter(soloists);
        studio.press(57);
        studio.play(4.0);
        return decibels(std::hypot(rmsOf(studio.left), rmsOf(studio.right)));
    };
    const auto waveform = GENERATE(everyWaveform());
    const int soloists = GENERATE(2, 8);
    const double smear = GENERATE(0.0, 15.0, 35.0, 100.0);
    CHECK(loudness(soloists, waveform, smear) == Approx(loudness(1, Waveform::sine, 0.0)).margin(1.5));
}

TEST_CASE("A swarm that gathers becomes one full wave, wherever its phases were")
{
    Studio alone;
    Studio swarm;
    for (auto* studio : {&alone, &swarm})
    {
        studio->set(Studio::waveform, Waveform::saw);
        studio->set(Studio::smear, 70);
        studio->press(45);
    }
    swarm.scatter(GENERATE(2, 3, 8));
    swarm.play(GENERATE(0.37, 0.9, 1.71));
    swarm.moveLanes = [&](double) { swarm.lanes.strays = {}; };
    swarm.play(2.0);

    const auto gathered = swarm.steady();
    const auto single = alone.steady();
    for (const double hertz : {110.0, 220.0, 330.0, 1100.0})
        CHECK(decibels(amplitudeAt(gathered, hertz) / amplitudeAt(single, hertz)) == Approx(0.0).margin(0.5));
}

TEST_CASE_METHOD(Studio, "A four-note chord at velocity 90 peaks near -9 dBFS")
{
    values = ParameterValues::initial();
    sound.setValues(values);
    scatter();
    for (const int key : {48, 55, 60, 64})
        press(key);
    CHECK(decibels(peakOf(play(6.0))) == Approx(-9.0).margin(2.0));
}

TEST_CASE_METHOD(Studio, "The envelope rises, falls and dies in the times that its knobs say")
{
    set(attack, 200);
    set(decay, 300);
    set(sustain, 50);
    set(release, 400);
    press(105);
    play(1.0);
    lift(105);
    play(0.5);

    const auto levelAt = [&](double seconds)
    { return peakOf(between(seconds - 0.001, seconds + 0.001)) / peakOf(left); };
    CHECK(levelAt(0.1) == Approx(0.6).margin(0.1));
    CHECK(levelAt(0.2) == Approx(1.0).margin(0.005));
    CHECK(levelAt(0.5) == Approx(0.5).margin(0.01));
    CHECK(levelAt(0.3) > 0.55);
    CHECK(levelAt(1.3) > 0.0);
    CHECK(peakOf(between(1.4, 1.5)) == 0.0);
}
