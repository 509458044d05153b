// The flight between captured sounds, as the knobs get it.
#include "Engine/FakeHost.h"
#include "Support/Catch.h"

#include <set>

namespace swarmline::test
{

using enum ParameterId;

namespace
{

/** Twelve continuous knobs and a choice, each anywhere in each sound. */
struct Synth
{
    explicit Synth(int soundCount, Edits edits = {})
    {
        std::mt19937 random(5);
        Captures captures;
        for (int knob = 0; knob < 13; ++knob)
            knobs.push_back({.id = "knob" + std::to_string(knob), .name = {}, .isStepped = knob == 12});
        for (int sound = 0; sound < soundCount; ++sound)
        {
            auto& places = captures.sounds.emplace_back().knobs;
            for (const auto& knob : knobs)
                places[knob.id] = knob.isStepped ? sound / 8.0 : between(random, 0.1, 0.9);
        }
        patch.structure.captures = std::make_shared<const Captures>(captures);
        flown = flownKnobs(captures, knobs);
        for (const auto& [id, value] : edits)
            patch.values.set(id, value);
    }

    double captured(std::size_t sound, std::size_t knob) const
    {
        return patch.structure.captures->sounds[sound].knobs.at(knobs[knob].id);
    }

    std::vector<float> placesAt(const SentLine& line) const
    {
        std::vector<float> places(knobs.size(), own);
        for (const auto& [index, flight] : flown)
            places[index] = flight.at(line.lanes.captures, own);
        return places;
    }

    std::optional<std::size_t> soundAt(const SentLine& line) const
    {
        const auto places = placesAt(line);
        for (std::size_t sound = 0; sound < patch.structure.captures->sounds.size(); ++sound)
        {
            std::size_t knob = 0;
            if (std::ranges::all_of(places,
                                    [&](float place) { return std::abs(place - captured(sound, knob++)) < 0.02; }))
                return sound;
        }
        return std::nullopt;
    }

    Log bounce(double seconds) const
    {
        FakeHost host(patch);
        host.offline = true;
        return host.run(seconds);
    }

    static constexpr float own = 0.99F;
    Patch patch = defaultPatch();
    std::vector<KnobInfo> knobs;
    std::vector<KnobInFlight> flown;
};

} // namespace

TEST_CASE("Every behaviour reaches each captured sound, and no knob leaves the captured limits", "[long]")
{
    const int kind = GENERATE(range(0, behaviourCount));
    const int soundCount = GENERATE(2, 3, 8);
    const double inCharacter = GENERATE(0, 100);
    CAPTURE(kind, soundCount, inCharacter);
    const Synth synth(soundCount, {{behaviour, kind}, {character, inCharacter}, {overshoot, 100}, {knobLag, 300}});

    std::set<std::size_t> reached;
    int outside = 0;
    for (const auto& line : synth.bounce(240.0))
    {
        if (const auto sound = synth.soundAt(line))
            reached.insert(*sound);
        for (std::size_t knob = 0; const float place : synth.placesAt(line))
        {
            std::vector<float> captured(toSize(soundCount));
            for (std::size_t sound = 0; sound < toSize(soundCount); ++sound)
                captured[sound] = static_cast<float>(synth.captured(sound, knob));
            outside += place < std::ranges::min(captured) || place > std::ranges::max(captured) ? 1 : 0;
            ++knob;
        }
    }
    CHECK(std::ssize(reached) == soundCount);
    CHECK(outside == 0);
}

TEST_CASE("Wander goes from visiting the sounds to moving among them")
{
    const auto shareAtASound = [](double percent)
    {
        const Synth synth(4, {{wander, percent}});
        const auto log = synth.bounce(120.0);
        return static_cast<double>(
                   std::ranges::count_if(log, [&](const SentLine& line) { return synth.soundAt(line).has_value(); })) /
               static_cast<double>(log.size());
    };
    CHECK(shareAtASound(0) > 0.4);
    CHECK(shareAtASound(45) < 0.8 * shareAtASound(0));
    CHECK(shareAtASound(45) > 0.01);
    CHECK(shareAtASound(100) == 0.0);
}

TEST_CASE("Steering leads to a sound, which each knob comes to with a lag and an overshoot of its own")
{
    Synth synth(4, {{behaviour, choice(BehaviourKind::follow)},
                    {followLag, 2},
                    {spread, 0},
                    {clock, choice(ClockMode::free)},
                    {steer, 100},
                    {steerX, -70},
                    {steerY, -70},
                    {knobLag, 2000},
                    {overshoot, 100}});
    FakeHost host(synth.patch);
    REQUIRE(synth.soundAt(host.run(8.0).back()) == 0);
    host.set(steerY, 70);
    const auto log = host.run(8.0);
    REQUIRE(synth.soundAt(log.back()) == 1);

    std::set<std::ptrdiff_t> halfWayLines;
    int overshooting = 0;
    for (std::size_t knob = 0; knob < 12; ++knob)
    {
        const auto progress = [&](const SentLine& line)
        {
            return (synth.placesAt(line)[knob] - synth.captured(0, knob)) /
                   (synth.captured(1, knob) - synth.captured(0, knob));
        };
        halfWayLines.insert(std::ranges::find_if(log, [&](const SentLine& line) { return progress(line) > 0.5; }) -
                            log.begin());
        overshooting += std::ranges::any_of(log, [&](const SentLine& line) { return progress(line) > 1.05; }) ? 1 : 0;
    }
    CHECK(halfWayLines.size() >= 6);
    CHECK(overshooting >= 2);
}

TEST_CASE("A choice follows the nearest sound without chatter")
{
    const Synth synth(3, {{behaviour, GENERATE(range(0, behaviourCount))},
                          {wander, GENERATE(0, 100)},
                          {knobLag, 0},
                          {spread, 60},
                          {speed, 8}});
    double changedAt = -1.0;
    int changes = 0;
    int flickers = 0;
    std::array<float, 2> before{};
    for (const auto& line : synth.bounce(60.0))
    {
        if (const float place = synth.placesAt(line)[12]; place != before[0])
        {
            flickers += place == before[1] && line.seconds - changedAt < 0.1 ? 1 : 0;
            before = {place, before[0]};
            changedAt = line.seconds;
            ++changes;
        }
    }
    CHECK(changes > 3);
    CHECK(flickers == 0);
}

TEST_CASE("The flight between sounds is the same from any bar, and round a loop")
{
    const auto mode = GENERATE(ClockMode::song, ClockMode::loop);
    const Synth synth(5,
                      {{clock, choice(mode)}, {wander, GENERATE(0, 80)}, {behaviour, GENERATE(0, 3)}, {knobLag, 1500}});
    const auto straight = synth.bounce(40.0);

    FakeHost host(synth.patch);
    host.offline = true;
    host.locate(22.0);
    int differing = 0;
    for (const auto& line : host.run(10.0))
    {
        differing += line.lanes.captures == straight.at(toSize(line.number)).lanes.captures ? 0 : 1;
        if (mode == ClockMode::loop)
            differing += line.lanes.captures == straight.at(toSize(line.number + 256)).lanes.captures ? 0 : 1;
    }
    CHECK(differing == 0);
}

TEST_CASE("Amount 0, Fly off and bypass give every knob back exactly")
{
    const Synth synth(3);
    FakeHost host(synth.patch);
    const std::vector untouched(synth.knobs.size(), Synth::own);
    REQUIRE(synth.placesAt(host.run(2.0).back()) != untouched);

    SECTION("Amount")
    {
        host.set(amount, 0);
    }
    SECTION("Fly")
    {
        host.set(fly, 0);
    }
    SECTION("bypass")
    {
        host.bypassed = true;
    }
    CHECK(synth.placesAt(host.run(0.3).back()) == untouched);
}

} // namespace swarmline::test
