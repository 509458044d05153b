// The sounds that have been captured to fly between, and what they come to for a plugin's knobs.
#pragma once

#include "Lanes/FlownKnob.h"
#include "Patch/KnobInfo.h"

#include <map>
#include <set>

namespace swarmline
{

/** Shares of travel, by a knob's id or its name. */
using KnobPlaces = std::map<std::string, double, std::less<>>;

struct Capture
{
    std::string name;
    KnobPlaces knobs;

    bool operator==(const Capture&) const = default;
};

struct Captures
{
    static constexpr int maxKnobs = 2048; ///< In one capture.
    static constexpr int maxFlown = 256;

    std::vector<Capture> sounds{};
    std::set<std::string, std::less<>> leftOut{}; ///< By id or name. These stay where their owner puts them.
    bool builtIn = false;                         ///< Or else they are of the preset's plugin.

    /** None, or two and more. */
    int flownCount() const noexcept { return sounds.size() > 1 ? static_cast<int>(sounds.size()) : 0; }
    bool leavesOut(const KnobInfo& knob) const { return leftOut.contains(knob.id) || leftOut.contains(knob.name); }

    bool operator==(const Captures&) const = default;
};

/** The place that is given for each of the knobs, if any is. An id counts before a name, which is in any letter case.
 */
std::vector<std::optional<double>> placesOf(const KnobPlaces& places, std::span<const KnobInfo> knobs);

struct KnobInFlight
{
    std::size_t index = 0; ///< Among the knobs that were given.
    FlownKnob flight;
};

/** Those that differ among the sounds, left out or not, the furthest apart first. */
std::vector<KnobInFlight> differingKnobs(const Captures& captures, std::span<const KnobInfo> knobs);

/** Those of them that fly: up to maxFlown of the continuous ones, and as many switches and choices. */
std::vector<KnobInFlight> flownKnobs(const Captures& captures, std::span<const KnobInfo> knobs);

/** Where the knobs stand, or with a mix, where the flight has them. Lanes are left out of it. */
KnobPlaces capturePlaces(std::span<const KnobInfo> knobs);
KnobPlaces capturePlaces(std::span<const KnobInfo> knobs, const Captures& captures, const CaptureMix& mix);

/** A sound near this one, which is no louder, in the same tuning, and has nothing switched on that was off. */
KnobPlaces varied(const KnobPlaces& places, std::span<const KnobInfo> knobs, const Seed& seed);

/** Puts into every sound, as they now stand, the knobs in which the sounds do not differ. */
void storeSharedKnobs(Captures& captures, std::span<const KnobInfo> knobs);

} // namespace swarmline
