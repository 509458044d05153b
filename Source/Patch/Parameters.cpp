#include "Patch/Parameters.h"

#include "Core/Text.h"
#include "Notes/Scales.h"
#include "Patch/NoteValues.h"

#include <algorithm>
#include <deque>
#include <vector>

namespace swarmline
{
namespace
{
using namespace ranges;

constexpr ParameterRange dimension = count(1, maxDimensions, 4);
constexpr ParameterRange noteValue = oneOf(noteValueNames);

constexpr double note(std::string_view name)
{
    return static_cast<double>(std::ranges::find(noteValueNames, name) - noteValueNames.begin());
}

constexpr double beats(double noteValueIndex)
{
    return beatsOfNoteValue(static_cast<std::size_t>(noteValueIndex));
}

constexpr auto behaviours = std::to_array<std::string_view>({"Chase", "Follow", "Flock", "Guard", "Forage"});
constexpr auto clocks = std::to_array<std::string_view>({"Song", "Free", "Loop", "Note"});
constexpr auto noteTriggers = std::to_array<std::string_view>({"Every Note", "Legato"});
constexpr auto steerSources = std::to_array<std::string_view>({"Pointer", "Notes", "Audio", "Path"});
constexpr auto guardStates = std::to_array<std::string_view>({"Auto", "Protect", "Attack"});
constexpr auto directions = std::to_array<std::string_view>({"Anticlockwise", "Clockwise"});

constexpr auto keyRoles = std::to_array<std::string_view>({"Ignored", "Chord", "Silent Chord"});
constexpr auto rhythms = std::to_array<std::string_view>({"Grid", "Turns", "Hits", "Deliveries"});
constexpr auto chordShapes =
    std::to_array<std::string_view>({"One Note", "Fifth", "Triad", "Seventh", "Ninth", "Suspended"});
constexpr auto waveforms = std::to_array<std::string_view>({"Saw", "Square", "Triangle", "Sine"});
constexpr auto filterTypes = std::to_array<std::string_view>({"Low", "Band", "High"});
constexpr auto switchPoints = std::to_array<std::string_view>({"Bar", "Beat", "At Once"});
constexpr auto cvPairs = std::to_array<std::string_view>({"None", "1-2", "2-3", "3-4", "4-5", "5-6", "6-7", "7-8"});

constexpr ParameterRange roots = []
{
    auto range = oneOf(rootNames);
    range.aliases = flatRootNames;
    return range;
}();

/** A run of the note values, which counts from its own first. */
struct NoteRun
{
    std::string_view longest;
    std::string_view shortest;

    constexpr ParameterRange range() const
    {
        return oneOf(
            std::span(noteValueNames)
                .subspan(static_cast<std::size_t>(note(longest)), static_cast<std::size_t>(indexOf(shortest)) + 1));
    }
    constexpr double indexOf(std::string_view name) const { return note(name) - note(longest); }
    constexpr double beatsOf(double index) const { return beats(index + note(longest)); }
};

constexpr NoteRun steps{"2/1", "1/32"};
constexpr NoteRun repeats{"16/1", "1/16"};
constexpr NoteRun delays{"1/1", "1/32"};

constexpr unsigned chase = bitOf(BehaviourKind::chase);
constexpr unsigned follow = bitOf(BehaviourKind::follow);
constexpr unsigned flock = bitOf(BehaviourKind::flock);
constexpr unsigned guard = bitOf(BehaviourKind::guard);
constexpr unsigned forage = bitOf(BehaviourKind::forage);

/** Spells a row: what every row has, and then what only some do. */
struct Row
{
    constexpr Row(std::string_view name, std::string_view unit, const ParameterRange& range, Defaults defaults,
                  Group group, decltype(Parameter::store) store, std::string_view help)
        : row{.name = name,
              .unit = unit,
              .range = range,
              .defaults = defaults,
              .help = help,
              .group = group,
              .store = store}
    {
    }

    constexpr Row with(auto member, auto value) const
    {
        auto changed = *this;
        changed.row.*member = value;
        return changed;
    }

    constexpr Row usedBy(unsigned kinds) const { return with(&Parameter::behaviours, kinds); }
    constexpr Row classic(std::string_view flag) const { return with(&Parameter::classicFlag, flag); }
    constexpr Row when(bool (*test)(const Settings&)) const { return with(&Parameter::hasEffect, test); }
    constexpr Row snappedBy(double (*snap)(double)) const { return with(&Parameter::snap, snap); }
    constexpr Row shownAs(ControlStyle style) const { return with(&Parameter::control, style); }
    constexpr Row shared() const { return with(&Parameter::isShared, true); }
    constexpr Row since(int format) const { return with(&Parameter::versionAdded, format); }
    constexpr Parameter keyed(std::string_view key) const { return with(&Parameter::key, key).row; }

    Parameter row;
};

/** Stores an expression of `value` in a field of Settings. */
#define STORE_AS(field, expression)                                                                                    \
    [](Settings& settings, double value, [[maybe_unused]] int lane) { assignValue(settings.field, expression); }
#define STORE(field) STORE_AS(field, value)
#define STORE_SHARE(field) STORE_AS(field, value / 100)
#define IF(condition) [](const Settings& settings) { return condition; }
#define PARAMETER(key, ...) __VA_ARGS__.keyed(#key),

// clang-format off
constexpr auto settingRows = std::to_array<Parameter>({
#include "Patch/ParameterRows.inc"
});

/** Every lane repeats these. Their keys and names follow the lane's, as in "lane1Depth". */
constexpr auto laneRows = std::to_array<Parameter>({
    PARAMETER(Depth, Row("Depth", "%", linear(0, 200), 100, Group::laneShape,
        STORE_AS(lanes.depth[toSize(lane)], value / 100), "How far the lane swings."))
    PARAMETER(Centre, Row("Centre", "%", percent, 50, Group::laneShape,
        STORE_AS(lanes.centre[toSize(lane)], value / 100), "Where in its range the lane swings about."))
});
// clang-format on

#undef STORE_AS
#undef STORE
#undef STORE_SHARE
#undef IF
#undef PARAMETER

static_assert(settingRows.size() + maxLanes * laneRows.size() == parameterCount);

struct Table
{
    Table() : rows(settingRows.begin(), settingRows.end())
    {
        for (int lane = 0; lane < maxLanes; ++lane)
        {
            const auto number = std::to_string(lane + 1);
            for (auto row : laneRows)
            {
                row.control.caption = row.name;
                row.key = texts.emplace_back("lane" + number + std::string(row.key));
                row.name = texts.emplace_back("Lane " + number + " " + std::string(row.name));
                row.lane = lane;
                rows.push_back(row);
            }
        }

        for (int place = 0; auto& row : rows)
            row.id = static_cast<ParameterId>(place++);
    }

    std::vector<Parameter> rows;
    std::deque<std::string> texts;
};
} // namespace

std::span<const Parameter> parameters()
{
    static const Table table;
    return table.rows;
}

std::optional<ParameterId> findParameter(std::string_view key)
{
    for (const auto& row : parameters())
        if (equalsIgnoringCase(row.key, key))
            return row.id;

    return std::nullopt;
}

ParameterValues::ParameterValues()
{
    for (const auto& row : parameters())
        set(*row.id, row.defaults.format);
}

ParameterValues ParameterValues::initial()
{
    ParameterValues all;
    for (const auto& row : parameters())
        all.set(*row.id, row.defaults.initial);

    return all;
}

Settings ParameterValues::toSettings() const noexcept
{
    Settings settings;
    for (const auto& row : parameters())
        row.store(settings, get(*row.id), row.lane);

    return settings;
}
} // namespace swarmline
