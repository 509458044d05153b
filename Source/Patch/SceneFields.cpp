#include "Patch/SceneFields.h"

#include "Notes/Scales.h"
#include "Patch/Fields.h"

#include <algorithm>

namespace swarmline
{
using namespace ranges;

namespace
{
constexpr auto actionNames = std::to_array<std::string_view>(
    {"Keep", "New Seed", "Restart", "Freeze", "Scene", "Mute", "Previous Preset", "Next Preset"});
constexpr auto loopOwners = std::to_array<std::string_view>({"Preset", "None", "1", "2", "3", "4", "5", "6", "7", "8"});
static_assert(loopOwners.size() == 2 + maxScenes);

constexpr int highestNote = 127;

std::string noteName(int note)
{
    return std::string(rootNames[toSize(note % semitonesInOctave)]) + std::to_string(note / semitonesInOctave - 1);
}

std::span<const std::string_view> noteNames()
{
    static const auto names = []
    {
        std::vector<std::string> all;
        for (int note = 0; note + maxScenes - 1 <= highestNote; ++note)
            all.push_back(noteName(note) + " (" + std::to_string(note) + ")");
        return all;
    }();
    static const std::vector<std::string_view> views(names.begin(), names.end());
    return views;
}
} // namespace

Fields<LaneSettings> sceneLaneFields()
{
    static const auto rows = []
    {
        const auto isOwn = [](const Field<LaneSettings>& field)
        {
            const auto& rule = field.rule;
            return rule.group != Group::laneMidi && rule.group != Group::laneOutputs && rule.key != "rest";
        };
        std::vector<Field<LaneSettings>> own;
        std::ranges::copy_if(laneFields(), std::back_inserter(own), isOwn);
        return own;
    }();
    return rows;
}

// clang-format off
Fields<LearnedAction> actionFields() noexcept
{
    using Row = Field<LearnedAction>;
    static constexpr std::array rows{
        Row{{"action", "", "", oneOf(actionNames), 0, "What the note or the CC does."}, SWARMLINE_MEMBER(action.kind)}.since(2),
        Row{{"of", "", "", whole(1, maxLanes), 1, "The scene, or the slot of the lane to mute."},
            SWARMLINE_FROM_ONE(action.number)}.since(2),
        Row{{"note", "", "", toggle, 0, "The number is a note's, and not a CC's."}, SWARMLINE_MEMBER(trigger.isNote)}.since(2),
        Row{{"channel", "", "", whole(1, 16), 1, "The channel that it comes on."}, SWARMLINE_MEMBER(trigger.channel)}.since(2),
        Row{{"number", "", "", whole(0, highestNote), 0, "Of the note or the CC."}, SWARMLINE_MEMBER(trigger.number)}.since(2)};
    return rows;
}

Fields<SceneKeys> sceneKeyFields() noexcept
{
    using Row = Field<SceneKeys>;
    static const std::array rows{
        Row{{"channel", "Scene Keys Channel", "", whole(0, 16), SceneKeys::off,
            "Eight notes on this channel choose the scenes, and do not sound. 0 is off."}, SWARMLINE_MEMBER(channel)}
            .shownAs({.caption = "Keys on channel", .atZero = "Off"}).since(2),
        Row{{"lowestNote", "Scene 1 Key", "", whole(0, highestNote + 1 - maxScenes), SceneKeys{}.lowestNote,
            "The note that chooses scene 1. The next seven choose the others."}, SWARMLINE_MEMBER(lowestNote)}
            .shownAs({.labels = noteNames()}).when([](const SceneKeys& keys) { return keys.channel != SceneKeys::off; }).since(2)};
    return rows;
}

const Parameter& sceneSlotRule() noexcept
{
    static constexpr Parameter row{.key = "slot", .range = whole(1, maxScenes), .defaults = 1,
        .help = "The scene's number. By default it follows the scene before it in the list.", .versionAdded = 2};
    return row;
}

const Parameter& keptLoopOfRule() noexcept
{
    static constexpr Parameter row{.key = "keptLoopOf", .range = oneOf(loopOwners),
        .help = "For a scene with no keptLoop of its own: the preset's, none, or that of a scene earlier in the list.",
        .versionAdded = 2};
    return row;
}
// clang-format on

std::string describeAction(const Action& action)
{
    const std::string name(actionNames[static_cast<std::size_t>(action.kind)]);
    const auto number = std::to_string(action.number + 1);
    if (action.kind == ActionKind::mute)
        return name + " lane " + number;
    return action.kind == ActionKind::scene ? name + " " + number : name;
}

std::string describeTrigger(const Trigger& trigger)
{
    return (trigger.isNote ? "note " + noteName(trigger.number) : "CC " + std::to_string(trigger.number)) +
           ", channel " + std::to_string(trigger.channel);
}
} // namespace swarmline
