#include "Midi/KnobListener.h"
#include "Midi/MidiRig.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;
using Wanted = KnobListener::Wanted;

namespace
{
struct Ear
{
    KnobListener listener;
    std::optional<TurnedKnob> knob;

    explicit Ear(Wanted wanted = Wanted::knob) { listener.listenFor(wanted); }

    /** 5 ms, in which what is played passes on beside what the lanes send. */
    void block(const Messages& played, const Messages& ours = {})
    {
        std::vector<MidiEvent> in;
        for (const auto& bytes : played)
            in.push_back(eventOf(bytes));
        auto out = in;
        for (const auto& bytes : ours)
            out.push_back(eventOf(bytes));
        if (const auto heard = listener.hear(in, out, 0.005))
            knob = heard;
    }

    /** Each in a block of its own, as a slow cable brings them. */
    void play(const Messages& messages)
    {
        for (const auto& message : messages)
            block({message});
    }

    void turn(int number, const std::vector<int>& values, int status = 0xB0)
    {
        for (const int value : values)
            block({{status, number, value}});
    }

    std::optional<TurnedKnob> after(double seconds = 0.5)
    {
        for (int count = 0; count < seconds * 200; ++count)
            block({});
        return knob;
    }
};
} // namespace

TEST_CASE("The knob that travels is learned with its channel, among all that strays in")
{
    Ear ear;
    ear.play({{0xB0, 0, 1}, {0xB0, 32, 2}, {0xC0, 5}, {0xB0, 7, 100}, {0xB0, 10, 64}, {0xB0, 123, 0}});
    ear.turn(64, {10, 40, 90, 127, 60, 0});
    ear.turn(65, {127, 0, 127, 0, 127, 0, 127});
    ear.turn(11, {90, 91, 90, 91, 90, 91});
    ear.play({{0xB0, 101, 0}, {0xB0, 100, 0}, {0xB0, 6, 12}, {0xB0, 6, 24}, {0xB0, 6, 48}});
    for (int bank = 0; bank < 12; ++bank)
        ear.play({{0xB0, 0, bank}, {0xB0, 32, 0}, {0xC0, 0}});
    CHECK(!ear.after());

    ear.turn(21, {40, 41, 42}, 0xB4);
    CHECK((ear.knob == TurnedKnob{MidiKind::cc, 5, 21}));
}

TEST_CASE("Values that come seconds apart are not a turn")
{
    Ear ear;
    for (const int volume : {100, 80, 90, 70})
    {
        ear.turn(7, {volume});
        CHECK(!ear.after(2.0));
    }
}

TEST_CASE("A fader on CC 0 or CC 6 is a knob all the same")
{
    const int number = GENERATE(0, 6);
    Ear ear;
    ear.turn(number, {20, 21, 22, 23, 24, 25, 26, 27});
    CHECK((ear.after() == TurnedKnob{MidiKind::cc, 1, number}));
}

TEST_CASE("A 14-bit knob is learned whole, whichever half comes first")
{
    const auto messages = GENERATE(
        Messages{{0xB1, 19, 40}, {0xB1, 51, 9}, {0xB1, 19, 40}, {0xB1, 51, 70}, {0xB1, 19, 41}, {0xB1, 51, 3}},
        Messages{{0xB1, 51, 9}, {0xB1, 19, 40}, {0xB1, 51, 70}, {0xB1, 19, 40}, {0xB1, 51, 3}, {0xB1, 19, 41}},
        Messages{{0xB1, 51, 100}, {0xB1, 51, 110}, {0xB1, 51, 120}, {0xB1, 19, 41}, {0xB1, 51, 2}, {0xB1, 51, 12}});
    Ear ear;
    ear.play(messages);
    CHECK((ear.after() == TurnedKnob{MidiKind::cc14, 2, 19}));
}

TEST_CASE("A CC from 32 to 63 that has no high half is a plain one")
{
    Ear ear;
    ear.turn(43, {20, 21, 22, 23});
    CHECK((ear.after() == TurnedKnob{MidiKind::cc, 1, 43}));
}

TEST_CASE("An NRPN is learned by its number, even if it was selected before learning began")
{
    Ear ear(Wanted::nothing);
    ear.play({{0xB2, 99, 2}, {0xB2, 98, 44}});
    ear.listener.listenFor(Wanted::knob);

    SECTION("With only a high half")
    {
        ear.turn(6, {0, 1, 2, 3}, 0xB2);
        CHECK((ear.after() == TurnedKnob{MidiKind::nrpn, 3, 300}));
    }
    SECTION("Counting to 255")
    {
        for (int value = 100; value < 200; ++value)
            ear.play({{0xB2, 6, value / 128}, {0xB2, 38, value % 128}});
        CHECK((ear.after() == TurnedKnob{MidiKind::nrpn, 3, 300, {}, 255}));
    }
}

TEST_CASE("An encoder is told from a knob, and its way of counting is guessed")
{
    using Case = std::pair<std::vector<int>, std::optional<KnobMode>>;
    const auto [values, encoding] = GENERATE(
        Case{{1, 1, 2, 1, 1, 127, 127}, KnobMode::twosComplement}, Case{{127, 127, 127}, KnobMode::twosComplement},
        Case{{65, 65, 65, 66}, KnobMode::binaryOffset}, Case{{63, 63, 65, 65}, KnobMode::binaryOffset},
        Case{{1, 1, 1, 65, 65}, KnobMode::signBit}, Case{{0, 1, 0, 1, 0, 1}, KnobMode::twosComplement},
        Case{{1, 2, 3, 4}, {}}, Case{{65, 66, 67, 68}, {}});
    CAPTURE(values);
    Ear ear;
    ear.turn(20, values);
    CHECK((ear.after() == TurnedKnob{MidiKind::cc, 1, 20, encoding}));
}

TEST_CASE("A switch learns one press of a pedal, but not a bank select")
{
    Ear ear(Wanted::knobOrButton);
    ear.play({{0xB0, 0, 1}, {0xB0, 64, 127}});
    CHECK((ear.after() == TurnedKnob{MidiKind::cc, 1, 64}));
}

TEST_CASE("The lanes' own echo is not learned, and a knob turned meanwhile is")
{
    Ear ear(Wanted::nothing);
    const auto lanesAt = [](int time) -> Messages
    {
        const int value = time % 128;
        return {{0xB0, 74, value}, {0xB0, 99, 0}, {0xB0, 98, 9}, {0xB0, 6, value}, {0xB0, 38, 0}};
    };

    constexpr int lag = 10;
    for (int time = 0; time < 1000; ++time)
    {
        if (time == 50)
            ear.listener.listenFor(Wanted::knob);
        auto played = time >= lag ? lanesAt(time - lag) : Messages{};
        if (time >= 990)
            played.push_back({0xB0, 21, time - 950});
        ear.block(played, lanesAt(time));
        REQUIRE((time > 990 || !ear.knob));
    }
    CHECK((ear.knob == TurnedKnob{MidiKind::cc, 1, 21}));
}
