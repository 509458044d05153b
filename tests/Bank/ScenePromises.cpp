// The promises of the presets that come with scenes.
#include "Bank/Promise.h"
#include "Patch/SceneEditing.h"

#include <stdexcept>

namespace swarmline::test
{
namespace
{
/** The preset as it plays in the scene of that name. */
Trial in(const Trial& trial, std::string_view name)
{
    auto preset = trial.preset;
    for (int scene = 0; scene < maxScenes; ++scene)
        if (sceneName(preset.patch.structure.scenes, scene) == name)
        {
            preset.patch.values.set(ParameterId::scene, scene + 1);
            return Trial(preset);
        }
    throw std::invalid_argument("There is no scene called " + std::string(name));
}

/** 2 for a sine of that period, and 0 or less for a steady drift or a wobble at twice or half the rate. */
double wobbleEvery(const Trial& trial, std::string_view scene, double period)
{
    const auto cutoff = in(trial, scene).lane("Cutoff");
    return cutoff.likenessAfter(period) - cutoff.likenessAfter(period / 2);
}

double brightnessOver(const Trial& trial, std::string_view scene, std::string_view other)
{
    return in(trial, scene).effect().brightness.mean() - in(trial, other).effect().brightness.mean();
}

double notesInBar(const Trial& trial, std::string_view scene)
{
    return static_cast<double>(in(trial, scene).notes().size()) / 32.0;
}
} // namespace

// clang-format off
std::vector<Promise> scenePromises()
{
    return {
    {"Four Seasons", "notes in a bar of Summer", atLeast(15), MEASURE(notesInBar(it, "Summer"))},
    {"Four Seasons", "notes in a bar of Spring", {6, 12}, MEASURE(notesInBar(it, "Spring"))},
    {"Four Seasons", "notes in a bar of Winter", {2, 6}, MEASURE(notesInBar(it, "Winter"))},
    {"Four Seasons", "the filter's swing in Autumn", atLeast(0.25), MEASURE(in(it, "Autumn").lane("Cutoff").swing())},
    {"Verse and Chorus", "octaves by which the chorus is brighter than the verse", atLeast(1), MEASURE(brightnessOver(it, "Chorus", "Verse"))},
    {"Verse and Chorus", "share of the lift's steps on eighths", exactly(1), MEASURE(in(it, "Lift").lane("Cutoff").shareOfChangesOn(beat / 2))},
    {"Verse and Chorus", "sweeps a second in the break", atMost(0.2), MEASURE(in(it, "Break").lane("Cutoff").cyclesPerSecond())},
    {"Wobble Set", "how clearly it wobbles in quarters", atLeast(1), MEASURE(wobbleEvery(it, "1/4", bar / 4))},
    {"Wobble Set", "how clearly it wobbles in eighths", atLeast(1), MEASURE(wobbleEvery(it, "1/8", bar / 8))},
    {"Wobble Set", "how clearly it wobbles in triplets", atLeast(1), MEASURE(wobbleEvery(it, "Triplet", bar / 12))},
    {"Wobble Set", "how clearly it wobbles in sixteenths", atLeast(1), MEASURE(wobbleEvery(it, "1/16", bar / 16))},
    {"Wobble Set", "share of the steps on sixteenths", exactly(1), MEASURE(in(it, "Steps").lane("Cutoff").shareOfChangesOn(beat / 4))},
    };
}
// clang-format on
} // namespace swarmline::test
