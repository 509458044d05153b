#include "Engine/ControllerFollower.h"
#include "Midi/MidiRig.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr auto amount = ParameterId::amount;

struct Desk
{
    LearnedController learned;
    ParameterValues values{};
    ControllerFollower follower{};

    /** Each in a block of its own. Returns the setting's value. */
    double play(const Messages& messages)
    {
        for (const auto& message : messages)
            follower.follow(std::array{eventOf(message)}, {&learned, 1}, values);
        return values.get(learned.parameter);
    }
};
} // namespace

TEST_CASE("A learned CC is heard on its own channel, or on any if it has none")
{
    CHECK(Desk{{20, amount}}.play({{0xB9, 20, 0}}) == 0.0);

    Desk desk{{20, amount, MidiKind::cc, 3}};
    CHECK(desk.play({{0xB9, 20, 0}}) == 100.0);
    CHECK(desk.play({{0xB2, 20, 0}}) == 0.0);
}

TEST_CASE("A 14-bit knob is followed at full resolution, and never steps back between its halves")
{
    Desk desk{{19, amount, MidiKind::cc14}};
    CHECK(desk.play({{0xB0, 19, 64}, {0xB0, 51, 1}}) == Approx(100.0 * 8193 / 16383));
    CHECK(desk.play({{0xB0, 19, 64}}) == Approx(100.0 * 8193 / 16383));
    CHECK(desk.play({{0xB0, 19, 63}}) == Approx(100.0 * 8191 / 16383));
    CHECK(desk.play({{0xB0, 51, 120}}) == Approx(100.0 * 8184 / 16383));
}

TEST_CASE("A learned NRPN follows only its own data, over its own range")
{
    Desk desk{{300, amount, MidiKind::nrpn, 1, KnobMode::jump, 255}};
    CHECK(desk.play({{0xB0, 99, 2}, {0xB0, 98, 44}, {0xB0, 6, 0}, {0xB0, 38, 51}}) == Approx(20.0));
    CHECK(desk.play({{0xB0, 96, 0}}) == Approx(20.0 + 100.0 / 127));
    CHECK(desk.play({{0xB0, 6, 1}, {0xB0, 38, 127}}) == 100.0);
    CHECK(desk.play({{0xB0, 98, 45}, {0xB0, 6, 0}, {0xB0, 38, 0}}) == 100.0);

    Desk coarse{{300, amount, MidiKind::nrpn}};
    CHECK(coarse.play({{0xB0, 99, 2}, {0xB0, 98, 44}, {0xB0, 6, 0}}) == 0.0);
    CHECK(coarse.play({{0xB0, 6, 127}}) == 100.0);
}

TEST_CASE("With soft takeover a setting waits for the knob, and again once something else has moved it")
{
    Desk desk{{20, amount, MidiKind::cc, 1, KnobMode::pickUp}};
    desk.values.set(amount, 50.0);
    CHECK(desk.play({{0xB0, 20, 10}, {0xB0, 20, 50}}) == 50.0);
    CHECK(desk.play({{0xB0, 20, 127}}) == 100.0);
    CHECK(desk.play({{0xB0, 20, 0}}) == 0.0);

    desk.values.set(amount, 100.0);
    CHECK(desk.play({{0xB0, 20, 1}, {0xB0, 20, 120}}) == 100.0);
    CHECK(desk.play({{0xB0, 20, 127}, {0xB0, 20, 0}}) == 0.0);
}

TEST_CASE("An encoder moves a setting from where it is, and stops at its ends")
{
    const auto [mode, upThree, downOne] =
        GENERATE(std::tuple(KnobMode::twosComplement, 3, 127), std::tuple(KnobMode::binaryOffset, 67, 63),
                 std::tuple(KnobMode::signBit, 3, 65));
    Desk desk{{20, amount, MidiKind::cc, 1, mode}};
    CHECK(desk.play({{0xB0, 20, upThree}, {0xB0, 20, downOne}}) == Approx(100.0 - 100.0 / 127));
    desk.values.set(amount, 10.0);
    CHECK(desk.play({{0xB0, 20, upThree}}) == Approx(10.0 + 300.0 / 127));
}

TEST_CASE("An encoder's clicks step through choices, and add up on a tapered count")
{
    Desk choice{{20, ParameterId::behaviour, MidiKind::cc, 1, KnobMode::twosComplement}};
    CHECK(choice.play({{0xB0, 20, 1}}) == 1.0);
    CHECK(choice.play({{0xB0, 20, 60}}) == static_cast<double>(BehaviourKind::forage));

    Desk count{{20, ParameterId::dimensions, MidiKind::cc, 1, KnobMode::twosComplement}};
    count.values.set(ParameterId::dimensions, 1.0);
    CHECK(count.play(Messages(127, {0xB0, 20, 1})) == 256.0);
}
