// Edits of a preset's lanes that keep the slots, their order and their host parameters in step.
#pragma once

#include "Patch/Preset.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace swarmline
{
std::string defaultLaneName(int slot);
std::uint32_t defaultLaneColour(int slot) noexcept;

/** A harmless controller of the slot's own. Frozen with the format. */
int defaultController(int slot) noexcept;

/** The nth controller that new lanes are offered. Those that MIDI defines come first, since some DAWs drop the rest. */
int offeredController(int place) noexcept;

/** What a slot holds when a preset says nothing more about it: the dimension of its own number, on a harmless
    controller of its own. Frozen with the format. */
LaneSettings defaultLane(int slot) noexcept;

/** Where a lane with this target rests unless it is told otherwise. Frozen with the format. */
double defaultRest(const MidiTarget& target) noexcept;

/** Gives the lane another MIDI target. A rest value that was the old target's default becomes the new one's. */
void aimLane(LaneSettings& lane, const MidiTarget& target) noexcept;

/** What an edit of a target comes to: the number is kept legal, leave for a risky one is not handed on, and another
    message starts with its whole range. */
MidiTarget settledTarget(const MidiTarget& before, MidiTarget wanted) noexcept;

/** The first offered controller that no lane uses on this channel, or a target of no kind. */
MidiTarget freeController(const LaneSlots& lanes, int channel);

/** Gives a lane that is not yet among the patch's a source that none of those reads. */
void readUnreadSource(Patch& patch, LaneSettings& lane);

/** Adds a lane on a controller that no other lane uses and returns its slot, or nothing if all slots are taken.
    Without a dimension, it reads a source that no other lane does. */
std::optional<int> addLane(Preset& preset, std::optional<int> dimension = {});

/** The copy is shown after the original, with the same source and shaping but targets of its own. */
std::optional<int> duplicateLane(Preset& preset, int slot);

void removeLane(Preset& preset, int slot);

/** The preset stops naming its plugin when no target or capture of it is left. */
void forgetUnusedPlugin(Preset& preset);

/** Shows the lane at this place in the order. Its slot stays. */
void moveLane(Preset& preset, int slot, int place);

struct LaneSpread
{
    int firstDimension = 0;
    int count = 8;
    int firstController = 70;
    int channel = 1;
};

/** Adds a lane for each of a run of dimensions, on a run of controllers that steps over those that do damage or are
    taken. Raises Dimensions to cover the run. Returns the new slots: fewer than asked when slots or controllers end. */
std::vector<int> spreadLanes(Preset& preset, const LaneSpread& spread);
} // namespace swarmline
