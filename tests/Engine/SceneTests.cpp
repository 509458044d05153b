// Switching between scenes, and Morph.
#include "Engine/FakeHost.h"
#include "Patch/SceneEditing.h"
#include "Support/Catch.h"
#include "Support/HeardNotes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Id = ParameterId;

/** Each scene is the patch with its own seed and these edits. */
Patch withScenes(Patch patch, std::initializer_list<Edits> scenes)
{
    for (int scene = 0; const auto& edits : scenes)
    {
        auto own = patch;
        own.structure.seed.words[0] = static_cast<std::uint16_t>(100 + scene);
        for (const auto& [id, value] : edits)
            own.values.set(id, value);
        patch.structure.scenes[toSize(scene++)] = std::make_shared<const StoredScene>(sceneOf(own, {}));
    }
    return patch;
}

/** Scene n holds lane 1 at n tenths, so that a line says which scene it is from. */
Patch numberedScenes(Edits shared = {})
{
    auto patch = patchWith(shared);
    patch.values.set(laneDepthId(0), 0);
    patch = withScenes(patch, {{}, {{Id::behaviour, 2}, {Id::linesPerSecond, 11}}, {{Id::behaviour, 4}}});
    for (int scene = 0; scene < 3; ++scene)
        editScene(
            patch, scene, [scene](Patch& own)
            { own.structure.lanes[0].shaping.minimum = own.structure.lanes[0].shaping.maximum = 0.1 * (scene + 1); });
    return patch;
}

int sceneOfLine(const SentLine& line)
{
    return static_cast<int>(std::lround(10.0F * line.lane(0)));
}

/** The sample of each line that is from another scene than the one before, and that scene. */
using Switches = std::vector<std::pair<std::int64_t, int>>;

Switches switchesIn(const Log& log)
{
    Switches switches;
    for (std::size_t line = 1; line < log.size(); ++line)
        if (sceneOfLine(log[line]) != sceneOfLine(log[line - 1]))
            switches.emplace_back(log[line].sample, sceneOfLine(log[line]));
    return switches;
}

double deviationOf(const std::vector<float>& values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count - mean * mean);
}

Patch randomScenes(std::mt19937& random)
{
    const auto pick = [&](int count) { return static_cast<double>(random() % static_cast<unsigned>(count)); };
    auto patch = withDemandingLanes(defaultPatch());
    patch.values.set(Id::jumpGlide, between(random, 0.0, 400.0));
    patch.values.set(Id::sync, 1);
    for (int scene = 0; scene < 4; ++scene)
    {
        patch.structure.seed.words[0] = static_cast<std::uint16_t>(random());
        patch.values.set(Id::behaviour, pick(behaviourCount));
        patch.values.set(Id::dimensions, 2 + pick(6));
        patch.values.set(Id::gnats, 3 + pick(20));
        patch.values.set(Id::clock, pick(3) == 0 ? ClockMode::loop : ClockMode::song);
        patch.values.set(Id::loopBars, 1 + pick(3));
        patch.values.set(Id::character, between(random, 0.0, 100.0));
        patch.structure.lanes[2].muted = pick(3) == 0;
        storeScene(patch, scene);
    }
    return patch;
}

/** A song of two-second bars. Scene is set a beat before its bar or, where that is allowed, on the bar line itself. */
struct Arrangement
{
    static constexpr int bars = 12;

    Arrangement(std::mt19937& random, bool mayBeOnTheLine)
    {
        for (int bar = 0; bar <= bars; ++bar)
        {
            scenes.push_back(bar % 2 == 0 ? static_cast<int>(1 + random() % 3) : scenes.back());
            leads.push_back(random() % 2 == 0 && mayBeOnTheLine ? 0.0 : 0.5);
        }
        for (int step = 0; step <= 4 * bars; ++step)
            morphs.push_back(random() % 3 == 0 ? 0.0 : std::min(between(random, 0.0, 120.0), 100.0));
    }

    /** Morph moves between lines, and a host's blocks end there, as they do at its automation points. */
    Log play(FakeHost& host, double fromSeconds) const
    {
        constexpr double stepSeconds = 0.25;
        constexpr double offGridSeconds = 1.0 / 64.0;
        host.locate(fromSeconds);
        host.patch.values.set(Id::morphTo, 4);
        for (double now = fromSeconds; now < 2.0 * bars - stepSeconds;)
        {
            const auto bar = toSize(static_cast<int>(now / 2.0));
            const bool leadsIn = now >= 2.0 * static_cast<double>(bar + 1) - leads[bar + 1];
            host.patch.values.set(Id::scene, scenes[leadsIn ? bar + 1 : bar]);
            host.set(Id::morph, morphs[toSize(static_cast<int>((now + 0.5 - offGridSeconds) / 0.5))]);

            const double step = stepSeconds * std::floor(now / stepSeconds);
            now = now < step + offGridSeconds ? step + offGridSeconds : step + stepSeconds;
            host.run(now - host.seconds);
        }
        return host.log;
    }

    std::vector<int> scenes;
    std::vector<double> leads;
    std::vector<double> morphs;
};

/** By sixty-fourth note. */
std::map<std::int64_t, Values> gridLinesOf(const Log& log, double fromSeconds)
{
    std::map<std::int64_t, Values> lines;
    for (const auto& line : log)
        if (line.onGrid && line.seconds >= fromSeconds)
            lines[std::llround(16.0 * line.beats)] = line.lanes.values;
    return lines;
}

float largestGap(const std::map<std::int64_t, Values>& lines, const std::map<std::int64_t, Values>& take)
{
    float gap = 0.0F;
    for (const auto& [number, values] : lines)
        for (std::size_t slot = 0; slot < values.size(); ++slot)
            gap = std::max(gap, std::abs(values[slot] - take.at(number)[slot]));
    return gap;
}
} // namespace

TEST_CASE("With Scene and Morph automated, any start, block size and rate gives the same lanes from the next bar line")
{
    const auto seed = GENERATE(range(0U, 24U));
    std::mt19937 random(seed);
    auto patch = randomScenes(random);

    // In real time, a heavy scene that is asked for with no warning needs a moment to catch up.
    const bool isBounce = seed % 3 == 0;
    const Arrangement song(random, isBounce);

    // A glide is timed from the sample of its switch, so only at one rate is it the same to the last bit.
    const double rate = std::array{48000.0, 48000.0, 44100.0, 96000.0}[seed % 4];
    if (rate != 48000.0)
        patch.values.set(Id::jumpGlide, 0);

    FakeHost straight(patch);
    straight.offline = true;
    const auto take = gridLinesOf(song.play(straight, 0.0), 0.0);

    FakeHost other(patch, rate);
    other.offline = isBounce;
    other.nextBlockSize = randomBlocks(random, 2048);
    const double start = 2.0 * static_cast<double>(random() % 8) + between(random, 0.0, 1.4);
    CAPTURE(seed, rate, start, other.offline);

    const auto lines =
        gridLinesOf(song.play(other, std::round(start * rate) / rate), 2.0 * std::floor(start / 2.0) + 2.0);
    REQUIRE(lines.size() > 200);
    CHECK(largestGap(lines, take) == 0.0F);
}

TEST_CASE("A scene plays the take that it would alone, from its first line on")
{
    const auto patch =
        withScenes(withDemandingLanes(patchWith({})), {{}, {{Id::behaviour, 2}}, {{Id::behaviour, 3}, {Id::speed, 5}}});
    const int scene = GENERATE(1, 2);
    FakeHost host(patch);
    host.locate(300.0);
    host.run(1.0);
    host.set(Id::scene, scene + 1);
    CHECK(linesOffTake(host.run(1.0), straightTake(sceneAlone(patch, 0), 300.0, 3.0)) == 0);
    CHECK(linesOffTake(host.run(2.0), straightTake(sceneAlone(patch, scene), 302.0, 3.0)) == 0);
}

TEST_CASE("A light scene that is asked for on the bar line itself is exact from there, in real time too")
{
    const auto patch = withScenes(patchWith({}), {{}, {}, {}, {}});
    FakeHost host(patch);
    host.locate(300.0);
    host.run(2.0);
    host.set(Id::scene, 4);
    CHECK(linesOffTake(host.run(1.0), straightTake(sceneAlone(patch, 3), 302.0, 2.0)) == 0);
}

TEST_CASE("A switch lands on the first sample of the bar, or of the beat, or at once")
{
    const auto [switchOn, beatsPerBar, expected] =
        GENERATE(table<SwitchOn, double, std::int64_t>({{SwitchOn::bar, 4.0, 192000},
                                                        {SwitchOn::bar, 3.5, 168000},
                                                        {SwitchOn::beat, 4.0, 120000},
                                                        {SwitchOn::beat, 3.5, 108000},
                                                        {SwitchOn::atOnce, 4.0, 100800}}));
    CAPTURE(beatsPerBar, expected);
    std::mt19937 random(5);
    FakeHost host(numberedScenes({{Id::switchOn, choice(switchOn)}}));
    host.beatsPerBar = beatsPerBar;
    host.run(2.1);
    host.nextBlockSize = randomBlocks(random, 1024);
    host.set(Id::scene, 2);
    host.runBlock(0);
    CHECK(host.engine.sceneStatus().waiting == 1);
    host.run(3.0);
    CHECK((switchesIn(host.log) == Switches{{expected, 2}}));
    CHECK((host.engine.sceneStatus() == SceneStatus{1, 1, std::nullopt}));
}

TEST_CASE("Under a tempo ramp a switch lands on the bar's first sample")
{
    FakeHost host(numberedScenes());
    host.run(0.5);
    host.set(Id::scene, 3);
    std::int64_t barSample = 0;
    while (host.beats < 5.0)
    {
        host.tempo += 0.11;
        if (host.beats < 4.0)
            barSample = host.samplesDone +
                        static_cast<std::int64_t>(std::ceil((4.0 - host.beats) * 60.0 / host.tempo * 48000.0));
        host.runBlock(256);
    }
    CHECK((switchesIn(host.log) == Switches{{barSample, 3}}));
}

TEST_CASE("A scene that waits at the end of a DAW's loop takes over at the seam")
{
    FakeHost host(numberedScenes());
    host.loopBeats = {0.0, GENERATE(4.0, 3.0)};
    host.nextBlockSize = [] { return 700; };
    host.run(1.0);
    host.set(Id::scene, 2);
    host.run(4.0);
    CHECK((switchesIn(host.log) == Switches{{std::llround(24000.0 * host.loopBeats->second), 2}}));
}

TEST_CASE("A scene that is asked for just after the bar line does not wait a whole bar")
{
    FakeHost host(numberedScenes());
    host.run(2.02);
    host.set(Id::scene, 2);
    host.run(1.0);
    CHECK((switchesIn(host.log) == Switches{{96960, 2}}));
}

TEST_CASE("With the song stopped a scene takes over at once, and asking for the playing one calls a switch off")
{
    FakeHost host(numberedScenes());
    host.run(0.5);
    host.set(Id::scene, 2);
    host.run(0.5);
    host.set(Id::scene, 1);
    host.run(2.0);
    CHECK(switchesIn(host.log).empty());

    host.playing = false;
    host.set(Id::scene, 3);
    CHECK(sceneOfLine(host.run(0.2).back()) == 3);
}

TEST_CASE("An empty scene stands for the stored one before it")
{
    auto patch = numberedScenes({{Id::scene, 2}});
    clearScene(patch, 1);
    CHECK(sceneOfLine(FakeHost(patch).run(0.2).back()) == 1);
    patch.values.set(Id::scene, 8);
    CHECK(sceneOfLine(FakeHost(patch).run(0.2).back()) == 3);
}

TEST_CASE("A switch glides for Jump Glide, in small steps, and then is exact")
{
    FakeHost host(numberedScenes({{Id::jumpGlide, 250}}));
    host.run(1.0);
    host.set(Id::scene, 3);
    host.run(1.0);
    const auto glide = host.run(0.25);
    float before = 0.1F;
    for (const auto& line : glide)
        CHECK(std::abs(line.lane(0) - std::exchange(before, line.lane(0))) < 0.01F);
    CHECK(before > 0.29F);
    CHECK(host.run(0.1).back().lane(0) == Approx(0.3F));
}

TEST_CASE("No note sticks or doubles through switches, Morph, loops, locates and cleared scenes")
{
    const auto seed = GENERATE(range(0U, 12U));
    CAPTURE(seed);
    std::mt19937 random(seed);
    FakeHost host(withScenes(patchWith({{Id::notesOn, 1}, {Id::notesDensity, 90}, {Id::notesChannelEach, seed % 2}}),
                             {{{Id::notesLength, 16}},
                              {{Id::notesParts, 8}, {Id::notesRoot, 3}},
                              {{Id::notesOn, 0}},
                              {{Id::clock, choice(ClockMode::free)}, {Id::notesParts, 1}}}));
    host.nextBlockSize = randomBlocks(random, 2048);
    if (seed % 3 == 0)
        host.loopBeats = {0.0, 7.0};

    for (int move = 0; move < 60; ++move)
    {
        const auto id = std::array{Id::scene, Id::scene, Id::morph, Id::morphTo, Id::switchOn}[random() % 5];
        host.set(id, parameterOf(id).denormalise(between(random, 0.0, id == Id::morph ? 1.0 : 0.45)));
        if (move % 17 == 16)
            host.locate(between(random, 0.0, 3.0));
        if (move > 55)
        {
            clearScene(host.patch, move - 56);
            host.update();
        }
        host.run(between(random, 0.0, 1.0));
    }
    host.playing = false;
    host.run(0.1);

    const HeardNotes heard(host.midi);
    CHECK(heard.all.size() > 20);
    CHECK(heard.sounding.empty());
    CHECK(heard.doubled == 0);
}

TEST_CASE("A scene's notes end at the switch, and the next one's are those that it plays alone")
{
    const auto patch = withScenes(patchWith({{Id::notesOn, 1}, {Id::notesDensity, 100}, {Id::notesRests, 0}}),
                                  {{{Id::notesLength, 16}}, {{Id::notesRoot, 3}}});
    FakeHost host(patch);
    host.run(1.0);
    host.set(Id::scene, 2);
    host.run(3.0);
    FakeHost alone(sceneAlone(patch, 1));
    alone.run(4.0);

    const HeardNotes heard(host.midi);
    REQUIRE(heard.between(0, 96000).size() > 3);
    for (const auto& note : heard.between(0, 96000))
        CHECK(note.end >= 0);
    REQUIRE(heard.between(96000, 192000).size() > 3);
    CHECK((heard.between(96000, 192000) == HeardNotes(alone.midi).between(96000, 192000)));
}

TEST_CASE("Morph gives each scene's own take at its ends, and keeps the swing between")
{
    const int behaviour = GENERATE(range(0, behaviourCount));
    CAPTURE(behaviour);
    auto patch = withScenes(defaultPatch(), {{}, {{Id::behaviour, behaviour}}});
    const auto laneAt = [&](double morph)
    {
        patch.values.set(Id::morph, morph);
        FakeHost host(patch);
        host.offline = true;
        return laneOf(host.run(180.0), 0);
    };
    const auto laneAlone = [&](int scene)
    {
        FakeHost host(sceneAlone(patch, scene));
        host.offline = true;
        return laneOf(host.run(180.0), 0);
    };

    const auto from = laneAlone(0);
    const auto to = laneAlone(1);
    CHECK((laneAt(0) == from));
    CHECK((laneAt(100) == to));
    CHECK(deviationOf(laneAt(50)) == Approx(0.5 * (deviationOf(from) + deviationOf(to))).epsilon(0.15));
}

TEST_CASE("Morph between two copies of a scene changes nothing")
{
    auto patch = patchWith({{Id::morph, 50}});
    storeScene(patch, 1);
    FakeHost host(patch);
    CHECK(largestGap(gridLinesOf(host.run(4.0), 0.0), gridLinesOf(FakeHost(sceneAlone(patch, 0)).run(4.0), 0.0)) <
          1.0e-6F);
}

TEST_CASE("A build-up holds its Morph until the scene that it leads to has taken over")
{
    FakeHost host(numberedScenes({{Id::morph, 100}}));
    host.run(0.5);
    host.log.clear();
    host.run(1.4);
    host.patch.values.set(Id::morph, 0);
    host.set(Id::scene, 2);
    host.run(1.0);
    CHECK(sceneOfLine(host.log.back()) == 2);
    CHECK(switchesIn(host.log).empty());
}

TEST_CASE("Storing the first scenes does not disturb the flight")
{
    const auto patch = patchWith({{Id::clock, choice(GENERATE(ClockMode::song, ClockMode::free))}});
    FakeHost host(patch);
    host.run(1.0);
    storeScene(host.patch, 1);
    host.set(Id::scene, 2);
    host.run(2.0);
    CHECK(host.engine.sceneStatus().playing == 1);
    CHECK((laneOf(host.log, 0) == laneOf(FakeHost(patch).run(3.0), 0)));
}

TEST_CASE("Two scenes share the cap on work")
{
    auto patch = patchWith({{Id::behaviour, 2}, {Id::gnats, 1024}, {Id::speed, 8}});
    const auto gnatsFlown = [&]
    {
        FakeHost host(patch);
        host.runBlock(64);
        return host.engine.status().gnatsFlown;
    };
    const int alone = gnatsFlown();
    storeScene(patch, 0);
    CHECK(gnatsFlown() == alone);
    storeScene(patch, 1);
    CHECK(gnatsFlown() < alone);
    CHECK(gnatsFlown() >= alone / 2 - 1);
}

TEST_CASE("Loops too large for the scenes together are thinned, and lose no pulse")
{
    const auto loopWithPulseAt = [](std::size_t frame)
    {
        Recording::Track track{
            .source = {SourceKind::hitPulse}, .high = 1.0F, .frames = std::vector<std::uint16_t>(Recording::maxFrames)};
        track.frames[frame] = 65535;
        return std::make_shared<const Recording>(Recording{4.0, {track}});
    };
    auto original = patchWith({});
    original.structure.keptLoop = loopWithPulseAt(1001);
    storeScene(original, 1);
    auto edited = original;
    edited.structure.keptLoop = loopWithPulseAt(2003);
    noteEditInScenes(edited, original, 1);

    std::ptrdiff_t frames = 0;
    for (const auto& scene : std::span(edited.structure.scenes).first(2))
    {
        frames += scene->keptLoop->frameCount();
        CHECK(std::ranges::count(scene->keptLoop->tracks.front().frames, 65535) == 1);
    }
    CHECK(frames == Recording::maxFrames);
}
