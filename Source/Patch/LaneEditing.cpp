#include "Patch/LaneEditing.h"

#include "Lanes/Sources.h"
#include "Midi/Controllers.h"

#include <algorithm>

namespace swarmline
{
namespace
{
// Brightness, resonance and the mod wheel, and then controllers that MIDI gives no meaning.
constexpr std::array<int, maxLanes> defaultControllers{74,  71,  1,   20,  21,  22,  23,  24,  25,  26,  27,
                                                       28,  29,  30,  31,  102, 103, 104, 105, 106, 107, 108,
                                                       109, 110, 111, 112, 113, 114, 115, 116, 117, 118};

// The same three, the general-purpose and effect controllers, and the other sound controllers.
constexpr std::array<int, maxLanes> offeredControllers{74, 71, 1,  16, 17, 18, 19, 80, 81, 82, 83, 12, 13, 70, 79, 75,
                                                       76, 77, 78, 72, 73, 91, 92, 93, 94, 95, 2,  4,  20, 21, 22, 23};

// Neighbours differ in lightness as well as in hue.
constexpr std::array<std::uint32_t, 12> colours{0xFFB347, 0x4FC3F7, 0xF06BA8, 0x9CE37D, 0xA98BFF, 0xFFE566,
                                                0x3FD0B8, 0xFF7A66, 0x8FA8FF, 0xD7F08A, 0xE59CF5, 0xC9A27A};

bool isTaken(const LaneSlots& lanes, const MidiTarget& target)
{
    for (const auto& lane : lanes)
        for (int index = 0; lane.used && index < maxMidiTargets; ++index)
            if (overlap(lane.midiTarget(index), target))
                return true;
    return false;
}

bool readsTheSame(const Source& a, const Source& b) noexcept
{
    return a.kind == b.kind && (!usesDimension(a.kind) || a.dimension == b.dimension) &&
           (!usesGnat(a.kind) || a.gnat == b.gnat);
}

/** The line's dimensions, and then whatever else is least like them. A swarm too small to offer any gets a wider line.
 */
Source unreadSource(const Patch& patch)
{
    const auto flight = patch.values.toSettings().flight;
    std::vector<Source> sources;
    const auto addEachDimension = [&](SourceKind kind, int gnat = 0)
    {
        for (int dimension = 0; dimension < flight.dimensions; ++dimension)
            sources.push_back({kind, dimension, gnat});
    };

    addEachDimension(SourceKind::line);
    sources.push_back({SourceKind::speed});
    if (flight.gnats > 0)
        sources.insert(sources.end(), {{SourceKind::lag}, {SourceKind::spread}});

    // From the last, since Character makes the line of the first.
    for (int gnat = flight.gnats - 1; gnat >= std::max(flight.gnats - maxLanes, 0); --gnat)
        addEachDimension(SourceKind::gnat, gnat);

    for (int dimension = flight.dimensions; dimension < maxDimensions; ++dimension)
        sources.push_back({SourceKind::line, dimension});

    return *std::ranges::find_if(sources,
                                 [&](const Source& source)
                                 {
                                     return std::ranges::none_of(
                                         patch.structure.lanes, [&](const LaneSettings& lane)
                                         { return lane.used && readsTheSame(lane.source, source); });
                                 });
}

void resetControls(Preset& preset, int slot)
{
    for (const auto id : {laneDepthId(slot), laneCentreId(slot)})
        preset.patch.values.set(id, parameterOf(id).defaults.initial);
}
} // namespace

std::string defaultLaneName(int slot)
{
    return "Lane " + std::to_string(slot + 1);
}

std::uint32_t defaultLaneColour(int slot) noexcept
{
    return colours[toSize(slot) % colours.size()];
}

int defaultController(int slot) noexcept
{
    return defaultControllers[toSize(slot)];
}

int offeredController(int place) noexcept
{
    return offeredControllers[toSize(place)];
}

LaneSettings defaultLane(int slot) noexcept
{
    LaneSettings lane;
    lane.used = true;
    lane.source.dimension = slot;
    aimLane(lane, {MidiKind::cc, 1, defaultController(slot)});
    return lane;
}

double defaultRest(const MidiTarget& target) noexcept
{
    return neutralValue(target).value_or(Shaping{}.rest);
}

void aimLane(LaneSettings& lane, const MidiTarget& target) noexcept
{
    if (lane.shaping.rest == defaultRest(lane.midi))
        lane.shaping.rest = defaultRest(target);
    lane.midi = target;
}

MidiTarget settledTarget(const MidiTarget& before, MidiTarget wanted) noexcept
{
    constexpr int modWheel = 1;
    if (wanted.number > highestNumber(wanted.kind))
        wanted.number = wanted.kind == before.kind ? highestNumber(wanted.kind) : modWheel;

    wanted.allowRisky = wanted.allowRisky && wanted.kind == before.kind && wanted.number == before.number;
    if (wanted.kind != before.kind)
        setRange(wanted, rangeOf({wanted.kind}));
    return wanted;
}

MidiTarget freeController(const LaneSlots& lanes, int channel)
{
    for (const int number : offeredControllers)
        if (const MidiTarget target{MidiKind::cc, channel, number}; !isTaken(lanes, target))
            return target;
    return {};
}

void readUnreadSource(Patch& patch, LaneSettings& lane)
{
    lane.source = unreadSource(patch);
    lane.shaping.autoRange = lane.shaping.autoRange || lane.source.kind != SourceKind::line;
    patch.values.set(ParameterId::dimensions,
                     std::max(patch.values.get(ParameterId::dimensions), lane.source.dimension + 1.0));
}

std::optional<int> addLane(Preset& preset, std::optional<int> dimension)
{
    auto& lanes = preset.patch.structure.lanes;
    const auto slot = static_cast<int>(std::ranges::find(lanes, false, &LaneSettings::used) - lanes.begin());
    if (slot == maxLanes)
        return std::nullopt;

    auto lane = defaultLane(slot);
    if (dimension)
        lane.source.dimension = std::clamp(*dimension, 0, maxDimensions - 1);
    else
        readUnreadSource(preset.patch, lane);

    aimLane(lane, freeController(lanes, 1));
    lanes[toSize(slot)] = lane;
    preset.lanes[toSize(slot)] = {defaultLaneName(slot), defaultLaneColour(slot), {}};
    preset.laneOrder.push_back(slot);
    resetControls(preset, slot);
    return slot;
}

std::optional<int> duplicateLane(Preset& preset, int slot)
{
    auto& lanes = preset.patch.structure.lanes;
    const auto original = lanes[toSize(slot)];
    const auto midi =
        original.midi.kind == MidiKind::none ? original.midi : freeController(lanes, original.midi.channel);
    const auto copy = original.used ? addLane(preset, original.source.dimension) : std::nullopt;
    if (!copy)
        return std::nullopt;

    auto& lane = lanes[toSize(*copy)];
    lane = original;
    aimLane(lane, midi);
    lane.moreMidi = {};
    lane.cv.output = CvTarget{}.output;
    preset.lanes[toSize(*copy)].name = preset.lanes[toSize(slot)].name + " copy";

    auto& values = preset.patch.values;
    values.set(laneDepthId(*copy), values.get(laneDepthId(slot)));
    values.set(laneCentreId(*copy), values.get(laneCentreId(slot)));
    moveLane(preset, *copy, static_cast<int>(std::ranges::find(preset.laneOrder, slot) - preset.laneOrder.begin()) + 1);
    return copy;
}

void removeLane(Preset& preset, int slot)
{
    preset.patch.structure.lanes[toSize(slot)] = {};
    preset.lanes[toSize(slot)] = {};
    std::erase(preset.laneOrder, slot);
    resetControls(preset, slot);
    forgetUnusedPlugin(preset);
}

void forgetUnusedPlugin(Preset& preset)
{
    const auto& captures = preset.patch.structure.captures;
    const auto isAllBuiltIn = [](const LaneDetails& lane)
    { return std::ranges::all_of(lane.targets, &KnobTarget::builtIn); };
    if (std::ranges::all_of(preset.lanes, isAllBuiltIn) && (!captures || captures->builtIn))
        preset.mappedPlugin = {};
}

void moveLane(Preset& preset, int slot, int place)
{
    auto& order = preset.laneOrder;
    if (std::erase(order, slot) != 0)
        order.insert(order.begin() + std::clamp(place, 0, static_cast<int>(order.size())), slot);
}

std::vector<int> spreadLanes(Preset& preset, const LaneSpread& spread)
{
    auto& patch = preset.patch;
    std::vector<int> slots;
    int dimension = std::max(spread.firstDimension, 0);
    MidiTarget target{MidiKind::cc, std::clamp(spread.channel, 1, 16), std::max(spread.firstController, 0)};
    for (; target.number <= highestNumber(MidiKind::cc); ++target.number)
    {
        if (isRisky(target) || isTaken(patch.structure.lanes, target))
            continue;
        const bool wantsMore = std::ssize(slots) < spread.count && dimension < maxDimensions;
        const auto slot = wantsMore ? addLane(preset, dimension) : std::nullopt;
        if (!slot)
            break;

        aimLane(patch.structure.lanes[toSize(*slot)], target);
        patch.values.set(ParameterId::dimensions,
                         std::max<double>(patch.values.get(ParameterId::dimensions), ++dimension));
        slots.push_back(*slot);
    }
    return slots;
}
} // namespace swarmline
