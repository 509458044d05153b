// Which format a file is stamped with, and how one of an earlier format is brought up to date.
#include "Fixtures.h"
#include "Patch/Parameters.h"
#include "Preset/ObjectWriter.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Echo
{
    double beats = 1.0;
    double level = 0.0;
    double tone = 0.0;
};

// The keys "beats", "x" and "y" are among those that readable detail shows even at their defaults.
constexpr std::array echoRows{
    Field<Echo>{{"beats", "", "", ranges::linear(0, 4), 1}, SWARMLINE_MEMBER(beats)},
    Field<Echo>{{"x", "", "", ranges::percent, {0, 30}}, SWARMLINE_PERCENT(level)}.since(2),
    Field<Echo>{{"y", "", "", ranges::percent, 0}, SWARMLINE_PERCENT(tone)}.since(3),
};

constexpr Parameter swingRow{.key = "swing", .range = ranges::percent, .versionAdded = 2};

std::string written(const Echo& echo, double swing = 0.0)
{
    const auto write = [&](FormatStamp& stamp)
    {
        ObjectWriter out(Detail::readable, stamp);
        out.add("format", Json::number(stamp.written));
        out.addSetting(swingRow, swing);
        out.add("echo", ObjectWriter(Detail::readable, stamp).addFields<Echo>(echoRows, echo).take());
        return out.take();
    };
    return printCompactJson(inLowestFormat(write));
}

bool isStamped(const std::string& text, int format)
{
    return text.starts_with("{\n  \"format\": " + std::to_string(format) + ",");
}

KeyedValues windowIn(const std::string& state)
{
    const auto loaded = readProject(state);
    CAPTURE(loaded.error, loaded.warnings);
    REQUIRE((loaded && loaded.warnings.empty()));
    return loaded.value->settings.window;
}
} // namespace

TEST_CASE("A document that uses no newer row is of format 1 and does not mention one")
{
    CHECK(written({.beats = 2}) == R"({"format":1,"echo":{"beats":2}})");
}

TEST_CASE("The newest row that differs from the format's default sets the stamp")
{
    CHECK(written({.level = 0.3}) == R"({"format":2,"swing":0,"echo":{"beats":1,"x":30}})");
    CHECK(written({}, 10) == R"({"format":2,"swing":10,"echo":{"beats":1,"x":0}})");
    CHECK(written({.tone = 0.5}, 10) == R"({"format":3,"swing":10,"echo":{"beats":1,"x":0,"y":50}})");
}

TEST_CASE("A setting that is changed or learned needs the format that added it")
{
    for (const auto& row : parameters())
    {
        INFO(row.key);
        const auto bare = readPreset(R"({ "format": 1 })", "Bare").value.value();

        auto changed = bare;
        const auto& range = row.range;
        changed.patch.values.set(*row.id, row.defaults.format == range.minimum ? range.minimum + 1 : range.minimum);
        CHECK(isStamped(writePreset(changed), row.versionAdded));

        auto learned = bare;
        learned.learned.push_back({20, *row.id});
        CHECK(isStamped(writePreset(learned), row.versionAdded));
    }
}

TEST_CASE("A preset of format 1 is saved again just as the first release saved it")
{
    for (const std::string_view name : fixtureNames)
    {
        auto saved = readFile(fixturePath(name));
        std::erase(saved, '\r');
        CHECK(saved == (name.ends_with(".state") ? writeProject(readProject(saved).value.value())
                                                 : writePreset(readPreset(saved, name).value.value())));
    }
}

TEST_CASE("The window that the first release saved as words is kept")
{
    const KeyedValues expected{
        {"width", 1400}, {"height", 900}, {"settingsTab", 2}, {"laneTab", 1}, {"clipLength", 3}, {"keepsRouting", 1},
        {"x", 0},        {"y", 2},        {"z", -1},          {"tour", 0},    {"look", 1},       {"trails", 1},
        {"fog", 0},      {"grid", 1},     {"follow", 0},      {"agent", -1},  {"yaw", 0.6F},     {"pitch", -0.35F},
        {"zoom", 1.5},   {"panX", 0},     {"panY", 0.25},     {"panZ", 0}};
    const auto state = readFile(fixturePath("window.state"));
    CHECK(windowIn(state) == expected);

    const auto savedAgain = writeProject(readProject(state).value.value());
    CHECK(isStamped(savedAgain, 1));
    CHECK(windowIn(savedAgain) == expected);
}

TEST_CASE("A damaged word of the first release's window costs only itself")
{
    CHECK(windowIn(R"({ "format": 1, "Project": { "Editor": "width=1,5 height=900  =3 7 fog=\nzoom=2 x=nan" } })") ==
          KeyedValues{{"height", 900}, {"zoom", 2}});
}

TEST_CASE("A state of format 2 is not migrated")
{
    const auto loaded = readProject(R"({ "format": 2, "project": { "editor": "fog=1", "window": { "zoom": 2 } } })");
    REQUIRE(loaded);
    CHECK(loaded.value->settings.window == KeyedValues{{"zoom", 2}});
    CHECK(loaded.warnings.size() == 1);
}
