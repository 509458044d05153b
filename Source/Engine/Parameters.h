// The parameter table: the one source of host parameters, preset keys, flags, tooltips, validation and the reference.
#pragma once

#include "Core/Index.h"
#include "Core/Limits.h"
#include "Engine/Parameter.h"
#include "Engine/Settings.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace swarmline
{
/** Room for the table to grow. */
inline constexpr int maxParameters = 160;

/** Every setting, and then each lane's depth and centre. A parameter's index is its place here; only its id is
    stable between versions. The first call builds the table, so it must not come from the audio thread. */
std::span<const Parameter> parameters();

/** Ignores letter case. */
std::optional<int> findParameter(std::string_view id);

/** For an id written in the source. Throws std::logic_error if there is no such parameter. */
int parameterIndex(std::string_view id);

int laneDepthIndex(int lane);
int laneCentreIndex(int lane);

/** A legal value for each parameter, starting from the defaults. */
class ParameterValues
{
public:
    ParameterValues();

    double get(int index) const noexcept { return values[toSize(index)]; }
    double get(std::string_view id) const { return get(parameterIndex(id)); }

    /** Constrains the value. */
    void set(int index, double value) noexcept;
    void set(std::string_view id, double value) { set(parameterIndex(id), value); }

    /** The seed and the path are not parameters, and are left at their defaults. */
    Settings toSettings() const noexcept;

    bool operator==(const ParameterValues&) const = default;

private:
    std::array<double, maxParameters> values{};
};
} // namespace swarmline
