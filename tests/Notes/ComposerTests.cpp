#include "Notes/Composer.h"
#include "Support/Catch.h"

#include <algorithm>
#include <map>
#include <random>
#include <set>

using namespace swarmline;

namespace
{

int scaleNamed(std::string_view name)
{
    return static_cast<int>(std::ranges::find(scaleNames, name) - scaleNames.begin());
}

/** Sixteenths, with the gnats anywhere. */
std::vector<ComposedNotes> composeMany(const NoteSettings& settings, PitchClasses chord = {}, double pace = 1.0)
{
    std::mt19937 random(7);
    std::uniform_real_distribution<double> place(-1.0, 1.0);
    std::vector<ComposedNotes> steps;
    for (int step = 0; step < 4000; ++step)
    {
        Poses poses;
        for (auto& pose : poses)
            pose = {place(random), place(random), place(random), pace};
        steps.push_back(compose(settings, {}, StepGrid{}.at(step * 0.25), poses, chord));
    }
    return steps;
}

std::map<int, int> countClasses(const std::vector<ComposedNotes>& steps)
{
    std::map<int, int> counts;
    for (const auto& notes : steps)
        for (const auto& note : notes)
            if (note)
                ++counts[note->pitch % 12];
    return counts;
}

std::set<int> classesIn(const std::vector<ComposedNotes>& steps)
{
    std::set<int> classes;
    for (const auto& [pitchClass, count] : countClasses(steps))
        classes.insert(pitchClass);
    return classes;
}

double shareStruck(const std::vector<ComposedNotes>& steps, std::size_t first = 0, std::size_t every = 1)
{
    double struck = 0.0;
    double all = 0.0;
    for (auto step = first; step < steps.size(); step += every, ++all)
        struck += steps[step][0] ? 1.0 : 0.0;
    return struck / all;
}

} // namespace

TEST_CASE("Each scale plays all of its notes and no other")
{
    const std::map<std::string_view, std::set<int>> scales{
        {"Major", {0, 2, 4, 5, 7, 9, 11}},         {"Minor", {0, 2, 3, 5, 7, 8, 10}},
        {"Dorian", {0, 2, 3, 5, 7, 9, 10}},        {"Phrygian", {0, 1, 3, 5, 7, 8, 10}},
        {"Lydian", {0, 2, 4, 6, 7, 9, 11}},        {"Mixolydian", {0, 2, 4, 5, 7, 9, 10}},
        {"Locrian", {0, 1, 3, 5, 6, 8, 10}},       {"Harmonic Minor", {0, 2, 3, 5, 7, 8, 11}},
        {"Melodic Minor", {0, 2, 3, 5, 7, 9, 11}}, {"Major Pentatonic", {0, 2, 4, 7, 9}},
        {"Minor Pentatonic", {0, 3, 5, 7, 10}},    {"Blues", {0, 3, 5, 6, 7, 10}},
        {"Whole Tone", {0, 2, 4, 6, 8, 10}},       {"Hirajoshi", {0, 2, 3, 7, 8}},
        {"Hijaz", {0, 1, 4, 5, 7, 8, 10}},         {"Chromatic", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}}};
    REQUIRE(scales.size() == scaleNames.size());

    for (const auto& [name, degrees] : scales)
    {
        CAPTURE(name);
        std::set<int> onF;
        for (const int degree : degrees)
            onF.insert((degree + 5) % 12);
        CHECK(classesIn(composeMany({.tonality = {5, scaleNamed(name)}})) == onF);
    }
}

TEST_CASE("Focus takes the degrees away one by one, down to the fifth and then the root")
{
    NoteSettings settings{.parts = 1, .tonality = {2, scaleNamed("Dorian")}, .density = 1.0};
    std::set<std::size_t> sizes;
    int roots = 0;
    for (int percent = 0; percent <= 100; percent += 10)
    {
        settings.focus = percent / 100.0;
        const auto counts = countClasses(composeMany(settings));
        sizes.insert(counts.size());
        CHECK(counts.at(2) >= std::exchange(roots, counts.at(2)));
    }
    CHECK(sizes == std::set<std::size_t>{1, 2, 3, 4, 5, 6, 7});

    settings.focus = 0.8;
    CHECK(classesIn(composeMany(settings)) == std::set{2, 9});
    settings.focus = 1.0;
    CHECK(classesIn(composeMany(settings)) == std::set{2});
}

TEST_CASE("Focus narrows to the chord that is held, even one outside the scale")
{
    const auto eMajor = PitchClasses().set(4).set(8).set(11);
    NoteSettings settings{.tonality = {0, scaleNamed("Major")}};
    CHECK(classesIn(composeMany(settings, eMajor)) == std::set{0, 2, 4, 5, 7, 8, 9, 11});
    settings.focus = 0.5;
    CHECK(classesIn(composeMany(settings, eMajor)) == std::set{4, 8, 11});
}

TEST_CASE("Parts stay in the range, never share a pitch, and seldom share one an octave apart")
{
    for (const int parts : {3, 8})
    {
        int octaves = 0;
        int pairs = 0;
        std::set<int> everyPitch;
        for (const auto& notes : composeMany({.parts = parts, .leaps = 1.0, .density = 1.0}))
        {
            std::set<int> pitches;
            std::set<int> classes;
            for (int part = 0; part < parts; ++part, ++pairs)
            {
                REQUIRE(pitches.insert(notes[static_cast<std::size_t>(part)].value().pitch).second);
                octaves += classes.insert(notes[static_cast<std::size_t>(part)]->pitch % 12).second ? 0 : 1;
            }
            everyPitch.merge(pitches);
        }
        CHECK(*everyPitch.begin() == 48);
        CHECK(*everyPitch.rbegin() == 72);
        CHECK((parts > 3 || octaves < pairs / 50));
    }
}

TEST_CASE("Parts seldom clash by a semitone, and the lowest leans to the root on a bar line")
{
    const auto steps = composeMany({.leaps = 0.5, .density = 1.0});
    int clashes = 0;
    std::array<int, 2> roots{};
    for (std::size_t step = 0; step < steps.size(); ++step)
    {
        const auto& notes = steps[step];
        for (std::size_t part = 0; part < 3; ++part)
            clashes += std::abs(notes[part].value().pitch - notes[(part + 1) % 3].value().pitch) == 1 ? 1 : 0;
        if (step % 8 == 0)
            roots[step % 16 / 8] += notes[0]->pitch % 12 == 0 ? 1 : 0;
    }
    CHECK(clashes < 40);
    CHECK(roots[0] > 2 * roots[1]);
}

TEST_CASE("A part rises as its gnat does")
{
    std::vector<int> pitches;
    for (int step = -20; step <= 20; ++step)
        pitches.push_back(
            compose({.parts = 1, .density = 1.0}, {}, {.tick = Step::ticksPerBeat}, {Pose{step / 20.0}}, {})[0]
                .value()
                .pitch);
    CHECK(std::ranges::is_sorted(pitches));
    CHECK(pitches.front() == 48);
    CHECK(pitches.back() == 72);
}

TEST_CASE("On a bar line the lowest part leans to the root")
{
    const auto rootsAt = [](int tick)
    {
        int roots = 0;
        for (int step = -20; step <= 20; ++step)
            roots +=
                compose({.parts = 1, .density = 1.0}, {}, {.tick = tick}, {Pose{step / 20.0}}, {})[0].value().pitch %
                            12 ==
                        0
                    ? 1
                    : 0;
        return roots;
    };
    CHECK(rootsAt(0) > 2 * rootsAt(Step::ticksPerBeat));
}

TEST_CASE("Density runs from silence to every step, and fills the strong beats first")
{
    CHECK(shareStruck(composeMany({.density = 0.0})) == 0.0);
    CHECK(shareStruck(composeMany({.density = 1.0})) == 1.0);

    const auto half = composeMany({.density = 0.5});
    CHECK(shareStruck(half) == Approx(0.45).margin(0.1));
    CHECK(shareStruck(half, 0, 4) > shareStruck(half, 2, 4) + 0.1);
    CHECK(shareStruck(half, 2, 4) > shareStruck(half, 1, 2) + 0.05);
}

TEST_CASE("With Rests a slow gnat is silent and a fast one busy")
{
    CHECK(shareStruck(composeMany({.rests = 1.0}, {}, 0.1)) == 0.0);
    CHECK(shareStruck(composeMany({.rests = 1.0}, {}, 2.0)) > 0.6);
    CHECK(shareStruck(composeMany({.rests = 0.0}, {}, 0.1)) == shareStruck(composeMany({.rests = 0.0}, {}, 2.0)));
}

TEST_CASE("Other dimensions give velocity and length, as far as Dynamics lets them")
{
    const auto noteAt = [](double dynamics, const Pose& pose)
    { return compose({.density = 1.0, .dynamics = dynamics}, {}, {}, {pose}, {})[0].value(); };

    CHECK(noteAt(1.0, {0, -0.8, 0}).velocity + 40 < noteAt(1.0, {0, 0.2, 0}).velocity);
    CHECK(noteAt(1.0, {0, 0, -0.5}).endBeats == Approx(0.25));
    CHECK(noteAt(1.0, {0, 0, 0.5}).endBeats == Approx(1.0));
    CHECK(noteAt(0.0, {0, 1, 1}).velocity == 90);
    CHECK(noteAt(0.0, {0, 1, 1}).endBeats == 0.5);
}

TEST_CASE("Steps swing in pairs, and start afresh with each turn of a loop")
{
    const auto beatsOf = [](const StepGrid& grid, double from, int count)
    {
        std::vector<double> beats;
        for (auto step = grid.firstAfter(from); count-- > 0; step = grid.firstAfter(step.beats))
            beats.push_back(step.beats);
        return beats;
    };
    CHECK(beatsOf({0.5, 0.75}, -1.1, 5) == std::vector{-1.0, -0.25, 0.0, 0.75, 1.0});
    CHECK(beatsOf({0.75, 0.5, 1.0, 4.0, 2.0}, 0.9, 5) == std::vector{1.0, 1.75, 2.5, 3.0, 3.75});
}
