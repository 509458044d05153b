// The factory bank, surprises and thumbnails, judged by what they play.
#include "Lanes/Sources.h"
#include "Midi/Controllers.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Preset/ShareCode.h"
#include "Preset/Surprise.h"
#include "Preset/Thumbnail.h"
#include "Support/Catch.h"
#include "Support/Files.h"
#include "Support/Take.h"

#include <algorithm>
#include <numeric>
#include <set>

using namespace swarmline;
using test::Take;

namespace
{
using Curve = std::vector<double>;

constexpr double playedSeconds = 64.0;
constexpr int pointsPerSecond = 16;

/** A preset's lanes on one grid of time, each as a share of its own range. */
std::vector<Curve> curvesOf(const Preset& preset)
{
    constexpr int sampleRate = 8000;
    const bool needsNotes = preset.patch.values.toSettings().clock.mode == ClockMode::note ||
                            std::ranges::any_of(preset.patch.structure.lanes, [](const LaneSettings& lane)
                                                { return lane.used && lane.source.kind == SourceKind::notePulse; });
    const Take take(preset.patch, playedSeconds, {.sampleRate = sampleRate}, needsNotes ? 40 : 0);
    std::vector<Curve> curves;
    for (const int slot : preset.laneOrder)
    {
        const auto& shaping = preset.patch.structure.lanes[toSize(slot)].shaping;
        auto& curve = curves.emplace_back();
        std::size_t row = 0;
        for (int sample = 0; sample < playedSeconds * sampleRate; sample += sampleRate / pointsPerSecond)
        {
            while (row + 1 < take.rows.size() && take.rows[row + 1].sample <= sample)
                ++row;
            curve.push_back((take.rows[row].lanes[toSize(slot)] - shaping.minimum) /
                            (shaping.maximum - shaping.minimum));
        }
    }
    return curves;
}

/** In either half of the time, it covers less than a fifth of its range. */
bool isStuck(const Curve& curve)
{
    const auto reach = [](std::span<const double> part) { return std::ranges::max(part) - std::ranges::min(part); };
    const auto half = curve.size() / 2;
    return std::min(reach(std::span(curve).first(half)), reach(std::span(curve).last(half))) < 0.2;
}

double clippedShare(const Curve& curve)
{
    const auto atEnds =
        std::ranges::count_if(curve, [](double value) { return value < 1.0e-4 || value > 1.0 - 1.0e-4; });
    return static_cast<double>(atEnds) / static_cast<double>(curve.size());
}

double correlation(const Curve& a, const Curve& b)
{
    const auto covariance = [](const Curve& x, const Curve& y)
    {
        const auto sum = [](const Curve& curve) { return std::accumulate(curve.begin(), curve.end(), 0.0); };
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) - sum(x) * sum(y) / static_cast<double>(x.size());
    };
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

/** The mean, over the first preset's lanes, of the best match among the second's. */
double likeness(const std::vector<Curve>& first, const std::vector<Curve>& second)
{
    double sum = 0.0;
    for (const auto& curve : first)
    {
        double best = 0.0;
        for (const auto& other : second)
            best = std::max(best, std::abs(correlation(curve, other)));
        sum += best;
    }
    return sum / static_cast<double>(first.size());
}

/** A new seed hides a copy from likeness(), so the settings must differ too. */
int settingsApart(const Preset& a, const Preset& b)
{
    int count = 0;
    for (const auto& row : parameters())
    {
        const auto travel = [&](const Preset& preset) { return row.normalise(preset.patch.values.get(*row.id)); };
        count += std::abs(travel(a) - travel(b)) > 0.03 ? 1 : 0;
    }
    return count;
}

void checkPlaysWell(const Preset& preset, const std::vector<Curve>& curves)
{
    REQUIRE_FALSE(curves.empty());
    for (std::size_t place = 0; place < curves.size(); ++place)
    {
        const int slot = preset.laneOrder[place];
        const auto& structure = preset.patch.structure;
        const auto& lane = structure.lanes[toSize(slot)];
        INFO(preset.name << ", " << preset.lanes[toSize(slot)].name << ", seed " << toString(structure.seed));
        CHECK_FALSE(isStuck(curves[place]));
        CHECK(midiObstacle(structure.lanes, structure.voices, slot) == MidiObstacle::none);

        // Ends are where a pulse or a two-level gate lives.
        if (preset.name != "Classic" && !isPulse(lane.source.kind) && lane.shaping.steps != 2)
            CHECK(clippedShare(curves[place]) < 0.4);
    }
}
} // namespace

TEST_CASE("Every file in presets is built in and loads without a warning")
{
    std::size_t count = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::sourcePath("presets")))
    {
        const auto name = file.path().stem().string();
        const auto loaded = readPreset(test::readFile(file.path()), name);
        CAPTURE(name, loaded.error, loaded.warnings);
        REQUIRE((loaded && loaded.warnings.empty() && findFactoryPreset(name) != nullptr));
        CHECK((*findFactoryPreset(name) == *loaded.value));
        CHECK((loaded.value->description.size() > 30 && !loaded.value->tags.empty()));
        CHECK((readPreset(writeShareCode(*loaded.value).value_or(""), name).value == loaded.value));
        ++count;
    }
    CHECK(count >= 32);
    CHECK(factoryPresets().size() == count + 1); // and Default
}

TEST_CASE("The bank covers every behaviour and clock and source")
{
    std::set<double> behaviours;
    std::set<double> clocks;
    std::set<SourceKind> sources;
    for (const auto& preset : factoryPresets())
    {
        behaviours.insert(preset.patch.values.get(ParameterId::behaviour));
        clocks.insert(preset.patch.values.get(ParameterId::clock));
        for (const int slot : preset.laneOrder)
            sources.insert(preset.patch.structure.lanes[toSize(slot)].source.kind);
    }
    CHECK(std::ssize(behaviours) == behaviourCount);
    CHECK(clocks.size() == 4);
    CHECK(std::ssize(sources) == sourceKindCount);
}

TEST_CASE("Classic differs from the original program only in its built-in sound")
{
    const auto& patch = findFactoryPreset("classic")->patch;
    auto values = patch.values;
    for (const auto& row : parameters())
        if (row.group == Group::voice || row.group == Group::effects || row.group == Group::chord)
            values.set(*row.id, classicPatch().values.get(*row.id));
    CHECK((values == classicPatch().values));

    const auto original = readPreset(R"({"format": 1, "lanes": [{}, {}, {}, {}, {}, {}, {}, {}],
        "settings": {"seed": "1 2 3", "clock": "Free", "classicPasses": true}})",
                                     "Original");
    CHECK((Take(patch, 20.0).midi == Take(original.value->patch, 20.0).midi));
}

TEST_CASE("No factory preset has a stuck or mostly clipped lane or is nearly another")
{
    const auto bank = factoryPresets();
    std::vector<std::vector<Curve>> played;
    for (const auto& preset : bank)
    {
        const auto curves = curvesOf(preset);
        checkPlaysWell(preset, curves);
        for (std::size_t other = 0; other < played.size(); ++other)
        {
            INFO(preset.name << " and " << bank[other].name);
            CHECK(likeness(curves, played[other]) < 0.8);
            CHECK(settingsApart(preset, bank[other]) >= 3);
        }
        played.push_back(curves);
    }
}

TEST_CASE("The bank's measures catch a bad preset")
{
    const auto changed = [](ParameterId id, double value)
    {
        auto preset = defaultPreset();
        preset.patch.values.set(id, value);
        return preset;
    };
    CHECK(isStuck(curvesOf(changed(ParameterId::gain, 0.1))[0]));
    CHECK(clippedShare(curvesOf(changed(ParameterId::gain, 100))[0]) > 0.4);
    CHECK(likeness(curvesOf(defaultPreset()), curvesOf(changed(ParameterId::offset, 110))) > 0.8);
    CHECK(settingsApart(defaultPreset(), changed(ParameterId::offset, 0)) == 1);
}

TEST_CASE("Every surprise is a usable flight and they come in every behaviour")
{
    std::set<double> behaviours;
    for (std::uint16_t word = 0; word < 40; ++word)
    {
        const auto preset = surprise(defaultPreset(), {{word, 7, 7}});
        checkPlaysWell(preset, curvesOf(preset));
        behaviours.insert(preset.patch.values.get(ParameterId::behaviour));
    }
    CHECK(std::ssize(behaviours) == behaviourCount);
}

TEST_CASE("A loop that the engine kept is saved exactly")
{

    auto preset = *findFactoryPreset("Eurorack Patch");
    Bounce bounce(preset.patch, {});
    while (bounce.samplesDone() < 6 * 48000)
        bounce.process(512);
    preset.patch.structure.keptLoop = bounce.path().engine().keep(2.0, preset.patch.structure.lanes);

    REQUIRE(preset.patch.structure.keptLoop != nullptr);
    CHECK((readPreset(writePreset(preset), "Saved").value == preset));
}

TEST_CASE("A thumbnail shows the start of the take and fills its picture")
{
    auto patch = defaultPatch();
    patch.structure.lanes[0].muted = true;
    const auto picture = makeThumbnail(patch);
    const Take take(patch, Thumbnail::seconds);

    REQUIRE(picture.lanes.size() == 2);
    CHECK(picture.lanes[0].slot == 1);
    CHECK(picture.lanes[0].values.back() == take.rows.back().lanes[1]);
    for (const auto& trace : {picture.x, picture.y})
        CHECK((std::ranges::min(trace) == 0.0F && std::ranges::max(trace) == 1.0F));
    CHECK(correlation({picture.y.begin(), picture.y.end()},
                      {picture.lanes[0].values.begin(), picture.lanes[0].values.end()}) > 0.99);
}
