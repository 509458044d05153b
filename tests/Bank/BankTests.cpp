// Every factory preset, judged by the sound that it makes and by what it says of itself.
#include "Bank/Promise.h"
#include "Patch/Parameters.h"
#include "Patch/SceneEditing.h"
#include "Preset/FactoryBank.h"
#include "Sound/Effects/Limiter.h"
#include "Sound/Measures.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
std::vector<Promise> allPromises()
{
    auto promises = lanePromises();
    std::ranges::copy(notePromises(), std::back_inserter(promises));
    std::ranges::copy(scenePromises(), std::back_inserter(promises));
    return promises;
}

std::vector<Promise> promisesOf(const Preset& preset)
{
    auto promises = allPromises();
    std::erase_if(promises, [&](const Promise& promise) { return promise.preset != preset.name; });
    return promises;
}

/** The same sound and chord, with the swarm moving nothing and playing nothing. */
Preset stilled(Preset preset)
{
    for (const auto id : {ParameterId::amount, ParameterId::notesOn, ParameterId::fly})
        editEveryScene(preset.patch, [id](Patch& patch) { patch.values.set(id, 0.0); });
    return preset;
}
} // namespace

TEST_CASE("Every factory preset makes a promise, and every promise is of one")
{
    std::size_t matched = 0;
    for (const auto& preset : factoryPresets())
    {
        INFO(preset.name);
        CHECK_FALSE(promisesOf(preset).empty());
        matched += promisesOf(preset).size();
    }
    CHECK(matched == allPromises().size());
}

TEST_CASE("Every factory preset keeps its promises", "[long]")
{
    for (const auto& preset : factoryPresets())
    {
        Trial trial(preset);
        for (const auto& [name, words, bounds, measure] : promisesOf(preset))
        {
            const double measured = measure(trial);
            INFO(name << ", " << words << ": " << measured << ", for " << bounds.least << " to " << bounds.most);
            CHECK(bounds.hold(measured));
        }
    }
}

TEST_CASE("A synced wobble stays in time when Character is raised")
{
    auto preset = *findFactoryPreset("Wobble Bass");
    preset.patch.values.set(ParameterId::character, GENERATE(50, 100));
    const auto cutoff = Trial(preset).lane("Cutoff");
    for (const double eighths : {1.0, 8.0, 32.0})
        CHECK(cutoff.likenessAfter(eighths * beat / 2) - cutoff.likenessAfter((eighths + 0.5) * beat / 2) > 1.0);
}

TEST_CASE("No factory preset keeps its promises without the swarm", "[long]")
{
    for (const auto& preset : factoryPresets())
    {
        Trial trial(stilled(preset));
        INFO(preset.name);
        CHECK_FALSE(std::ranges::all_of(promisesOf(preset), [&](const Promise& promise)
                                        { return promise.bounds.hold(promise.measure(trial)); }));
    }
}

TEST_CASE("Every factory preset is heard at once, at a like level, with the limiter idle", "[long]")
{
    for (const auto& preset : factoryPresets())
    {
        const auto heard = Trial(preset).voice();
        const double inFirstBar = heard.level.between(0.0, bar).highest();
        CAPTURE(preset.name, heard.peak, heard.loudness, inFirstBar);
        CHECK(Bounds{-10.0, -3.0}.hold(heard.peak));
        CHECK(Bounds{-27.0, -15.0}.hold(heard.loudness));
        CHECK(inFirstBar > -28.0);
    }
}

TEST_CASE("As an effect, every factory preset keeps a track near its level, with the limiter idle", "[long]")
{
    const double inputLoudness = decibels(0.25 / std::sqrt(3.0));
    for (const auto& preset : factoryPresets())
    {
        const auto heard = Trial(preset).play({.seconds = 8.0, .sounds = true, .input = Input::buzz});
        const double gain = heard.loudness - inputLoudness;
        CAPTURE(preset.name, heard.peak, gain);
        CHECK(heard.peak < decibels(Limiter::knee));
        CHECK(std::abs(gain) < 6.5);
    }
}

TEST_CASE("Every factory lane reaches the built-in sound, and sends no CC that synths ignore or DAWs drop")
{
    for (const auto& preset : factoryPresets())
    {
        for (const int slot : preset.laneOrder)
        {
            const auto& details = preset.lanes[toSize(slot)];
            const auto& midi = preset.patch.structure.lanes[toSize(slot)].midi;
            CAPTURE(preset.name, details.name);
            CHECK((midi.kind == MidiKind::pitchBend || std::ranges::any_of(details.targets, &KnobTarget::builtIn)));
            if (midi.kind == MidiKind::cc && preset.name != "Classic")
                CHECK((midi.number != 11 && (midi.number < 20 || midi.number > 31)));
        }
    }
}
