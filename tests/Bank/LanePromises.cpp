// The promises of the presets whose lanes, voices or captured sounds are the point.
#include "Bank/Promise.h"

#include <cmath>
#include <functional>

namespace swarmline::test
{
namespace
{
constexpr double sixteenth = beat / 4.0;
constexpr double centsInFullBend = 200.0;

double rangeOf(const Curve& curve)
{
    return curve.highest() - curve.lowest();
}

/** From just after its start to nine tenths of the way through. */
double fallOf(const Curve& curve)
{
    return curve.between(0.0, 0.04).highest() - curve.at(0.9 * curve.seconds());
}

double leastSwing(const auto& curves)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Curve& curve : curves)
        least = std::min(least, curve.swing());
    return least;
}

/** Of the two that are most alike. */
double closestPair(const std::vector<Curve>& curves)
{
    std::vector<double> likenesses;
    for (std::size_t first = 0; first < curves.size(); ++first)
        for (std::size_t second = 0; second < first; ++second)
            likenesses.push_back(std::abs(curves[first].likeness(curves[second])));
    return std::ranges::max(likenesses);
}

std::vector<Curve> allLanes(Trial& trial)
{
    std::vector<Curve> curves;
    for (const auto& [name, curve] : trial.flight().lanes)
        curves.push_back(curve);
    return curves;
}

double fastestLane(Trial& trial)
{
    return std::ranges::max(allLanes(trial), {}, &Curve::cyclesPerSecond).cyclesPerSecond();
}

/** The expression of each note of a triad that is held, on MPE's first three channels. */
std::vector<Curve> ofHeldChord(Trial& trial, std::array<Curve, 16> Performance::* expression)
{
    const auto held = trial.play({.seconds = 30.0, .keys = {{0.0, 30.0, 60}, {0.0, 30.0, 64}, {0.0, 30.0, 67}}});
    return {(held.*expression).begin() + 1, (held.*expression).begin() + 4};
}

/** With `keys` played over a steady sound. */
Performance playedOver(Trial& trial, double seconds, std::vector<TimedNote> keys)
{
    return trial.play({.seconds = seconds, .sounds = true, .input = Input::buzz, .keys = std::move(keys)});
}

Curve pluck(Trial& trial)
{
    return trial.play({.seconds = 3.0, .keys = {{1.0, 3.0}}}).lanes.at("Cutoff").from(1.0);
}

/** A phrase with a slur at three seconds, and then another phrase from six. */
Performance twoPhrases(Trial& trial)
{
    return playedOver(trial, 8.0, {{0.0, 3.1, 60}, {3.0, 5.5, 62}, {6.0, 8.0, 64}});
}

double riseBetween(const Curve& curve, double from, double to)
{
    return curve.at(to) - curve.at(from);
}

double meanUnder(Trial& trial, const std::string& lane, int pitch, int velocity)
{
    return trial.play({.seconds = 12.0, .keys = {{0.0, 12.0, pitch, velocity}}}).lanes.at(lane).from(1.0).mean();
}

/** How many times as often the lane moves with a scenario's input or keys as it does with one that has neither. */
double stirredBy(Trial& trial, const std::string& lane, const Scenario& scenario)
{
    const auto rate = [&](const Scenario& played) { return trial.play(played).lanes.at(lane).cyclesPerSecond(); };
    const double never = 2.0 * scenario.seconds;
    return rate(scenario) / rate({.seconds = scenario.seconds, .keys = {{never, never}}});
}

Scenario keyEachBar()
{
    Scenario scenario{.seconds = 32.0 * bar};
    for (int turn = 0; turn < 32; ++turn)
        scenario.keys.push_back({turn * bar, turn * bar + beat, 48 + turn * 7 % 24});
    return scenario;
}

/** How much brighter the effect is near its brightest captured sound than near its darkest. */
double contrastOfSounds(Trial& trial)
{
    const auto& heard = trial.effect();
    std::map<double, Curve> bySound;
    for (std::size_t point = 0; point < heard.brightness.points.size(); ++point)
        bySound[heard.nearestSound.points[point]].points.push_back(heard.brightness.points[point]);
    Curve means;
    for (const auto& [sound, brightness] : bySound)
        means.points.push_back(brightness.mean());
    return rangeOf(means);
}

/** The least by which each echo follows the one before. */
double gapBetweenEchoes(Trial& trial)
{
    const auto lag = [&](const char* name) { return trial.lane("Lead").leadOver(trial.lane(name), 2.5); };
    return std::min({lag("Echo 1"), lag("Echo 2") - lag("Echo 1"), lag("Echo 3") - lag("Echo 2")});
}
} // namespace

// clang-format off
std::vector<Promise> lanePromises()
{
    return {
    {"Acid Line", "octaves by which the filter snaps shut within a sixteenth of a note", atLeast(0.5),
        MEASURE(playedOver(it, 1.0, {{0.5, 1.0}}).brightness.from(0.5).between(0.0, sixteenth).swing())},
    {"Acid Line", "share of the figure's steps on sixteenths", exactly(1), MEASURE(it.lane("Cutoff").shareOfChangesOn(sixteenth))},
    {"Acid Line", "likeness after two bars", {0.7, 0.995}, MEASURE(it.lane("Cutoff").likenessAfter(2 * bar))},
    {"Analogue Drift", "cents of drift", {4, 16}, MEASURE(it.flight().bend[0].swing() * centsInFullBend)},
    {"Analogue Drift", "octaves of brightness", {0.1, 0.8}, MEASURE(it.effect().brightness.swing())},
    {"Classic", "share of the time clipped at 0", atLeast(0.3), MEASURE(it.lane("Dimension 1").shareBelow(0.001))},
    {"Classic", "octaves of brightness in the first eight seconds", atLeast(0.5), MEASURE(it.effect().brightness.between(0, 8).swing())},
    {"Crowded Stage", "share of the time stalled", {0.2, 0.8}, MEASURE(it.lane("Cutoff").shareSlowerThan(0.03))},
    {"Crowded Stage", "share of the time not lurching", atMost(0.95), MEASURE(it.lane("Cutoff").shareSlowerThan(0.5))},
    {"Default", "octaves of brightness in the first four seconds", atLeast(1), MEASURE(it.effect().brightness.between(0, 4).swing())},
    {"Default", "sweeps a second", {0.15, 2}, MEASURE(it.lane("Cutoff").cyclesPerSecond())},
    {"Dogfight", "sweeps a second", atLeast(0.3), MEASURE(it.lane("Cutoff").cyclesPerSecond())},
    {"Dogfight", "semitones of dive", atLeast(2), MEASURE(it.flight().bend[0].swing() * 2)},
    {"Drone Weather", "cycles a second of the fastest lane", {0.01, 0.12}, MEASURE(fastestLane(it))},
    {"Drone Weather", "dBFS at the drone's quietest", atLeast(-36), MEASURE(it.voice().level.from(1).lowest())},
    {"Dub Throws", "share of the time dry", {0.7, 0.9}, MEASURE(it.lane("Delay Send").shareBelow(0.02))},
    {"Dub Throws", "the weakest throw in six beats", atLeast(0.9), MEASURE(it.lane("Delay Send").leastInEach(6 * beat, std::mem_fn(&Curve::highest)))},
    {"Dub Throws", "dBFS of the echoes between stabs", atLeast(-40), MEASURE(it.voice().level.between(3.75, 3.95).highest())},
    {"Echo Trail", "seconds between echoes", atLeast(0.15), gapBetweenEchoes},
    {"Eight Macros", "the least swing", atLeast(0.4), MEASURE(leastSwing(allLanes(it)))},
    {"Eight Macros", "likeness of the closest pair", {0.3, 0.95}, MEASURE(closestPair(allLanes(it)))},
    {"Eight Macros", "cycles a second of the fastest lane", atMost(0.35), MEASURE(fastestLane(it))},
    {"Eight-Bar Riser", "the least climb", atLeast(0.7),
        MEASURE(it.lane("Cutoff").leastInEach(8 * bar, [](const Curve& rise) { return riseBetween(rise, 1, 15.9); }))},
    {"Eight-Bar Riser", "how far it is below its top, 50 ms before the downbeat", atMost(0.04),
        MEASURE(-it.lane("Cutoff").leastInEach(8 * bar, [](const Curve& rise) { return rise.at(15.95) - rise.from(8).highest(); }))},
    {"Eight-Bar Riser", "the fall within a beat", atLeast(0.6), MEASURE(-riseBetween(it.lane("Cutoff"), 15.95, 16 + beat))},
    {"Eurorack Patch", "the least swing of the first seven outputs", atLeast(0.4), MEASURE(leastSwing(std::span(it.flight().cv).first(7)))},
    {"Eurorack Patch", "levels of the stepped output", {5, 8}, MEASURE(it.flight().cv[4].levels())},
    {"Eurorack Patch", "levels of the gate", exactly(2), MEASURE(it.flight().cv[5].levels())},
    {"Eurorack Patch", "triggers a second", {0.95, 1.05}, MEASURE(it.flight().cv[7].cyclesPerSecond())},
    {"Evolving Loop", "likeness after two bars", {0.35, 0.95}, MEASURE(it.lane("Cutoff").likenessAfter(2 * bar))},
    {"Figure of Eight", "swings of the pan in two bars", {0.9, 1.1}, MEASURE(it.lane("Pan").cyclesPerSecond() * 2 * bar)},
    {"Figure of Eight", "dB across the stereo field", atLeast(12), MEASURE(it.effect().balance.swing())},
    {"Figure of Eight", "swings of the filter in two bars", {1.8, 2.2}, MEASURE(it.lane("Cutoff").cyclesPerSecond() * 2 * bar)},
    {"Four-Bar Phrase", "likeness after four bars", atLeast(0.999), MEASURE(it.lane("Cutoff").likenessAfter(4 * bar))},
    {"Four-Bar Phrase", "likeness after two", atMost(0.7), MEASURE(it.lane("Cutoff").likenessAfter(2 * bar))},
    {"Grain Scatter", "likeness of the closest pair", atMost(0.5), MEASURE(closestPair(allLanes(it)))},
    {"Grain Scatter", "dB across the stereo field", atLeast(6), MEASURE(it.voice().balance.swing())},
    {"Harvest", "octaves of swell", atLeast(0.7), MEASURE(it.effect().brightness.swing())},
    {"Harvest", "accents with notes, over those without", atLeast(1.3), MEASURE(stirredBy(it, "Delivery", keyEachBar()))},
    {"Human Vibrato", "hertz", {4.5, 6.5}, MEASURE(it.flight().bend[0].cyclesPerSecond())},
    {"Human Vibrato", "cents from top to bottom", {20, 70}, MEASURE(it.flight().bend[0].swing() * centsInFullBend)},
    {"Key Follower", "cutoff of a high note over a low one", atLeast(0.3), MEASURE(meanUnder(it, "Cutoff", 84, 64) - meanUnder(it, "Cutoff", 36, 64))},
    {"Key Follower", "resonance of a hard note over a soft one", atLeast(0.2), MEASURE(meanUnder(it, "Resonance", 60, 127) - meanUnder(it, "Resonance", 60, 10))},
    {"Kick Chaser", "moves with drums, over those without", atLeast(1.5), MEASURE(stirredBy(it, "Pan", {.seconds = 48, .input = Input::kicks}))},
    {"Legato Swell", "dB of swell", atLeast(4), MEASURE(riseBetween(twoPhrases(it).level, 0.2, 4))},
    {"Legato Swell", "octaves of swell", atLeast(1), MEASURE(riseBetween(twoPhrases(it).brightness, 0.2, 4))},
    {"Legato Swell", "rise across a slur", atLeast(0), MEASURE(riseBetween(twoPhrases(it).lanes.at("Cutoff"), 2.9, 3.4))},
    {"Legato Swell", "cutoff as the next phrase starts", atMost(0.35), MEASURE(twoPhrases(it).lanes.at("Cutoff").between(6.02, 6.4).highest())},
    {"MPE Choir", "the least swell", atLeast(0.2), MEASURE(leastSwing(ofHeldChord(it, &Performance::pressure)))},
    {"MPE Choir", "likeness of the closest two timbres", atMost(0.9), MEASURE(closestPair(ofHeldChord(it, &Performance::timbre)))},
    {"MPE Shimmer", "likeness of the closest two timbres", atMost(0.8), MEASURE(closestPair(ofHeldChord(it, &Performance::timbre)))},
    {"MPE Shimmer", "the least detuning, in cents", {5, 24}, MEASURE(leastSwing(ofHeldChord(it, &Performance::bend)) * 4800)},
    {"Murmuration", "octaves of brightness", atLeast(1), MEASURE(it.effect().brightness.swing())},
    {"Murmuration", "swing of its scatter", atLeast(0.3), MEASURE(it.lane("Chorus").swing())},
    {"Nervous Flutter", "trembles a second", atLeast(2.5), MEASURE(it.effect().level.cyclesPerSecond())},
    {"Nervous Flutter", "dB of tremble", {2, 9}, MEASURE(it.effect().level.swing())},
    {"Pluck Envelope", "seconds to its peak", atMost(0.02), MEASURE(pluck(it).timeOfHighest())},
    {"Pluck Envelope", "its peak", atLeast(0.9), MEASURE(pluck(it).highest())},
    {"Pluck Envelope", "the most that it reopens to", atMost(0.21), MEASURE(pluck(it).from(0.5).highest())},
    {"Pluck Envelope", "octaves by which the dullest chord darkens", atLeast(1), MEASURE(it.voice().brightness.leastInEach(beat, [](const Curve& chord) { return fallOf(chord.between(0, 0.4)); }))},
    {"Pumping Duck", "dB of the shallowest duck of a steady input", atLeast(9),
        MEASURE(it.effect().level.leastInEach(beat, [](const Curve& one) { return one.from(0.4).lowest() - one.between(0, 0.06).lowest(); }))},
    {"Pumping Duck", "share of the duck done on the beat's own line", atLeast(0.99), MEASURE(it.lane("Volume").leastInEach(beat, [](const Curve& one) { return (one.highest() - one.between(0, 0.01).lowest()) / (one.highest() - one.lowest()); }))},
    {"Quadrature Orbit", "turns between the two outputs", {0.23, 0.27},
        MEASURE(it.flight().cv[0].leadOver(it.flight().cv[1], 3) * it.flight().cv[0].cyclesPerSecond())},
    {"Quadrature Orbit", "likeness after a turn", {0.8, 0.9999}, MEASURE(it.lane("Cutoff").likenessAfter(4))},
    {"Rhythmic Gate", "dB of chop", atLeast(18), MEASURE(it.effect().level.swing())},
    {"Rhythmic Gate", "chops in a bar", atLeast(2.9), MEASURE(it.lane("Volume").cyclesPerSecond() * bar)},
    {"Rhythmic Gate", "share of them on sixteenths", exactly(1), MEASURE(it.lane("Volume").shareOfChangesOn(sixteenth))},
    {"Rhythmic Gate", "likeness after a bar", atLeast(0.99), MEASURE(it.lane("Volume").likenessAfter(bar))},
    {"Sample and Hold", "share of the steps on sixteenths", exactly(1), MEASURE(it.lane("Cutoff").shareOfChangesOn(sixteenth))},
    {"Sample and Hold", "likeness of one step to the next", {0.4, 0.95}, MEASURE(it.lane("Cutoff").likenessAfter(sixteenth))},
    {"Shape Shifter", "sounds visited", exactly(4), MEASURE(it.flight().nearestSound.levels())},
    {"Shape Shifter", "octaves between its sounds", atLeast(0.4), contrastOfSounds},
    {"Shield Battle", "the filter's fall with the shield", atLeast(0.3), MEASURE(it.lane("Cutoff").swing())},
    {"Shield Battle", "accents with notes, over those without", atLeast(1.2), MEASURE(stirredBy(it, "Hit", keyEachBar()))},
    {"Slow Pad Filter", "sweeps in eight bars", {0.4, 3}, MEASURE(it.lane("Cutoff").cyclesPerSecond() * 8 * bar)},
    {"Slow Pad Filter", "octaves of brightness", atLeast(1), MEASURE(it.effect().brightness.swing())},
    {"Stereo Drift", "dB across the stereo field", atLeast(8), MEASURE(it.effect().balance.swing())},
    {"Stereo Drift", "crossings a second", atMost(0.2), MEASURE(it.lane("Pan").cyclesPerSecond())},
    {"Stereo Drift", "likeness of level and reverb", atMost(-0.9), MEASURE(it.lane("Volume").likeness(it.lane("Reverb")))},
    {"Tape Wow", "cents of wow", {12, 48}, MEASURE(it.flight().bend[0].swing() * centsInFullBend)},
    {"Tape Wow", "hertz", {0.3, 2}, MEASURE(it.flight().bend[0].cyclesPerSecond())},
    {"Three Sounds", "sounds visited in eight bars", exactly(3), MEASURE(it.effect().nearestSound.levels())},
    {"Three Sounds", "octaves between its sounds", atLeast(1), contrastOfSounds},
    {"Triplet Steps", "share of the steps on triplets", exactly(1), MEASURE(it.lane("Cutoff").shareOfChangesOn(beat / 3))},
    {"Triplet Steps", "levels", exactly(5), MEASURE(it.lane("Cutoff").levels())},
    {"Triplet Steps", "likeness after two bars", atLeast(0.99), MEASURE(it.lane("Cutoff").likenessAfter(2 * bar))},
    {"Vowel Morph", "share of the time lingering", {0.35, 0.85}, MEASURE(it.lane("Formant 1").shareSlowerThan(0.15))},
    {"Vowel Morph", "octaves of brightness", atLeast(0.7), MEASURE(it.effect().brightness.swing())},
    {"Wavetable Scan", "seconds by which the second scan trails", {0.5, 1}, MEASURE(it.lane("Position").leadOver(it.lane("Trailing"), 2))},
    {"Wavetable Scan", "octaves of brightness", atLeast(0.7), MEASURE(it.effect().brightness.swing())},
    {"Wobble Bass", "likeness after an eighth", atLeast(0.9), MEASURE(it.effect().brightness.likenessAfter(beat / 2))},
    {"Wobble Bass", "likeness after a sixteenth", atMost(-0.2), MEASURE(it.effect().brightness.likenessAfter(sixteenth))},
    {"Wobble Bass", "octaves of wobble", atLeast(1), MEASURE(it.effect().brightness.swing())},
    };
}
// clang-format on
} // namespace swarmline::test
