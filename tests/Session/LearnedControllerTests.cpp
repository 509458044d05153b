// Settings that follow a knob.
#include "Plugin/Rig.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("A setting learns the next controller and follows it, and the controller still passes")
{
    Rig rig;
    auto& session = rig.session;
    const auto amount = ParameterId::amount;
    const auto turn = [&](std::uint8_t controller, std::uint8_t value)
    { return rig.deck.run(512, {512}, {{9, {0xB4, controller, value}}}); };

    turn(30, 1);
    session.learnController(amount);
    session.poll();
    CHECK(session.learning() == amount);

    turn(21, 100);
    turn(21, 110);
    turn(21, 120);
    session.poll();
    CHECK_FALSE(session.learning().has_value());
    CHECK(session.document.preset().learned.at(0).controller == 21);

    turn(21, 127);
    HostLog log(rig.processor);
    const auto passed = onlyController(turn(21, 0), 21);
    REQUIRE(passed.size() == 1);
    CHECK(passed[0].bytes[2] == 0);
    CHECK(session.bank.value(amount) == 0.0);
    session.poll();
    CHECK(log.take() == HostLog::Entries{"begin amount", "amount"});

    // The host's echo of that arrives after the knob has moved on.
    turn(21, 127);
    rig.parameter("amount").setValue(0.0F);
    CHECK(session.bank.value(amount) == 100.0);

    session.forgetController(amount);
    turn(21, 0);
    CHECK(session.bank.value(amount) == 100.0);
}

TEST_CASE("A sweep of a learned knob is one gesture, which ends half a second after the knob has stopped")
{
    Rig rig;
    rig.session.document.edit("Learn", [](Preset& preset) { preset.learned.push_back({21, ParameterId::amount}); });
    HostLog log(rig.processor);
    const auto wait = [&](int beats)
    {
        for (int beat = 0; beat < beats; ++beat)
            rig.session.poll();
    };

    for (int sweep = 0; sweep < 2; ++sweep)
    {
        HostLog::Entries expected{"begin amount"};
        for (std::uint8_t value = 0; value < 60; ++value)
        {
            rig.deck.run(512, {512}, {{0, {0xB0, 21, value}}});
            wait(value == 30 ? 10 : 1);
            expected.emplace_back("amount");
        }
        wait(14);
        CHECK(log.take() == expected);
        wait(1);
        CHECK(log.take() == HostLog::Entries{"end amount"});
        wait(30);
        CHECK(log.take().empty());
    }
}

TEST_CASE("A 14-bit knob is learned as one knob")
{
    Rig rig;
    rig.session.learnController(ParameterId::amount);
    rig.deck.run(512, {512}, {{0, {0xB0, 1, 40}}, {1, {0xB0, 33, 99}}, {2, {0xB0, 1, 41}}, {3, {0xB0, 33, 7}}});
    rig.session.poll();
    CHECK(rig.session.document.preset().learned.at(0).controller == 1);
    CHECK(rig.session.document.preset().learned.at(0).kind == MidiKind::cc14);
}

TEST_CASE("A learned controller reaches the last choice in use, not the spare slots")
{
    Rig rig;
    const auto behaviour = ParameterId::behaviour;
    rig.session.document.edit("Learn", [=](Preset& preset) { preset.learned.push_back({21, behaviour}); });
    rig.deck.run(512, {512}, {{0, {0xB0, 21, 127}}});
    CHECK(rig.session.bank.value(behaviour) == static_cast<double>(BehaviourKind::forage));
}
