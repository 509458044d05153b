// What the user typed, turned into presets, values and files. Whatever is wrong throws a CommandError.
#pragma once

#include "Patch/Preset.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
struct PresetChoice
{
    std::optional<std::string> preset; ///< --preset
    std::vector<std::string> settings; ///< Each --set, as ID=VALUE.
};

/** A file, "-" for standard input, a factory preset's name or a share code, tried in that order. Reports warnings. */
Preset openPreset(const std::string& source);

void applySettings(const std::vector<std::string>& settings, Patch& patch);

/** Unlike a preset's, a value out of range is an error: it can be typed again. `flag` names it in the message. */
double parseValue(const Parameter& rule, std::string_view flag, std::string_view text);
Seed parseSeedWords(std::string_view flag, std::string_view text);

/** The rule for an option that is not a setting. */
Parameter optionRule(ParameterKind kind, double minimum, double maximum, std::string_view unit);
} // namespace swarmline
