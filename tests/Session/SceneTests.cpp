// Scenes and learned actions, as the window, a controller and the host reach them.
#include "Patch/SceneEditing.h"
#include "Plugin/Rig.h"
#include "Support/Catch.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Id = ParameterId;

struct SceneRig : Rig
{
    /** Scene 1 with a Drag of 1, and scene 2, which is playing, with 2. */
    SceneRig()
    {
        session.setValue(Id::drag, 1);
        session.chooseScene(1);
        session.setValue(Id::drag, 2);
        play(0.25);
    }

    /** With the session's timer running. */
    Take play(double seconds, const Take& played = {})
    {
        auto sent = deck.run(0);
        for (int beat = 0; beat < std::lround(seconds * Heartbeat::beatsPerSecond); ++beat)
        {
            std::ranges::copy(deck.run(48000 / Heartbeat::beatsPerSecond, {512}, beat == 0 ? played : Take{}),
                              std::back_inserter(sent));
            session.poll();
        }
        return sent;
    }

    void goTo(int scene)
    {
        session.chooseScene(scene);
        play(2.1);
    }

    Take tap(std::uint8_t note, std::uint8_t status = 0x99)
    {
        return play(0.1, {{0, {status, note, 100}}, {100, {status, note, 0}}});
    }

    void teach(Action action, std::uint8_t note)
    {
        session.learnAction(action);
        tap(note);
    }

    void automate(Id id, double value)
    {
        session.bank.setting(id).setValue(static_cast<float>(parameterOf(id).normalise(value)));
    }

    StoredScene stored(int scene) const { return *session.document.preset().patch.structure.scenes[toSize(scene)]; }
    double heard(Id id) const { return session.document.value(id); }
    std::optional<int> playing() const { return session.document.playingScene(); }
};

bool holdsNote(const Take& take)
{
    return std::ranges::any_of(take, [](const TimedMessage& message) { return message.bytes[0] >> 5 == 4; });
}
} // namespace

TEST_CASE("An edit changes the scene that is playing, until the bar line brings the next")
{
    SceneRig rig;
    CHECK(rig.stored(0).values.get(Id::drag) == 1);
    rig.session.chooseScene(0);
    rig.play(0.5);
    REQUIRE(rig.playing() == 1);
    rig.session.newSeed();
    rig.session.document.edit("Mute", [](Preset& preset) { preset.patch.structure.lanes[0].muted = true; });

    rig.play(1.5);
    CHECK(rig.playing() == 0);
    CHECK(rig.heard(Id::drag) == 1);
    CHECK(rig.session.document.preset().patch.structure.seed == defaultPreset().patch.structure.seed);
    CHECK(!rig.session.document.preset().patch.structure.lanes[0].muted);
    CHECK(rig.stored(1).seed != rig.stored(0).seed);
    CHECK(rig.stored(1).lanes[0].muted);
    CHECK(rig.stored(1).values.get(Id::drag) == 2);
}

TEST_CASE("Undo covers edits of a scene that has since been left, and storing, but not switching")
{
    SceneRig rig;
    rig.goTo(0);
    rig.session.document.undo();
    CHECK(rig.stored(1).values.get(Id::drag) == 1);
    CHECK(rig.playing() == 0);

    CHECK(rig.session.document.undoName() == "Store Scene");
    rig.session.document.undo();
    CHECK(!rig.playing());
    rig.session.document.redo();
    rig.session.document.redo();
    CHECK(rig.stored(1).values.get(Id::drag) == 2);
}

TEST_CASE("Switching tells the host of Scene alone, and of nothing when the host asked")
{
    SceneRig rig;
    HostLog log(rig.processor);
    rig.goTo(0);
    CHECK((log.take() == HostLog::Entries{"begin scene", "scene", "end scene"}));

    rig.automate(Id::scene, 2);
    rig.play(2.1);
    CHECK(rig.playing() == 1);
    CHECK(log.take().empty());

    rig.play(2.1, {{0, {0xC0, 0}}});
    CHECK(rig.playing() == 0);
    CHECK((log.take() == HostLog::Entries{"scene"}));
}

TEST_CASE("What the host automates plays in every scene, is saved as such, and leaves the scenes' own values")
{
    SceneRig rig;
    rig.play(1.0);
    rig.automate(Id::drag, 20);
    rig.goTo(0);
    CHECK(rig.heard(Id::drag) == 20);
    CHECK(rig.stored(0).values.get(Id::drag) == 1);

    Rig reopened;
    reopened.processor.setNonRealtime(true);
    reopened.session.loadState(rig.session.saveState());
    auto patch = rig.session.document.preset().patch;
    patch.structure.scenes = {};
    CHECK(differenceBetween(reopened.deck.run(96000), EngineTake(patch, 96000).midi) == "None");

    reopened.session.releaseAutomatedSettings();
    CHECK(reopened.session.document.value(Id::drag) == 1);
    rig.session.setValue(Id::drag, 3);
    rig.goTo(1);
    CHECK(rig.heard(Id::drag) == 2);
}

TEST_CASE("A host's late echo of a drag, or its restoring of the saved values, is not taken for automation")
{
    SceneRig rig;
    for (const double drag : {3.0, 4.0, 5.0})
        rig.session.setValue(Id::drag, drag);
    for (const double drag : {3.0, 4.0, 5.0})
        rig.automate(Id::drag, drag);
    rig.goTo(0);
    CHECK(rig.heard(Id::drag) == 1);

    Rig reopened;
    reopened.session.loadState(rig.session.saveState());
    for (const auto id : parameterIds())
        reopened.session.bank.setting(id).setValue(rig.session.bank.setting(id).getValue());
    CHECK(reopened.session.document.automatedSettings().empty());
    CHECK((reopened.session.document.preset() == rig.session.document.preset()));
}

TEST_CASE("A learned knob edits the playing scene, and undoing something else leaves that alone")
{
    SceneRig rig;
    rig.session.document.edit("Learn", [](Preset& preset) { preset.learned = {{20, Id::drag}}; });
    rig.session.newSeed();
    rig.play(0.1, {{0, {0xB0, 20, 127}}});
    rig.goTo(0);
    CHECK(rig.heard(Id::drag) == 1);
    rig.play(0.1, {{0, {0xB0, 20, 0}}});

    rig.session.document.undo();
    CHECK(rig.stored(1).seed == rig.stored(0).seed);
    CHECK(rig.stored(0).values.get(Id::drag) == 0);
    CHECK(rig.stored(1).values.get(Id::drag) == 20);

    rig.session.document.edit("Copy", [](Preset& preset) { copyScene(preset.patch, 1, 0); });
    rig.play(0.1);
    CHECK(rig.heard(Id::drag) == 20);
}

TEST_CASE("With its last scene cleared a preset plays on as it stood")
{
    SceneRig rig;
    rig.goTo(0);
    for (const int scene : {1, 0})
        rig.session.document.edit("Clear", [scene](Preset& preset) { clearScene(preset.patch, scene); });
    CHECK(!rig.playing());
    CHECK(rig.session.bank.value(Id::drag) == 1);
}

TEST_CASE("While the host plays no blocks, a chosen scene can be edited at once")
{
    SceneRig rig;
    for (int beat = 0; beat < Heartbeat::beatsPerSecond; ++beat)
        rig.session.poll();
    rig.session.chooseScene(0);
    CHECK(rig.playing() == 0);
}

TEST_CASE("Keep goes into the playing scene, or into a free one while the swarm flies on")
{
    SceneRig rig;
    rig.session.setValue(Id::loopBars, 1);
    rig.play(3.0);
    rig.session.keepInFreeScene();
    rig.play(2.1);
    CHECK(rig.playing() == 1);
    CHECK(rig.stored(1).keptLoop == nullptr);
    CHECK(rig.stored(2).keptLoop != nullptr);
    CHECK(rig.stored(2).values.toSettings().clock.mode == ClockMode::loop);

    REQUIRE(rig.session.keep());
    CHECK(rig.stored(1).keptLoop != nullptr);
    CHECK(rig.stored(0).keptLoop == nullptr);
}

TEST_CASE("Scene keys choose scenes and do not sound, while other notes and channels do")
{
    SceneRig rig;
    rig.session.editProject([](ProjectSettings& project) { project.sceneKeys = {10, 36}; });
    CHECK(holdsNote(rig.tap(36, 0x90)));
    CHECK(holdsNote(rig.tap(44)));
    CHECK(rig.session.bank.value(Id::scene) == 2);

    CHECK(!holdsNote(rig.tap(36)));
    rig.play(2.0);
    CHECK(rig.playing() == 0);
}

TEST_CASE("A program change that names no stored scene is passed on")
{
    SceneRig rig;
    const auto sent = rig.play(0.1, {{0, {0xC0, 5}}, {1, {0xC0, 0}}});
    CHECK(std::ranges::count(sent, std::vector<std::uint8_t>{0xC0, 5}, &TimedMessage::bytes) == 1);
    CHECK(std::ranges::count(sent, std::vector<std::uint8_t>{0xC0, 0}, &TimedMessage::bytes) == 0);
}

TEST_CASE("Every action learns a note, which then does it with the window closed and does not sound")
{
    SceneRig rig;
    const auto preset = [&] { return rig.session.document.preset(); };
    auto learnAndDo = [&, note = std::uint8_t{40}](Action action) mutable
    {
        rig.teach(action, ++note);
        CHECK(!holdsNote(rig.tap(note)));
    };

    learnAndDo({ActionKind::newSeed});
    CHECK(rig.stored(1).seed != rig.stored(0).seed);
    learnAndDo({ActionKind::mute, 2});
    CHECK(preset().patch.structure.lanes[2].muted);
    learnAndDo({ActionKind::freeze});
    CHECK(rig.heard(Id::freeze) == 1);
    rig.tap(43);
    CHECK(rig.heard(Id::freeze) == 0);

    learnAndDo({ActionKind::scene, 0});
    rig.play(10.0);
    CHECK(rig.playing() == 0);
    learnAndDo({ActionKind::keep});
    CHECK(rig.stored(0).keptLoop != nullptr);

    const auto name = preset().name;
    learnAndDo({ActionKind::nextPreset});
    CHECK(preset().name > name);
    learnAndDo({ActionKind::previousPreset});
    CHECK(preset().name == name);

    Rig reopened;
    reopened.session.loadState(rig.session.saveState());
    CHECK(reopened.session.document.settings().actions.size() == 7);
}

TEST_CASE("A learned Restart starts the flight again at its note's block")
{
    const auto takeAfter = [](double seconds)
    {
        SceneRig rig;
        rig.session.setValue(Id::clock, static_cast<double>(ClockMode::free));
        rig.teach({ActionKind::restart}, 50);
        rig.play(seconds);
        rig.tap(50);
        rig.play(1.0);
        return onlyController(rig.deck.run(48000), 74);
    };
    REQUIRE(takeAfter(1.0).size() > 5);
    CHECK(differenceBetween(takeAfter(1.0), takeAfter(3.0)) == "None");
}

TEST_CASE("A button's CC is learned, acts once for each press, and leaves the action that had it")
{
    SceneRig rig;
    const auto press = [&] { rig.play(0.6, {{0, {0xB0, 80, 127}}, {200, {0xB0, 80, 0}}}); };
    const auto seed = rig.stored(1).seed;
    rig.session.learnAction({ActionKind::newSeed});
    press();
    rig.session.learnAction({ActionKind::mute, 0});
    press();
    CHECK((rig.session.document.settings().actions ==
           std::vector<LearnedAction>{{{ActionKind::mute, 0}, {false, 1, 80}}}));
    CHECK(rig.stored(1).seed == seed);

    press();
    CHECK(rig.stored(1).lanes[0].muted);
    press();
    CHECK(!rig.stored(1).lanes[0].muted);
}

TEST_CASE("The note that teaches an action is not played, and leaves Auto-play on")
{
    SceneRig rig;
    rig.session.editProject([](ProjectSettings& project) { project.sound = true; });
    rig.session.learnAction({ActionKind::keep});
    const auto sent = rig.tap(50);
    CHECK(std::ranges::none_of(sent, [](const auto& message) { return message.bytes[0] == 0x99; }));
    CHECK(rig.session.document.settings().actions.size() == 1);
    CHECK(rig.session.document.settings().autoPlay);
}

TEST_CASE("Undo says so when it changes a scene that is not playing")
{
    SceneRig rig;
    rig.session.undo();
    rig.session.redo();
    CHECK(rig.session.notice().empty());

    rig.goTo(0);
    rig.session.undo();
    CHECK(rig.session.notice() == "Undid Damping in scene 2.");
}

TEST_CASE("Keep says that it leaves out what Morph blends in")
{
    SceneRig rig;
    rig.goTo(0);
    rig.play(9.0);
    const double morph = GENERATE(0.0, 50.0);
    rig.session.setValue(Id::morph, morph);
    REQUIRE(rig.session.keep());
    CHECK((rig.session.notice().find("Morph") != std::string::npos) == (morph > 0.0));
}
