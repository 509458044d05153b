#include "Cli/Inputs.h"

#include "Cli/Console.h"
#include "Core/Text.h"
#include "Io/UserFolders.h"
#include "Library/PresetFile.h"
#include "Patch/SceneEditing.h"
#include "Preset/CodeText.h"
#include "Preset/FactoryBank.h"
#include "Preset/Json.h"
#include "Preset/PresetText.h"

namespace swarmline
{
namespace
{
Loaded<Preset> load(const std::string& source)
{
    if (source == "-")
        return readPreset(readInput(maxPresetBytes), "Standard input");

    const auto file = juce::File::getCurrentWorkingDirectory().getChildFile(juce::String(source));
    if (file.existsAsFile())
        return loadPresetFile(file);
    if (const auto* preset = findFactoryPreset(source))
        return {*preset, {}, {}};
    if (const auto own = userPresetFolder().getChildFile(safeFileName(source) + std::string(presetExtension));
        !source.empty() && own.existsAsFile())
        return loadPresetFile(own);
    if (findCode(source) || (mentionsCode(source) && !source.ends_with(presetExtension)))
        return readPreset(source, "The command line");
    if (file.isDirectory() && !source.empty())
        return loadPresetFile(file);
    if (source.ends_with(presetExtension))
        throw CommandError(source + ": there is no such file.");

    std::vector<std::string> names;
    for (const auto& preset : factoryPresets())
        names.push_back(preset.name);
    throw CommandError(
        "\"" + source +
        "\" is not a file, a share code or a factory preset, nor one that you have saved. The nearest preset is " +
        inQuotes(nearestNames(source, names, 1).front()) + "; `swarmline presets` lists them.");
}

void applySetting(std::string_view setting, Patch& patch)
{
    const auto equals = setting.find('=');
    if (equals == std::string_view::npos)
        throw CommandError("--set needs ID=VALUE, as in --set gnats=16, not " + inQuotes(setting));

    const std::string id(trim(setting.substr(0, equals)));
    const auto value = setting.substr(equals + 1);
    if (equalsIgnoringCase(id, "seed"))
        patch.structure.seed = parseSeedWords("--set seed", value);
    else if (const auto found = findParameter(id))
        patch.values.set(*found, parseValue(parameterOf(*found), "--set " + id, value));
    else
    {
        std::vector<std::string> ids{"seed"};
        for (const auto& row : parameters())
            ids.emplace_back(row.key);
        throw CommandError("--set: there is no setting " + inQuotes(id) + "; the nearest is " +
                           inQuotes(nearestNames(id, ids, 1).front()));
    }
}
} // namespace

Preset openPreset(const std::string& source)
{
    auto loaded = load(source);
    if (!loaded)
        throw CommandError(loaded.error);
    for (const auto& warning : loaded.warnings)
        report("warning: " + warning);
    return std::move(*loaded.value);
}

void applySettings(const std::vector<std::string>& settings, Patch& patch)
{
    for (const auto& setting : settings)
        editEveryScene(patch, [&](Patch& scene) { applySetting(setting, scene); });
}

double parseValue(const Parameter& rule, std::string_view flag, std::string_view text)
{
    const auto value = rule.parse(text);
    if (!value || rule.constrain(*value) != *value)
        throw CommandError(std::string(flag) + " must be " + rule.describeAllowed() + ", not " + inQuotes(text));
    return *value;
}

Seed parseSeedWords(std::string_view flag, std::string_view text)
{
    if (const auto seed = parseSeed(text))
        return *seed;
    throw CommandError(std::string(flag) + " must be three hexadecimal words from 0 to ffff, as in 1a2b 0 ffff, not " +
                       inQuotes(text));
}

Parameter optionRule(ParameterKind kind, double minimum, double maximum, std::string_view unit)
{
    Parameter rule;
    rule.range = {kind, minimum, maximum};
    rule.unit = unit;
    return rule;
}
} // namespace swarmline
