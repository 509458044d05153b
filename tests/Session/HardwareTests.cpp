#include "Plugin/Rig.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
void turn(Rig& rig, std::uint8_t status, std::uint8_t number, std::initializer_list<std::uint8_t> values)
{
    for (const auto value : values)
        rig.deck.run(512, {512}, {{0, {status, number, value}}});
    rig.deck.run(24000);
    rig.session.poll();
}
} // namespace

TEST_CASE("A new binding has its knob's channel, and picks up, jumps or counts as suits the knob and the setting")
{
    Rig rig;
    rig.session.learnController(ParameterId::amount);
    turn(rig, 0xB2, 20, {40, 41, 42});
    rig.session.learnController(ParameterId::behaviour);
    turn(rig, 0xB0, 21, {40, 41, 42});
    rig.session.learnController(ParameterId::drag);
    turn(rig, 0xB0, 22, {65, 65, 65});

    CHECK((rig.session.document.preset().learned ==
           std::vector<LearnedController>{{20, ParameterId::amount, MidiKind::cc, 3, KnobMode::pickUp},
                                          {21, ParameterId::behaviour, MidiKind::cc, 1, KnobMode::jump},
                                          {22, ParameterId::drag, MidiKind::cc, 1, KnobMode::binaryOffset}}));
}

TEST_CASE("A knob that was turned for one setting is not given to the next")
{
    Rig rig;
    rig.session.learnController(ParameterId::amount);
    rig.deck.run(512, {512}, {{0, {0xB0, 20, 40}}, {1, {0xB0, 20, 41}}, {2, {0xB0, 20, 42}}});
    rig.session.learnController(ParameterId::drag);
    rig.session.poll();
    CHECK(rig.session.document.preset().learned.empty());
}

TEST_CASE("A lane learns a turned knob undoably, with its name if it is on the device's channel")
{
    Rig rig;
    auto& session = rig.session;
    const DeviceMap device{"Synth", {{"Drive", "", {.kind = MidiKind::cc, .number = 20, .to = 99}}}};
    session.editProject([](ProjectSettings& project) { project.device = {"Synth", 3}; });
    const auto before = session.document.preset();

    session.learnTarget({1, 0}, device);
    turn(rig, 0xB4, 20, {40, 41, 42});
    CHECK(!session.learningTarget());
    CHECK((session.document.preset().patch.structure.lanes[1].midi == MidiTarget{MidiKind::cc, 5, 20}));
    CHECK(session.document.preset().lanes[1].name == "Resonance");
    session.document.undo();
    CHECK((session.document.preset() == before));

    session.learnTarget({1, 0}, device);
    turn(rig, 0xB2, 20, {40, 41, 42});
    CHECK(session.document.preset().patch.structure.lanes[1].midi.to == 99);
    CHECK(session.document.preset().lanes[1].name == "Drive");
}

TEST_CASE("A synth that sends everything back does not teach a lane its own controller")
{
    Rig rig;
    rig.session.learnTarget({0, 0});
    auto echo = rig.deck.run(512);
    std::size_t echoed = 0;
    for (int block = 0; block < 400; ++block)
    {
        for (auto& message : echo)
            message.sample = 0;
        echoed += echo.size();
        echo = rig.deck.run(512, {512}, echo);
        rig.session.poll();
    }
    CHECK(echoed > 100);
    CHECK(rig.session.learningTarget().has_value());
}
