// How the swarm voice answers MIDI.
#include "Studio.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
bool sounds(Samples tone, double key)
{
    return amplitudeAt(tone, hertzOfKey(key)) > 0.005;
}
} // namespace

TEST_CASE_METHOD(Studio, "A note starts on its own sample")
{
    const int sample = GENERATE(0, 13, 1001);
    send(midi::message(midi::noteOn, 1, 69, 90), sample);
    play(0.1);

    // A sine's first sample is 0.
    CHECK(std::ranges::find_if(left, [](float value) { return value != 0.0F; }) - left.begin() == sample + 1);
}

TEST_CASE_METHOD(Studio, "A harder note is louder, and the softest is still heard")
{
    std::vector<double> levels;
    for (const int velocity : {1, 64, 127})
    {
        press(69, 1, velocity);
        levels.push_back(decibels(rmsOf(steady())));
    }
    CHECK(levels[0] > -45.0);
    CHECK(levels[1] > levels[0] + 6.0);
    CHECK(levels[2] > levels[1] + 6.0);
}

TEST_CASE_METHOD(Studio, "Bend spans two semitones until RPN 0 says otherwise, and keeps to its channel")
{
    press(69);
    send(midi::bend(2, 16383));
    CHECK(hertzOf(steady()) == Approx(440.0).epsilon(1.0e-4));
    send(midi::bend(1, 0));
    CHECK(hertzOf(steady()) == Approx(hertzOfKey(67)).epsilon(1.0e-4));
    sendRegistered(1, 0, 12);
    send(midi::controller(1, 38, 50));
    CHECK(hertzOf(steady()) == Approx(hertzOfKey(56.5)).epsilon(1.0e-4));

    for (const auto& [number, value] : {std::pair{99, 0}, {98, 0}, {6, 1}}) // NRPN 0 is something else
        send(midi::controller(1, number, value));
    CHECK(hertzOf(steady()) == Approx(hertzOfKey(56.5)).epsilon(1.0e-4));
}

TEST_CASE_METHOD(Studio, "A step of bend is spread over the time between two lines")
{
    press(105);
    play(0.25);
    send(midi::bend(1, 0));
    play(0.25);
    CHECK(hertzOf(between(0.25, 0.253)) > hertzOfKey(104.8));
    CHECK(hertzOf(between(0.265, 0.27)) == Approx(hertzOfKey(104)).epsilon(0.02));
    CHECK(hertzOf(between(0.31, 0.32)) < hertzOfKey(103.1));
}

TEST_CASE_METHOD(Studio, "The pedal holds the notes that have been let go, and only those end with it")
{
    send(midi::controller(1, 64, 127));
    press(60);
    press(72);
    press(84, 2);
    lift(60);
    lift(84, 2);
    auto tone = steady();
    CHECK((sounds(tone, 60) && sounds(tone, 72) && !sounds(tone, 84)));

    send(midi::controller(1, GENERATE(64, 121), 0));
    tone = steady();
    CHECK((!sounds(tone, 60) && sounds(tone, 72)));
}

TEST_CASE_METHOD(Studio, "All Notes Off releases even pedalled notes, and All Sound Off cuts their tails")
{
    set(release, 500);
    send(midi::controller(1, 64, 127));
    press(60);
    play(0.1);
    const int number = GENERATE(120, 123);
    send(midi::controller(1, number, 0));
    play(0.7);
    CHECK((peakOf(between(0.12, 0.2)) == 0.0) == (number == 120));
    CHECK(peakOf(between(0.61, 0.8)) == 0.0);
}

TEST_CASE_METHOD(Studio, "The controllers that lanes usually send do nothing")
{
    Studio untouched;
    for (auto* studio : {&untouched, static_cast<Studio*>(this)})
    {
        studio->set(waveform, Waveform::saw);
        studio->press(60);
    }
    for (const int number : {1, 7, 10, 11, 71, 74})
        send(midi::controller(1, number, 3));
    send(midi::message(midi::channelPressure, 1, 100));
    CHECK((play(0.1) == untouched.play(0.1)));
}

TEST_CASE_METHOD(Studio, "Sixteen notes sound at once, and one more takes the oldest without a click")
{
    for (int key = 40; key < 72; key += 2)
    {
        press(key, 1, 40);
        play(0.01);
    }
    auto tone = steady(1.0);
    for (int key = 40; key < 72; key += 2)
        CHECK(sounds(tone, key));

    play(GENERATE(0.0, 0.003));
    press(72, 1, 40);
    const double stolenAt = now() / rate;
    tone = steady(1.0);
    CHECK(clickOf(between(stolenAt - 0.01, stolenAt + 0.1)) < -70.0);
    CHECK((!sounds(tone, 40) && sounds(tone, 42) && sounds(tone, 72)));
}

TEST_CASE_METHOD(Studio, "A note that is dying away is stolen before one that is held")
{
    set(release, 10000);
    for (int key = 60; key < 92; key += 2)
        press(key, 1, 60);
    play(0.1);
    lift(80);
    press(95, 1, 60);
    const auto tone = steady(0.5);
    CHECK((sounds(tone, 60) && !sounds(tone, 80) && sounds(tone, 95)));
}

TEST_CASE_METHOD(Studio, "Two channels that play one key add up, whenever the second starts")
{
    press(69);
    const double alone = rmsOf(steady());
    play(0.5 / 440.0);
    press(69, 2);
    CHECK(rmsOf(steady()) == Approx(2.0 * alone).epsilon(0.01));
}

TEST_CASE_METHOD(Studio, "In an MPE zone each note bends by 48 semitones, and the master bends and pedals them all")
{
    const auto [master, first, second] = GENERATE(std::array{1, 2, 3}, std::array{16, 15, 14});
    sendRegistered(master, 6, 5);
    press(60, first);
    press(72, second);
    send(midi::bend(second, 8192 + 2048));
    auto tone = steady();
    CHECK((sounds(tone, 60) && sounds(tone, 84) && !sounds(tone, 72)));

    sendRegistered(first, 0, 24); // for every member
    send(midi::bend(master, 0));
    send(midi::controller(master, 64, 127));
    lift(60, first);
    tone = steady();
    CHECK((sounds(tone, 58) && sounds(tone, 76)));

    send(midi::controller(master, 123, 0));
    CHECK(peakOf(steady()) == 0.0);

    sendRegistered(master, 6, 0);
    press(60, first);
    send(midi::bend(first, 0));
    CHECK(hertzOf(steady()) == Approx(hertzOfKey(58)).epsilon(1.0e-4));
}

TEST_CASE_METHOD(Studio, "In an MPE zone pressure swells a note and CC 74 brightens it, and no other")
{
    set(waveform, Waveform::saw);
    sendRegistered(1, 6, 15);
    press(69, 2);
    press(70, 3);
    const auto plain = steady();
    CHECK(sounds(plain, 69));
    const auto gainAt = [&](Samples tone, double hertz)
    { return decibels(amplitudeAt(tone, hertz) / amplitudeAt(plain, hertz)); };

    send(midi::message(midi::channelPressure, 2, 127));
    const auto pressed = steady();
    CHECK(gainAt(pressed, 440.0) > 3.0);
    CHECK(gainAt(pressed, hertzOfKey(70)) == Approx(0.0).margin(0.05));

    send(midi::message(midi::channelPressure, 2, 0));
    send(midi::controller(2, 74, 0));
    send(midi::controller(3, 74, 127));
    const auto tilted = steady();
    CHECK(gainAt(tilted, 10 * 440.0) < -10.0);
    CHECK(gainAt(tilted, 10 * hertzOfKey(70)) > 4.0);
    CHECK(gainAt(tilted, 440.0) > -2.0);
}

TEST_CASE_METHOD(Studio, "In an MPE zone a tail keeps its pitch when another note takes its channel")
{
    set(release, 10000);
    sendRegistered(1, 6, 1);
    send(midi::bend(2, 8192 + 2048));
    press(60, 2);
    play(0.1);
    lift(60, 2);
    send(midi::bend(2, 8192));
    press(65, 2);
    const auto tone = steady();
    CHECK((sounds(tone, 72) && sounds(tone, 65) && !sounds(tone, 60)));
}

TEST_CASE_METHOD(Studio, "Switching on in the middle of a chord sounds what is held, with its zone and bends")
{
    const bool bySound = GENERATE(true, false);
    switchSound(!bySound);
    hasVoice = bySound;
    sendRegistered(1, 6, 15);
    press(60, 2);
    press(64, 3);
    send(midi::bend(2, 8192 + 2048));
    lift(64, 3);
    CHECK(peakOf(play(0.1)) == 0.0);

    switchSound(true);
    hasVoice = true;
    CHECK(hertzOf(steady()) == Approx(hertzOfKey(72)).epsilon(1.0e-4));
}
