// The parameter table: the one source of host parameters, preset keys, flags, controls, validation and the reference.
#pragma once

#include "Core/Index.h"
#include "Core/Limits.h"
#include "Patch/Parameter.h"
#include "Patch/Settings.h"

#include <array>

namespace swarmline
{
/** A place in parameters(). Only the key is stable between versions, so save that. */
enum class ParameterId
{
#define PARAMETER(key, ...) key,
#include "Patch/ParameterRows.inc"
#undef PARAMETER
    firstOfLanes
};

constexpr ParameterId laneDepthId(int slot) noexcept
{
    return static_cast<ParameterId>(static_cast<int>(ParameterId::firstOfLanes) + 2 * slot);
}

constexpr ParameterId laneCentreId(int slot) noexcept
{
    return static_cast<ParameterId>(static_cast<int>(laneDepthId(slot)) + 1);
}

constexpr std::size_t toSize(ParameterId id) noexcept
{
    return static_cast<std::size_t>(id);
}

inline constexpr std::size_t parameterCount = toSize(laneDepthId(maxLanes));

/** Every setting, and then each lane's depth and centre.
    The first call builds the table, so it must not come from the audio thread. */
std::span<const Parameter> parameters();

inline const Parameter& parameterOf(ParameterId id)
{
    return parameters()[toSize(id)];
}

constexpr std::array<ParameterId, parameterCount> parameterIds() noexcept
{
    std::array<ParameterId, parameterCount> ids{};
    for (int place = 0; auto& id : ids)
        id = static_cast<ParameterId>(place++);

    return ids;
}

/** Whether a lane can move it: a knob of the built-in sound that has no steps. */
inline bool isSoundKnob(const Parameter& row) noexcept
{
    return (row.group == Group::voice || row.group == Group::effects) && row.range.kind == ParameterKind::real;
}

/** For a key that a user or a file gave. Ignores letter case. */
std::optional<ParameterId> findParameter(std::string_view key);

/** A legal value for each parameter. */
class ParameterValues
{
public:
    /** Those of a preset that names none. */
    ParameterValues();

    /** Those of a new instance. */
    static ParameterValues initial();

    double get(ParameterId id) const noexcept { return values[toSize(id)]; }

    /** Takes a number, a flag or a choice's enumerator, and constrains it. */
    void set(ParameterId id, auto value) noexcept
    {
        values[toSize(id)] = parameterOf(id).constrain(static_cast<double>(value));
    }

    /** The seed and the path are not parameters, and are left at their defaults. */
    Settings toSettings() const noexcept;

    bool operator==(const ParameterValues&) const = default;

private:
    std::array<double, parameterCount> values{};
};
} // namespace swarmline
