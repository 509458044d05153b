// Edits of a kept loop, judged by what the lanes then send.
#include "Engine/FakeHost.h"
#include "Engine/LoopEdits.h"
#include "Engine/LoopTracks.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Support/Catch.h"

#include <numbers>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr std::size_t linesPerBeat = 16;
constexpr std::size_t linesPerBar = 4 * linesPerBeat;
constexpr double ccStep = 1.0 / 127.0;

using Sent = std::vector<float>;

Patch withKeptLoop(Patch patch, double bars, double beatsPerBar = 4.0)
{
    FakeHost host(patch, 8000.0);
    host.offline = true;
    host.beatsPerBar = beatsPerBar;
    host.run(bars * beatsPerBar / 2.0 + 1.3);
    patch.structure.keptLoop = host.engine.keep(bars, patch.structure.lanes);
    REQUIRE(patch.structure.keptLoop != nullptr);
    patch.values.set(ParameterId::clock, ClockMode::loop);
    return patch;
}

const Recording& loopOf(const Patch& patch)
{
    return *patch.structure.keptLoop;
}

Patch playing(Patch patch, const std::optional<Recording>& loop)
{
    REQUIRE(loop);
    patch.structure.keptLoop = std::make_shared<const Recording>(*loop);
    return patch;
}

KeptLane keptLane(const Patch& patch, int slot)
{
    return {loopOf(patch), patch.structure.lanes, slot, patch.values.toSettings()};
}

Patch drawnOn(const Patch& patch, int slot, const std::vector<StrokePoint>& stroke)
{
    return playing(patch, withStroke(loopOf(patch), keptLane(patch, slot), stroke));
}

/** From the bar line, once round and one line more. */
Sent sentBy(const Patch& patch, int slot, double beatsPerBar = 4.0)
{
    FakeHost host(patch, 8000.0);
    host.offline = true;
    host.beatsPerBar = beatsPerBar;
    const double beats = loopOf(patch).bars * beatsPerBar;
    auto sent = laneOf(host.run(beats / 2.0 + 0.1), slot);
    sent.resize(static_cast<std::size_t>(beats * linesPerBeat) + 1);
    return sent;
}

/** Over the lines from `first` up to `end`. */
double largestError(const Sent& sent, std::size_t first, std::size_t end, const auto& expectedAt)
{
    double largest = 0.0;
    for (auto line = first; line < end; ++line)
        largest = std::max(largest, std::abs(sent.at(line) - static_cast<double>(expectedAt(line))));
    return largest;
}

double largestDifference(const Sent& sent, const Sent& other)
{
    return largestError(sent, 0, other.size(), [&](std::size_t line) { return other[line]; });
}

double largestBend(const Sent& sent)
{
    return largestError(sent, 1, sent.size() - 1,
                        [&](std::size_t line) { return (sent[line - 1] + sent[line + 1]) / 2; });
}

void checkSavesExactly(const Patch& patch)
{
    auto preset = defaultPreset();
    preset.patch.structure.keptLoop = patch.structure.keptLoop;
    const auto loaded = readPreset(writePreset(preset), "test");
    REQUIRE(loaded.value);
    CHECK((*loaded.value->patch.structure.keptLoop == loopOf(patch)));
}

/** Ways in which lane 1 can come by its value. */
Patch variedLane(int variety)
{
    auto patch = defaultPatch();
    auto& lane = patch.structure.lanes[0];
    const auto set = [&](ParameterId id, double value) { patch.values.set(id, value); };
    switch (variety)
    {
        case 1:
            set(ParameterId::gain, -0.7);
            set(ParameterId::offset, 30);
            break;
        case 2:
            set(ParameterId::abs, 1);
            set(ParameterId::offset, 0);
            break;
        case 3: lane.shaping = {.invert = true, .curve = 0.6, .minimum = 0.1, .maximum = 0.95}; break;
        case 4:
            set(laneDepthId(0), 170);
            set(laneCentreId(0), 40);
            break;
        case 5: lane.shaping.autoRange = true; break;
        case 6:
            lane.shaping.autoRange = true;
            set(ParameterId::abs, 1);
            break;
        case 7:
            lane.source = {SourceKind::gnat, 2, 5};
            lane.shaping.autoRange = true;
            break;
        case 8: lane.source = {SourceKind::spread, 3}; break;
        case 9:
            lane.source = {SourceKind::lag};
            lane.shaping.autoRange = true;
            break;
        case 10: lane.source = {SourceKind::shield}; break;
        case 11: lane.shaping = {.minimum = 1.0, .maximum = 0.0}; break;
        default: break;
    }
    return patch;
}
} // namespace

TEST_CASE("a lane sends what is shown of it and what is drawn over it, whatever its source and shaping")
{
    const int variety = GENERATE(range(0, 12));
    CAPTURE(variety);
    const auto kept = withKeptLoop(variedLane(variety), 2);
    const auto before = sentBy(kept, 0);
    const auto shown = keptLane(kept, 0);
    CHECK(largestError(before, 0, 128,
                       [&](std::size_t line) { return shown.valueAt(static_cast<double>(line) / 128); }) < 1.0e-4);

    // From right to left.
    const auto drawn = drawnOn(kept, 0, {{0.75, 0.9}, {0.5, 0.55}, {0.25, 0.2}});
    const auto after = sentBy(drawn, 0);
    CHECK(largestError(after, 32, 97, [](std::size_t line)
                       { return 0.2 + 0.7 * static_cast<double>(line - 32) / 64; }) < 0.1 * ccStep);

    const auto asBefore = [&](std::size_t line) { return before[line]; };
    CHECK(largestError(after, 0, 28, asBefore) < 0.1 * ccStep);
    CHECK(largestError(after, 101, 129, asBefore) < 0.1 * ccStep);
    CHECK(sentBy(drawn, 1) == sentBy(kept, 1));
    checkSavesExactly(drawn);
}

TEST_CASE("a stroke lands on the lane's nearest step, and stops at the ends of its range")
{
    auto patch = defaultPatch();
    patch.structure.lanes[0].shaping = {.steps = 4, .minimum = 0.2, .maximum = 0.8};
    const auto [drawn, expected] =
        GENERATE(std::pair(0.0, 0.2), std::pair(0.45, 0.4), std::pair(0.52, 0.6), std::pair(1.0, 0.8));
    const auto sent = sentBy(drawnOn(withKeptLoop(patch, 1), 0, {{0.0, drawn}, {1.0, drawn}}), 0);
    CHECK(largestError(sent, 0, sent.size(), [value = expected](std::size_t) { return value; }) < 1.0e-6);
}

TEST_CASE("a stroke is eased into the curve and over the seam, and going back over it replaces it")
{
    const auto flat = drawnOn(withKeptLoop(defaultPatch(), 2), 0, {{0.0, 0.0}, {1.0, 0.0}});
    REQUIRE(rangeOf(sentBy(flat, 0)) == 0.0F);

    const auto stroke =
        GENERATE(std::vector<StrokePoint>{{0.0, 0.0}, {1.0, 1.0}}, std::vector<StrokePoint>{{0.0, 1.0}, {0.3, 1.0}},
                 std::vector<StrokePoint>{{0.7, 1.0}, {1.0, 1.0}}, std::vector<StrokePoint>{{0.5, 1.0}},
                 std::vector<StrokePoint>{{0.02, 1.0}, {0.98, 0.0}});
    const auto sent = sentBy(drawnOn(flat, 0, stroke), 0);
    CHECK(rangeOf(sent) > 0.95F);
    CHECK(largestStep(sent) < 0.35F);

    const auto redrawn = sentBy(drawnOn(flat, 0, {{0.25, 0.3}, {0.75, 0.3}, {0.75, 0.8}, {0.5, 0.8}}), 0);
    CHECK(redrawn[48] == Approx(0.3).margin(1.0e-3));
    CHECK(redrawn[80] == Approx(0.8).margin(1.0e-3));
}

TEST_CASE("lanes that share a source share the stroke, each through its own shaping")
{
    auto patch = defaultPatch();
    patch.structure.lanes[1].source = patch.structure.lanes[0].source;
    patch.structure.lanes[1].shaping.invert = true;
    CHECK(sentBy(drawnOn(withKeptLoop(patch, 1), 0, {{0.25, 0.8}, {0.75, 0.8}}), 1)[32] == Approx(0.2).margin(1.0e-3));
}

TEST_CASE("drawing on a lane that came after Keep takes it into the loop")
{
    auto patch = withKeptLoop(defaultPatch(), 2);
    auto& lane = patch.structure.lanes[3];
    lane.used = true;
    lane.source = GENERATE(Source{SourceKind::gnat, 4, 2}, Source{SourceKind::speed}, Source{SourceKind::wasp, 1});
    lane.shaping.autoRange = GENERATE(false, true);

    auto drawn = drawnOn(patch, 3, {{0.25, 0.85}, {0.5, 0.85}});
    const auto sent = sentBy(drawn, 3);
    CHECK(largestError(sent, 32, 65, [](std::size_t) { return 0.85; }) < 0.1 * ccStep);
    drawn.structure.seed.words[0] ^= 1U;
    CHECK(sentBy(drawn, 3) == sent);
    checkSavesExactly(drawn);
}

TEST_CASE("a lane that no stroke could move is left as it is")
{
    using enum KeptLane::Standing;
    auto patch = withKeptLoop(defaultPatch(), 1);
    auto& lane = patch.structure.lanes[0];
    const auto standing = GENERATE(played, notFlown, flat, noRoom);
    if (standing == played)
        lane.source.kind = SourceKind::notePulse;
    else if (standing == notFlown)
        patch.values.set(ParameterId::dimensions, lane.source.dimension = 2);
    else if (standing == flat)
        patch.values.set(GENERATE(ParameterId::gain, laneDepthId(0)), 0);
    else
    {
        auto full = loopOf(patch);
        full.tracks.resize(Recording::maxTracks, full.tracks.back());
        patch.structure.keptLoop = std::make_shared<const Recording>(full);
        lane.source.kind = SourceKind::lag;
    }
    CHECK(keptLane(patch, 0).standing() == standing);
    CHECK((drawnOn(patch, 0, {{0.0, 0.0}, {1.0, 1.0}}) == patch));
}

TEST_CASE("Smooth takes out what is quick, over the seam too, and makes nothing late")
{
    // A slow wave with a quick one on it.
    const auto slow = [](double phase) { return 0.5 + 0.3 * std::sin(2.0 * std::numbers::pi * phase); };
    auto patch = withKeptLoop(defaultPatch(), 4);
    std::vector<float> signal;
    signal.reserve(512);
    for (int frame = 0; frame < 512; ++frame)
        signal.push_back(static_cast<float>(51.0 * (slow(frame / 512.0) - 0.5) + (frame % 8 < 4 ? 5.0 : -5.0)));
    auto loop = loopOf(patch);
    loop.tracks.front() = quantise({}, Recording::Part::value, signal);
    patch = playing(patch, loop);

    const auto beat = shareOfLoop(loop, 1.0, 4.0);
    const auto smooth = playing(patch, smoothed(loop, beat, Source{}));
    const auto wave = [&](std::size_t line) { return slow(static_cast<double>(line) / 256); };
    CHECK(largestError(sentBy(patch, 0), 0, 257, wave) > 0.09);
    CHECK(largestError(sentBy(smooth, 0), 0, 257, wave) < 0.005);
    CHECK(sentBy(smooth, 1) == sentBy(patch, 1));
    checkSavesExactly(smooth);

    const auto pulsing = withKeptLoop(withDemandingLanes(defaultPatch()), 4);
    const auto allSmooth = playing(pulsing, smoothed(loopOf(pulsing), beat));
    CHECK(largestBend(sentBy(allSmooth, 3)) < 0.7 * largestBend(sentBy(pulsing, 3)));
    CHECK(sentBy(allSmooth, 4) == sentBy(pulsing, 4));
}

TEST_CASE("a shift moves the lanes by exactly its beats in any meter, and once round is no shift")
{
    const double beatsPerBar = GENERATE(4.0, 3.0, 3.5);
    const double beats = GENERATE(1.0, -0.125);
    CAPTURE(beatsPerBar, beats);
    auto patch = defaultPatch();
    patch.structure.lanes[1].shaping.autoRange = true;
    const auto kept = withKeptLoop(patch, 2, beatsPerBar);
    const auto by = shareOfLoop(loopOf(kept), beats, beatsPerBar);
    const auto once = playing(kept, shifted(loopOf(kept), by));

    const auto rotated = [&](int slot)
    {
        auto sent = sentBy(kept, slot, beatsPerBar);
        sent.pop_back();
        std::ranges::rotate(sent, sent.end() - exact::floorModulo(std::lround(beats * linesPerBeat), std::ssize(sent)));
        return sent;
    };
    for (const int slot : {0, 1})
        CHECK(largestDifference(sentBy(once, slot, beatsPerBar), rotated(slot)) < 0.5 * ccStep);

    const auto alone = playing(kept, shifted(loopOf(kept), by, Source{}));
    CHECK(largestDifference(sentBy(alone, 0, beatsPerBar), rotated(0)) < 0.5 * ccStep);
    CHECK(sentBy(alone, 1, beatsPerBar) == sentBy(kept, 1, beatsPerBar));

    // In 4/4 not even the first shift has to resample.
    const auto& start = loopOf(beatsPerBar == 4.0 ? kept : once);
    auto round = start;
    for (auto left = std::lround(2.0 * beatsPerBar / std::abs(beats)); left > 0; --left)
        round = shifted(round, by);
    CHECK((round == start));
    CHECK((shifted(shifted(start, by), shareOfLoop(start, -beats, beatsPerBar)) == start));
    CHECK((shifted(loopOf(kept), shareOfLoop(start, 2.0 * beatsPerBar, beatsPerBar)) == loopOf(kept)));
    checkSavesExactly(once);
}

TEST_CASE("Halve keeps the first half with a smooth seam, and Double repeats")
{
    auto patch = defaultPatch();
    patch.structure.seed.words[0] = static_cast<std::uint16_t>(GENERATE(1, 2, 3));
    const auto kept = withKeptLoop(patch, 4);
    const auto half = playing(kept, halved(loopOf(kept)));
    const auto twice = playing(kept, doubled(loopOf(kept)));
    for (const int slot : {0, 1, 2})
    {
        const auto whole = sentBy(kept, slot);
        const auto repeating = [&](std::size_t line) { return whole[line % (4 * linesPerBar)]; };
        const auto sent = sentBy(half, slot);
        CHECK(sent.size() == 2 * linesPerBar + 1);
        CHECK(sent.back() == sent.front());
        CHECK(largestError(sent, 0, linesPerBar, repeating) < 0.1 * ccStep);
        CHECK(largestStep(sent) < 1.5F * largestStep(whole));
        CHECK(largestError(sentBy(twice, slot), 0, 8 * linesPerBar + 1, repeating) < 1.0e-5);
    }
    CHECK((halved(loopOf(twice)) == loopOf(kept)));
    checkSavesExactly(half);
    checkSavesExactly(twice);
}

TEST_CASE("a loop plays at half and at double speed, in an odd number of bars too")
{
    const std::size_t bars = GENERATE(2U, 3U);
    const auto kept = withKeptLoop(defaultPatch(), static_cast<double>(bars));
    const auto usual = sentBy(kept, 0);
    const auto slow = sentBy(playing(kept, atHalfSpeed(loopOf(kept))), 0);
    const auto fast = sentBy(playing(kept, atDoubleSpeed(loopOf(kept))), 0);
    CHECK(largestError(usual, 0, usual.size(), [&](std::size_t line) { return slow.at(2 * line); }) < 1.0e-5);
    CHECK(fast.size() == (bars == 2 ? 1 : 3) * linesPerBar + 1);
    CHECK(largestError(fast, 0, fast.size(), [&](std::size_t line) { return usual[2 * line % (bars * linesPerBar)]; }) <
          1.0e-5);
}

TEST_CASE("no edit gives a length that Loop Bars cannot have")
{
    CHECK_FALSE(halved({0.25, {}}));
    CHECK_FALSE(halved({3.0, {}}));
    CHECK_FALSE(atDoubleSpeed({0.25, {}}));
    CHECK_FALSE(doubled({33.0, {}}));
    CHECK_FALSE(atHalfSpeed({64.0, {}}));
    CHECK(halved({0.5, {}}).value().bars == 0.25);
    CHECK(doubled({1.3, {}}).value().bars == 2.0); // a file's 1.3 is played as one bar
}

TEST_CASE("any run of edits leaves a loop that can be saved, even one that began at the limit", "[long]")
{
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    auto patch = withDemandingLanes(defaultPatch());

    // As a file could give it: tracks of one frame, of a few, and of odd thousands.
    Recording loop{GENERATE(0.25, 16.0), {}};
    for (int dimension = 0; const int frames : {1, 2, 3, 7, 49991, 50000, 49997, 49999})
    {
        auto& track =
            loop.tracks.emplace_back(Recording::Track{{SourceKind::line, dimension++}, {}, -20.0F, 20.0F, {}});
        std::generate_n(std::back_inserter(track.frames), frames, [&] { return static_cast<std::uint16_t>(random()); });
    }
    patch = playing(patch, loop);

    for (int edit = 0; edit < 40; ++edit)
    {
        const auto step = shareOfLoop(loop, edit % 2 == 0 ? 1.0 : -0.125, edit % 3 == 0 ? 3.5 : 4.0);
        const auto point = [&] { return StrokePoint{between(random, -0.2, 1.2), between(random, -0.2, 1.2)}; };
        switch (random() % 8)
        {
            case 0: loop = smoothed(loop, step); break;
            case 1: loop = shifted(loop, step); break;
            case 2: loop = halved(loop).value_or(loop); break;
            case 3: loop = doubled(loop).value_or(loop); break;
            case 4: loop = atHalfSpeed(loop).value_or(loop); break;
            case 5: loop = atDoubleSpeed(loop).value_or(loop); break;
            default: loop = loopOf(drawnOn(patch, edit % 6, {point(), point(), point()}));
        }
        patch = playing(patch, loop);
        checkSavesExactly(patch); // the reader refuses too many frames, and none
    }
}

TEST_CASE("doubling the largest loop costs it detail, but not its shape or its pulses")
{
    auto patch = withDemandingLanes(defaultPatch());
    patch.values.set(ParameterId::dimensions, 16);
    const auto kept = withKeptLoop(patch, 32);
    const auto twice = playing(kept, doubled(loopOf(kept)));
    REQUIRE(loopOf(twice).tracks.front().frames.size() == loopOf(kept).tracks.front().frames.size());
    checkSavesExactly(twice);
    CHECK(largestDifference(sentBy(twice, 0), sentBy(kept, 0)) < ccStep);

    const auto pulsesOf = [](const Sent& sent)
    {
        int pulses = 0;
        for (std::size_t line = 1; line < sent.size(); ++line)
            pulses += sent[line] > 0.5F && sent[line - 1] <= 0.5F ? 1 : 0;
        return pulses;
    };
    CHECK(pulsesOf(sentBy(kept, 4)) > 20);
    CHECK(pulsesOf(sentBy(twice, 4)) == 2 * pulsesOf(sentBy(kept, 4)));
}

TEST_CASE("an edit is heard after a short glide, with no catching up")
{
    const auto kept = withKeptLoop(defaultPatch(), 2);
    const auto edited = GENERATE_REF(drawnOn(kept, 0, {{0.0, 0.95}, {1.0, 0.95}}), playing(kept, halved(loopOf(kept))),
                                     playing(kept, atHalfSpeed(loopOf(kept))));
    FakeHost host(kept);
    host.run(2.6);
    host.patch = edited;
    host.update();
    for (int block = 0; block < 200; ++block)
    {
        host.runBlock(512);
        REQUIRE(host.engine.status().lock != Lock::catchingUp);
    }
    CHECK(consecutive(host.log));
    CHECK(largestStep(laneOf(host.log, 0)) < 0.25F);
    CHECK(linesOffTake(host.log, straightTake(edited, 0.0, 6.0), 2.95) == 0);
}

TEST_CASE("the loop's reported phase is where it is playing, when frozen, edited or restarted")
{
    FakeHost host(drawnOn(withKeptLoop(defaultPatch(), 2), 0, {{0.0, 0.0}, {1.0, 1.0}}));
    const auto checkAt = [&](double phase)
    {
        CHECK(host.engine.status().loopPhase == Approx(phase).margin(0.02));
        CHECK(host.log.back().lane(0) == Approx(phase).margin(0.02));
    };
    host.run(1.0);
    host.set(ParameterId::freeze, 1);
    host.run(1.0);
    checkAt(0.25);

    host.patch = drawnOn(host.patch, 1, {{0.5, 0.5}});
    host.update();
    host.run(0.5);
    checkAt(0.25);

    host.set(ParameterId::freeze, 0);
    host.set(ParameterId::restart, 1);
    host.run(0.8);
    checkAt(0.2);
}
