#include "Preset/Migrations.h"

#include "Core/Index.h"
#include "Core/Text.h"
#include "Preset/PresetText.h"

#include <algorithm>
#include <array>
#include <span>

namespace swarmline
{
namespace
{
auto hasKey(std::string_view key)
{
    return [key](const Json& member) { return equalsIgnoringCase(member.key, key); };
}

/** Of words such as "width=1180" between spaces and line ends. Any other word is passed over. */
Json objectOfWords(std::string_view words)
{
    Json object;
    while (!words.empty())
    {
        const auto word = words.substr(0, words.find_first_of(" \n"));
        words.remove_prefix(std::min(word.size() + 1, words.size()));

        const auto equals = word.find('=');
        if (equals == 0 || equals == std::string_view::npos)
            continue;
        if (const auto number = parseNumber(word.substr(equals + 1)))
            object.add(word.substr(0, equals), Json::number(*number));
    }
    return object;
}

/** The text "project.editor" becomes the object "project.window", which a state of format 1 may also have already. */
void turnEditorIntoWindow(Json& document)
{
    const auto project = std::ranges::find_if(document.items, hasKey("project"));
    if (project == document.items.end())
        return;
    const auto editor = std::ranges::find_if(project->items, hasKey("editor"));
    if (editor == project->items.end())
        return;

    auto window = objectOfWords(editor->text);
    std::erase_if(project->items, hasKey("editor"));
    std::erase_if(project->items, hasKey("window"));
    project->add("window", std::move(window));
}

using Migration = void (*)(Json& document);

/** The nth takes format n to n + 1. Files are stamped with the lowest format that they need, so each must leave
    alone a document that is already in the later form. */
constexpr auto migrations = std::to_array<Migration>({turnEditorIntoWindow});

static_assert(migrations.size() == presetFormat - 1, "Each new format needs a migration from the one before");
} // namespace

void migrate(Json& document, int format)
{
    for (const auto migration : std::span<const Migration>(migrations).subspan(toSize(format - 1)))
        migration(document);
}
} // namespace swarmline
