// What the editor does through a session: gestures, edits, undo and actions.
#include "Patch/LaneEditing.h"
#include "Plugin/Rig.h"
#include "Support/Catch.h"
#include "Support/PlainFlight.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = 48000;

std::vector<int> valuesOf(const Take& take, int controller)
{
    std::vector<int> values;
    for (const auto& message : onlyController(take, controller))
        values.push_back(message.bytes[2]);
    return values;
}

/** What a controller stands at on a sample, or -1 before its first message. */
int valueAt(const Take& controller, std::int64_t sample)
{
    const auto after = std::ranges::upper_bound(controller, sample, {}, &TimedMessage::sample);
    return after == controller.begin() ? -1 : std::prev(after)->bytes[2];
}
} // namespace

TEST_CASE("A drag is one gesture to the host and one step to undo")
{
    Rig rig;
    auto& session = rig.session;
    const auto gain = ParameterId::gain;
    const double original = session.bank.value(gain);
    HostLog log(rig.processor);

    session.beginGesture(gain);
    session.setValue(gain, 11.1);
    session.setValue(gain, 12.3);
    session.endGesture(gain);
    CHECK(log.take() == HostLog::Entries{"begin gain", "gain", "gain", "end gain"});
    CHECK(session.document.undoName() == "Gain");

    session.document.undo();
    CHECK(session.bank.value(gain) == original);
    CHECK_FALSE(session.document.undoName().has_value());
    CHECK(log.take() == HostLog::Entries{"begin gain", "gain", "end gain", "state"});

    session.document.redo();
    CHECK(session.bank.value(gain) == 12.3);
}

TEST_CASE("Overlapping gestures, and edits within a step, are undone together")
{
    Rig rig;
    auto& session = rig.session;
    const auto original = session.document.preset();
    const auto x = ParameterId::steerX;
    const auto y = ParameterId::steerY;

    session.beginGesture(x);
    session.beginGesture(y);
    session.setValue(x, 10.0);
    session.setValue(y, 20.0);
    session.endGesture(x);
    session.endGesture(y);
    const auto steered = session.document.preset();

    session.document.beginStep("Range");
    for (const double maximum : {0.9, 0.8, 0.7})
        session.document.edit("Maximum",
                              [=](Preset& preset) { preset.patch.structure.lanes[0].shaping.maximum = maximum; });
    session.document.endStep();
    CHECK(session.document.undoName() == "Range");

    session.document.undo();
    CHECK(session.document.preset() == steered);
    session.document.undo();
    CHECK(session.document.preset() == original);
    session.document.redo();
    session.document.redo();
    CHECK(session.document.preset().patch.structure.lanes[0].shaping.maximum == 0.7);
    CHECK(session.bank.value(y) == 20.0);
}

TEST_CASE("A step is called what the window calls its setting")
{
    Rig rig;
    rig.session.setValue(ParameterId::drag, 3.0);
    CHECK(rig.session.document.undoName() == "Damping");
}

TEST_CASE("Automation is not a step, and undoing an edit leaves it alone")
{
    Rig rig;
    rig.session.newSeed();
    rig.parameter("amount").setValue(0.25F);
    CHECK(rig.session.document.undoName() == "New Seed");

    rig.session.document.undo();
    CHECK(rig.session.bank.value(ParameterId::amount) == 25.0);
    CHECK_FALSE(rig.session.document.undoName().has_value());
}

TEST_CASE("An edit that changes nothing is no step, no revision and no news for the host")
{
    Rig rig;
    HostLog log(rig.processor);
    const auto revision = rig.session.revision();
    rig.session.document.edit("Nothing", [](Preset&) {});
    rig.session.setValue(ParameterId::behaviour, rig.session.bank.value(ParameterId::behaviour));
    rig.session.editProject([](ProjectSettings&) {});
    rig.session.document.undo();

    CHECK(rig.session.revision() == revision);
    CHECK_FALSE(rig.session.document.undoName().has_value());
    CHECK(log.take().empty());
}

TEST_CASE("A new lane sends at once, and stops when it is undone")
{
    Rig rig;
    const auto revision = rig.session.revision();
    rig.session.document.edit("Add Lane", [](Preset& preset) { addLane(preset); });
    const int controller = rig.session.document.preset().patch.structure.lanes[3].midi.number;
    CHECK(rig.session.revision() != revision);
    CHECK(valuesOf(rig.deck.run(3 * second), controller).size() > 5);

    rig.session.document.undo();
    rig.deck.run(second);
    CHECK(valuesOf(rig.deck.run(second), controller).empty());
}

TEST_CASE("The unsaved mark follows edits, saves, loads and undo")
{
    Rig rig;
    auto& session = rig.session;
    CHECK_FALSE(session.document.settings().presetEdited);
    session.setValue(ParameterId::drag, 3.0);
    CHECK(session.document.settings().presetEdited);
    session.document.undo();
    CHECK_FALSE(session.document.settings().presetEdited);

    session.newSeed();
    auto saved = session.document.preset();
    saved.name = "Mine";
    session.document.markSaved(saved);
    CHECK_FALSE(session.document.settings().presetEdited);

    session.document.undo();
    CHECK(session.document.settings().presetEdited);
    CHECK(session.document.preset().name == "Mine");

    session.document.loadPreset(routedPreset());
    CHECK_FALSE(session.document.settings().presetEdited);
    session.document.undo();
    CHECK(session.document.settings().presetEdited);
    CHECK(session.document.preset().name == "Mine");

    session.document.loadPreset(routedPreset(), false);
    CHECK(session.document.settings().presetEdited);
}

TEST_CASE("A loaded preset plays its own take at once, leaves the project alone and can be undone")
{
    Rig rig;
    rig.processor.setNonRealtime(true);
    rig.session.editProject([](ProjectSettings& settings) { settings.cvOn = true; });
    const auto original = rig.session.document.preset();
    rig.deck.run(2 * second);

    auto preset = defaultPreset();
    preset.patch.values.set(ParameterId::speed, 3.7);
    rig.session.document.loadPreset(preset);
    CHECK(valuesOf(rig.deck.run(2 * second), 74) ==
          valuesOf(EngineTake(preset.patch, 2 * second, 48000.0, 4.0).midi, 74));
    CHECK(rig.session.document.settings().cvOn);

    rig.session.document.undo();
    CHECK(rig.session.document.preset() == original);
}

TEST_CASE("Restart starts the Free clock's flight again, whichever way its setting stands")
{
    Rig rig;
    auto preset = defaultPreset();
    preset.patch.values.set(ParameterId::clock, ClockMode::free);
    preset.patch.values.set(ParameterId::restart, GENERATE(0.0, 1.0));
    rig.session.document.loadPreset(preset);
    const auto firstTime = onlyController(rig.deck.run(4 * second, {10}), 74);

    const auto largestDifference = [&]
    {
        const auto again = onlyController(rig.deck.run(4 * second, {10}), 74);
        int largest = 0;
        for (int sample = second + 750; sample < 4 * second; sample += 1500)
            largest = std::max(largest, std::abs(valueAt(again, sample) - valueAt(firstTime, sample)));
        return largest;
    };
    CHECK(largestDifference() > 10);
    rig.session.live.restart();
    CHECK(largestDifference() <= 1);
    CHECK(rig.session.document.preset() == preset);
}

TEST_CASE("Keep loops the bars just heard, saves them and can be undone")
{
    Rig rig;
    auto& session = rig.session;
    session.document.loadPreset(defaultPreset());
    session.setValue(ParameterId::loopBars, 1.0);
    const auto original = session.document.preset();
    CHECK_FALSE(session.keep());
    CHECK_FALSE(session.notice().empty());

    rig.deck.run(4 * second);
    const auto heard = onlyController(rig.deck.run(2 * second), 74);
    REQUIRE(session.keep());
    CHECK(session.bank.value(ParameterId::clock) == static_cast<double>(ClockMode::loop));

    Rig reopened;
    REQUIRE(reopened.session.loadState(session.saveState()));
    const auto looped = onlyController(reopened.deck.run(2 * second), 74);

    // The start of the loop is bent to meet its end.
    for (int sample = 15 * second / 8 + 750; sample < 2 * second; sample += 1500)
        CHECK(valueAt(looped, sample) == Approx(valueAt(heard, sample)).margin(1));

    session.document.undo();
    CHECK(session.document.preset() == original);
}

TEST_CASE("Loading a preset, or undoing that, gives the host its values and one change, and touches no automation")
{
    Rig rig;
    auto preset = defaultPreset();
    preset.patch.values.set(ParameterId::speed, 3.3);
    preset.patch.values.set(ParameterId::amount, 44.0);
    HostLog log(rig.processor);
    const auto heard = [&]
    {
        auto entries = log.take();
        std::ranges::sort(entries);
        return entries;
    };

    rig.session.document.loadPreset(preset);
    CHECK(heard() == HostLog::Entries{"amount", "speed", "state"});
    rig.session.document.undo();
    CHECK(heard() == HostLog::Entries{"amount", "speed", "state"});
    rig.session.document.redo();
    CHECK(heard() == HostLog::Entries{"amount", "speed", "state"});
}

TEST_CASE("An edit of several settings is one set of overlapping gestures")
{
    Rig rig;
    HostLog log(rig.processor);
    rig.session.document.edit("Steer",
                              [](Preset& preset)
                              {
                                  preset.patch.values.set(ParameterId::steerX, 10.0);
                                  preset.patch.values.set(ParameterId::steerY, 20.0);
                              });
    CHECK(log.take() ==
          HostLog::Entries{"begin steerX", "begin steerY", "steerX", "steerY", "end steerX", "end steerY", "state"});
}

TEST_CASE("A soloed lane is the only one sending, until it is removed")
{
    Rig rig;
    rig.session.live.setSoloLane(1);
    rig.deck.run(second);
    const auto take = rig.deck.run(2 * second);
    CHECK(take.size() > 5);
    CHECK(onlyController(take, 71) == take);

    rig.session.document.edit("Remove Lane", [](Preset& preset) { removeLane(preset, 1); });
    CHECK(rig.session.live.soloLane() == -1);
    CHECK(valuesOf(rig.deck.run(3 * second), 74).size() > 5);
}

TEST_CASE("Mute and the end of a solo are heard at once, with the next line ten seconds away")
{
    Rig rig;
    rig.session.setValue(ParameterId::linesPerSecond, 0.1);
    rig.session.document.edit("Pin",
                              [](Preset& preset)
                              {
                                  preset.patch.values.set(laneDepthId(0), 0.0);
                                  preset.patch.values.set(laneCentreId(0), 100.0);
                              });
    rig.session.live.setSoloLane(0);
    REQUIRE(valuesOf(rig.deck.run(second), 74).back() < 127);

    rig.session.live.setSoloLane(-1);
    CHECK(valuesOf(rig.deck.run(512), 74) == std::vector{127});
    rig.session.document.edit("Mute", [](Preset& preset) { preset.patch.structure.lanes[0].muted = true; });
    CHECK(rig.deck.run(512) == Take{{0, {0xB0, 74, 64}}});
}
