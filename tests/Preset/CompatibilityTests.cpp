// What was saved by a release plays the same for good, and the generated docs tell the truth.
#include "FixtureSound.h"
#include "Fixtures.h"
#include "Patch/LaneEditing.h"
#include "Preset/CodeText.h"
#include "Preset/JsonParser.h"
#include "Reference.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
/** Line by line, which shows where they part, whatever line ends a checkout has. */
void checkSameLines(const std::string& made, const std::filesystem::path& file)
{
    auto saved = readFile(file);
    std::erase(saved, '\r');
    std::istringstream madeLines(made);
    std::istringstream savedLines(saved);
    INFO(file.filename().string());
    for (std::string now, before; std::getline(madeLines, now);)
    {
        std::getline(savedLines, before);
        REQUIRE(now == before);
    }
    CHECK(made.size() == saved.size());
}

/** The place of the first thing in `saved` that `now` lacks or has otherwise. Empty if there is none. */
std::string firstLoss(const Json& saved, const Json& now, const std::string& place = "/")
{
    const bool isArray = saved.kind == Json::Kind::array;
    if (saved.kind != now.kind || saved.text != now.text || (isArray && saved.items.size() != now.items.size()))
        return place;

    for (std::ptrdiff_t index = 0; const auto& item : saved.items)
    {
        const auto match = isArray ? now.items.begin() + index : std::ranges::find(now.items, item.key, &Json::key);
        auto inner = place + (isArray ? std::to_string(index++) : item.key) + "/";
        if (match == now.items.end())
            return inner;
        if (auto loss = firstLoss(item, *match, inner); !loss.empty())
            return loss;
    }
    return {};
}

std::string firstLoss(std::string_view saved, std::string_view now)
{
    return firstLoss(parseJson(saved), parseJson(now));
}
} // namespace

TEST_CASE("Every id and range and default is as it was released")
{
    INFO("Hosts and presets depend on these. A new setting gets a new line in the file; no other line may change.");
    checkSameLines(frozenRanges(), fixturePath("ranges.txt"));
}

TEST_CASE("The controller that a bare lane sends is as it was released")
{
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        const int expected = slot < 3 ? std::array{74, 71, 1}[toSize(slot)] : slot + (slot < 15 ? 17 : 87);
        CHECK(defaultLane(slot).midi.number == expected);
    }
}

TEST_CASE("Presets and DAW state of format 1 play as they did on release")
{
    for (const auto* name : fixtureNames)
        checkSameLines(playFixture(fixturePath(name)), beside(fixturePath(name), ".take"));
}

TEST_CASE("DAW state of format 1 keeps its project settings")
{
    const auto loaded = readProject(readFile(fixturePath("project.state")));
    REQUIRE(loaded);
    CHECK(loaded.warnings.empty());

    const auto& settings = loaded.value->settings;
    CHECK((settings.osc == OscSettings{false, "localhost", 9123, true}));
    CHECK((settings.hosted == HostedState{{"LV2", "urn:example:synth", "Synth"}, "urn:example:synth", {1, 2, 3}}));
    CHECK((settings.cvOn && settings.audition && settings.presetEdited && !settings.bypassed));
    CHECK((loaded.value->preset.lanes[6].targets == std::vector<KnobTarget>{{"sym:cutoff", "Cutoff", 0.2, 0.9}}));
}

TEST_CASE("A share code of format 1 still stands for its preset")
{
    const auto fromCode = readPreset(readFile(fixturePath("flock-loop.code")), "Code");
    REQUIRE(fromCode);
    CHECK((fromCode.value == readPreset(readFile(fixturePath("flock-loop.swarmline")), "File").value));

    std::string everyByte;
    for (int byte = 128; byte < 256; ++byte)
        everyByte += unpackJson(std::string(1, static_cast<char>(byte))) + "|\n";
    checkSameLines(everyByte, fixturePath("code-words.txt"));
}

TEST_CASE("Presets and DAW state of format 2 open whole")
{
    REQUIRE(firstLoss(R"({"a": [1, {"b": 2}]})", R"({"a": [1, {"b": 3}], "c": 4})") == "/a/1/b/");
    REQUIRE(format2Fixtures().size() >= 12);
    for (const auto& fixture : format2Fixtures())
    {
        INFO(fixture.filename().string());
        const auto saved = readFile(fixture);
        const auto check = [&](const auto& loaded, const auto& write)
        {
            REQUIRE(loaded);
            CHECK(loaded.warnings.empty());
            CHECK(firstLoss(saved, write(*loaded.value)).empty());
        };
        if (fixture.extension() == ".state")
            check(readProject(saved), writeProject);
        else
            check(readPreset(saved, "Fixture"), writePreset);
    }
}

TEST_CASE("Presets and DAW state of format 2 play as they did on release")
{
    for (const auto& fixture : format2Fixtures())
        checkSameLines(playFixture(fixture, format2BlocksPerNote), beside(fixture, ".take"));
}

TEST_CASE("The built-in sound of format 2 is as it was on release")
{
    for (const auto& fixture : format2Fixtures())
    {
        std::istringstream now(sketchSound(presetOf(fixture)));
        std::istringstream before(readFile(beside(fixture, ".sound")));
        for (double level = 0.0, saved = 0.0; now >> level;)
        {
            CAPTURE(fixture.filename().string(), now.tellg());
            REQUIRE(before >> saved);
            REQUIRE(level == Approx(saved).margin(0.1));
        }
    }
}

TEST_CASE("A share code of format 2 still stands for its preset")
{
    const auto fixture = sourcePath("tests/Preset/Format2/verse-and-chorus.swarmline");
    CHECK((readPreset(readFile(beside(fixture, ".code")), "Code").value == presetOf(fixture)));
}

TEST_CASE("The settings reference and the JSON Schema are up to date")
{
    INFO("Run: cmake --build build --target update_reference");
    checkSameLines(settingsReference(), sourcePath("docs/reference/settings.md"));
    checkSameLines(presetSchema(), sourcePath("docs/preset.schema.json"));
}
