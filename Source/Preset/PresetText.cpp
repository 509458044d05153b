#include "Preset/PresetText.h"

#include "Core/Text.h"
#include "Preset/CodeText.h"
#include "Preset/Encoding.h"
#include "Preset/JsonParser.h"
#include "Preset/Migrations.h"
#include "Preset/PresetReader.h"
#include "Preset/PresetWriter.h"
#include "Preset/Refusal.h"

#include <cmath>

namespace swarmline
{
namespace
{
/** Chats and forums put JSON between lines of backticks. The lines between them keep their numbers. */
std::string withoutCodeFence(std::string text)
{
    constexpr std::string_view fence = "```";
    const auto open = text.find(fence);
    const auto close = text.rfind(fence);
    if (!trim(text).starts_with(fence) || !trim(text).ends_with(fence) || close < open + fence.size())
        return text;

    text.erase(close);
    text.erase(open, text.find_first_of("\r\n{", open) - open);
    return text;
}

bool startsAsJson(std::string_view text)
{
    const auto start = trim(text);
    const bool startsWithComment = start.starts_with("//") || start.starts_with("/*");
    return start.starts_with('{') || (startsWithComment && start.find('{') != std::string_view::npos);
}

/** The JSON that the text is, or that a share code in it stands for. */
std::string jsonIn(const std::string& text)
{
    auto json = withoutCodeFence(text);
    if (startsAsJson(json))
        return json;
    if (const auto packed = findCode(text))
        return toUtf8(unpackJson(*packed));
    if (text.find('{') == std::string::npos && !trim(text).empty())
        throw Refusal(mentionsCode(text) ? "the share code is damaged or cut short; copy all of it again"
                                         : "it is neither a preset nor a share code");
    return json;
}

/** The format that the document claims, if any. */
std::optional<int> readFormat(ObjectReader& root)
{
    const auto text = root.text("format");
    if (!text)
        return std::nullopt;

    const auto format = parseNumber(*text);
    if (!format || *format < 1.0 || *format != std::floor(*format))
        root.refuse("format", "it must be a whole number from 1 up, not " + inQuotes(*text));
    if (*format > presetFormat)
        throw NewerFormat("format: " + formatNumber(*format) + " is newer than this version's " +
                          std::to_string(presetFormat) + "; update Swarmline to open it");
    return static_cast<int>(*format);
}

Json parseAndMigrate(std::string_view text)
{
    auto document = parseJson(text);
    std::optional<int> format;
    std::vector<std::string> prematureWarnings;
    ObjectReader::readDocument(document, prematureWarnings, [&](ObjectReader& root) { format = readFormat(root); });
    migrate(document, format.value_or(1));
    return document;
}

/** Runs a reader, and makes sentences of what it has to say. A refused input leaves no value and no warnings. */
template <typename Value, typename Read>
Loaded<Value> attempt(std::string_view origin, Read read)
{
    const auto sentence = [&](std::string_view cause) { return std::string(origin).append(": ").append(cause) + "."; };

    Loaded<Value> loaded;
    try
    {
        read(loaded.value.emplace(), loaded.warnings);
    }
    catch (const NewerFormat& refusal)
    {
        return {std::nullopt, sentence(refusal.what()), {}, true};
    }
    catch (const Refusal& refusal)
    {
        return {std::nullopt, sentence(refusal.what()), {}};
    }
    for (auto& warning : loaded.warnings)
        warning = sentence(warning);
    return loaded;
}

void readSharedPreset(ObjectReader& root, Preset& preset)
{
    if (root.find("format") == nullptr)
    {
        if (root.find("settings") == nullptr && root.find("lanes") == nullptr && root.find("scenes") == nullptr)
            root.refuse("format", "it is missing, so this is not a Swarmline preset");
        root.warn("format", "it is missing, so 1 is assumed");
    }
    if (root.find("project") != nullptr)
        root.warn("project", "it is ignored, because only a DAW's project may set OSC, CV or a plugin to load");
    readPresetKeys(root, preset);
}

void readWholeProject(ObjectReader& root, Project& project)
{
    if (root.find("format") == nullptr)
        root.refuse("format", "it is missing, so this is not Swarmline's");
    readPresetKeys(root, project.preset);
    readProjectKey(root, project.settings);
}
} // namespace

Loaded<Preset> readPreset(std::string_view bytes, std::string_view origin)
{
    const auto read = [&](Preset& preset, std::vector<std::string>& warnings)
    {
        if (bytes.size() > maxPresetBytes)
            throw Refusal("it is over 1 MB, which no preset is");
        ObjectReader::readDocument(parseAndMigrate(jsonIn(toUtf8(bytes))), warnings,
                                   [&](ObjectReader& root) { readSharedPreset(root, preset); });
    };
    return attempt<Preset>(origin, read);
}

Loaded<Project> readProject(std::string_view bytes)
{
    const auto read = [&](Project& project, std::vector<std::string>& warnings)
    {
        ObjectReader::readDocument(parseAndMigrate(toUtf8(bytes)), warnings,
                                   [&](ObjectReader& root) { readWholeProject(root, project); });
    };
    return attempt<Project>("The project's saved state", read);
}

std::string writePreset(const Preset& preset)
{
    return printJson(toJson(preset, Detail::readable));
}

std::string writeProject(const Project& project)
{
    return printJson(toJson(project));
}
} // namespace swarmline
