// The audio callback never touches the heap, whatever has just changed.
#include "Patch/SceneEditing.h"
#include "Plugin/HeapWatch.h"
#include "Plugin/Rig.h"
#include "Session/CaptureEditing.h"
#include "Support/Catch.h"

#include <cstdlib>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** Plays notes, a wheel and SysEx in blocks of every awkward size, and counts only inside the callback. */
int heapCallsWhilePlaying(Deck& deck)
{
    const std::vector<std::uint8_t> dump(2000, 0x11);
    int calls = 0;
    for (const int samples : {512, 0, 1, 37, 8192, 512, 4096})
    {
        deck.clear(samples);
        deck.midi.addEvent(juce::MidiMessage::noteOn(1, 60, 0.8F), 0);
        deck.midi.addEvent(juce::MidiMessage::controllerEvent(1, 1, samples % 128), 0);
        deck.midi.addEvent(juce::MidiMessage::createSysExMessage(dump.data(), static_cast<int>(dump.size())), 0);
        deck.midi.addEvent(juce::MidiMessage::noteOff(1, 60), samples / 2);
        calls += countHeapCalls([&deck] { deck.process(); });
    }
    return calls;
}
} // namespace

TEST_CASE("The check on allocation catches new, delete and malloc")
{
    int* volatile number = nullptr;
    CHECK(countHeapCalls([&] { number = new int(1); }) > 0);
    CHECK(countHeapCalls([&] { delete number; }) > 0);
    CHECK(countHeapCalls([] {}) == 0);

    if (heapWatchSeesMalloc())
    {
        void* volatile memory = nullptr;
        CHECK(countHeapCalls([&] { memory = std::malloc(64); }) > 0);
        std::free(memory);
    }
}

TEST_CASE("The check on allocation catches a callback that has to grow its host's MIDI buffer")
{
    Rig rig;
    rig.deck.clear(48000);
    juce::MidiBuffer noRoom;
    const int calls = countHeapCalls([&] { rig.processor.processBlock(rig.deck.audio, noRoom); });

    REQUIRE_FALSE(noRoom.isEmpty());
    CHECK((calls > 0) == heapWatchSeesMalloc());
}

TEST_CASE("The callback allocates nothing, from its first block and through every kind of change")
{
    Rig rig(GENERATE(Variant::instrument, Variant::effect, Variant::midi));
    auto& session = rig.session;
    CHECK(heapCallsWhilePlaying(rig.deck) == 0);

    const Monitor::Watch watch(session.monitor);
    rig.enableCv();
    session.document.loadPreset(routedPreset());
    session.editProject([](ProjectSettings& settings) { settings.audition = true; });
    session.document.edit("Learn", [](Preset& preset) { preset.learned.push_back({1, ParameterId::drag}); });
    CHECK(heapCallsWhilePlaying(rig.deck) == 0);

    session.editProject([](ProjectSettings& settings) { settings.sound = true; });
    session.setValue(ParameterId::notesOn, 1.0);
    session.keyboard.press(64, 100);
    session.keyboard.holds = true;
    if (session.pluginSlot != nullptr)
        CaptureEditing(session).vary({});
    CHECK(heapCallsWhilePlaying(rig.deck) == 0);

    rig.deck.run(9 * 48000);
    REQUIRE(session.keep());
    CHECK(heapCallsWhilePlaying(rig.deck) == 0);

    // The kept loop's last owner must not be the audio thread.
    const auto fresh = Rig().session.saveState();
    for (int load = 0; load < 4; ++load)
    {
        REQUIRE(session.loadState(fresh));
        CHECK(heapCallsWhilePlaying(rig.deck) == 0);
    }

    session.live.restart();
    session.live.drop({});
    session.live.setSoloLane(1);
    rig.deck.songSample = std::int64_t{48000} * 3600;
    CHECK(heapCallsWhilePlaying(rig.deck) == 0);

    rig.parameter("bypass").setValue(1.0F);
    CHECK(heapCallsWhilePlaying(rig.deck) == 0);
}

TEST_CASE("The callback allocates nothing while scenes switch, blend and are cleared")
{
    Rig rig;
    auto& session = rig.session;
    session.setValue(ParameterId::switchOn, static_cast<double>(SwitchOn::atOnce));
    for (int scene = 1; scene < behaviourCount; ++scene)
    {
        session.chooseScene(scene);
        session.setValue(ParameterId::behaviour, scene);
        session.setValue(ParameterId::notesOn, scene % 2);
    }
    rig.deck.run(9 * 48000);
    REQUIRE(session.keep());
    session.editProject([](ProjectSettings& settings) { settings.actions = {{{ActionKind::restart}, {true, 1, 60}}}; });

    for (int scene = 0; scene < behaviourCount; ++scene)
    {
        session.chooseScene(scene);
        session.setValue(ParameterId::morph, 25.0 * scene);
        CHECK(heapCallsWhilePlaying(rig.deck) == 0);
        CHECK(session.live.playingScene().value_or(-1) == scene);
    }

    for (int scene = 0; scene < behaviourCount; ++scene)
    {
        session.document.edit("Clear", [scene](Preset& preset) { clearScene(preset.patch, scene); });
        CHECK(heapCallsWhilePlaying(rig.deck) == 0);
    }
}

TEST_CASE("The callback allocates nothing with any setting at either end")
{
    Rig rig(Variant::effect);
    for (const auto& row : parameters().first(toSize(laneDepthId(1))))
    {
        auto& parameter = rig.parameter(std::string(row.key));
        const float original = parameter.getValue();
        for (const float travel : {1.0F, 0.0F})
        {
            CAPTURE(row.key, travel);
            CHECK(countHeapCalls([&] { parameter.setValue(travel); }) == 0);
            CHECK(heapCallsWhilePlaying(rig.deck) == 0);
        }
        parameter.setValue(original);
    }
}

TEST_CASE("The callback allocates nothing in any factory preset")
{
    Rig rig;
    for (const auto& preset : factoryPresets())
    {
        CAPTURE(preset.name);
        rig.session.document.loadPreset(preset);
        CHECK(heapCallsWhilePlaying(rig.deck) == 0);
    }
}
