#include "View/InsectFile.h"

#include "Core/Text.h"
#include "Io/AtomicFile.h"
#include "Io/UserFolders.h"
#include "Resources.h"
#include "View/Theme.h"

#include <stdexcept>

namespace swarmline::view
{
namespace
{
constexpr auto materialNames = std::to_array<std::string_view>({"body", "dark", "pale", "wing", "load"});
constexpr std::array<std::pair<const char*, Insect Insects::*>, 3> kinds{
    {{"wasp", &Insects::wasp}, {"gnat", &Insects::gnat}, {"ant", &Insects::ant}}};

// Far beyond any use, and short of what would make a frame slow or exhaust the parser's stack.
constexpr int longestLength = 4;
constexpr int widestAngle = 3600;
constexpr int longestSeconds = 3600;
constexpr int deepestNesting = 16;
constexpr juce::int64 mostBytes = 1 << 20;

void require(bool condition, const juce::String& problem)
{
    if (!condition)
        throw std::runtime_error(problem.toStdString());
}

double readNumber(const juce::var& json, int limit, const juce::String& what)
{
    require((json.isInt() || json.isInt64() || json.isDouble()) && std::abs(static_cast<double>(json)) <= limit,
            what + " needs numbers from -" + juce::String(limit) + " to " + juce::String(limit));
    return json;
}

Vector readThree(const juce::var& list, int first, int limit, const juce::String& what)
{
    const auto at = [&](int index) { return static_cast<float>(readNumber(list[first + index], limit, what)); };
    return {at(0), at(1), at(2)};
}

Vector readVector(const juce::var& owner, const char* key, int limit)
{
    const auto& json = owner[key];
    if (json.isVoid())
        return {};
    require(json.size() == 3, juce::String(key).quoted() + " needs three numbers");
    return readThree(json, 0, limit, juce::String(key).quoted());
}

Material readMaterial(const juce::String& name)
{
    const auto index =
        toSize(static_cast<int>(std::ranges::find(materialNames, name.toStdString()) - materialNames.begin()));
    require(index < materialNames.size(), "there is no material " + name.quoted());
    return static_cast<Material>(index);
}

int indexOf(const Insect& insect, const juce::String& name)
{
    const auto found = std::ranges::find(insect.parts, name.toStdString(), &Insect::Part::name);
    require(found != insect.parts.end(), "no earlier part is called " + name.quoted());
    return static_cast<int>(found - insect.parts.begin());
}

Insect::Part readPart(const Insect& insect, const juce::var& json)
{
    Insect::Part part{json["name"].toString().toStdString(),
                      json.hasProperty("parent") ? indexOf(insect, json["parent"]) : Insect::noPart,
                      readVector(json, "joint", longestLength),
                      readVector(json, "angles", widestAngle),
                      readVector(json, "centre", longestLength),
                      readVector(json, "radii", longestLength),
                      readMaterial(json.getProperty("material", "body")),
                      json["paired"]};
    require(!part.name.empty() && std::ranges::count(insect.parts, part.name, &Insect::Part::name) == 0,
            "each part needs a name of its own");
    return part;
}

Insect::Animation readAnimation(const Insect& insect, const juce::var& json)
{
    constexpr double shortestSeconds = 0.001;
    Insect::Animation animation{readNumber(json["seconds"], longestSeconds, "\"seconds\""),
                                readNumber(json.getProperty("leftLag", 0), 1, "\"leftLag\""),
                                std::vector<Insect::Track>(insect.parts.size())};
    auto* tracks = json["keys"].getDynamicObject();
    require(animation.seconds >= shortestSeconds && tracks != nullptr, "an animation needs its seconds and its keys");

    for (const auto& [part, keys] : tracks->getProperties())
    {
        const auto name = part.toString().quoted();
        auto& track = animation.tracks[toSize(indexOf(insect, part.toString()))];
        require(keys.isArray(), "the keys of " + name + " need to be a list");
        for (const auto& numbers : *keys.getArray())
        {
            require(numbers.size() == 4, "a key of " + name + " needs a phase and three angles");
            const Insect::Key key{static_cast<float>(readNumber(numbers[0], widestAngle, "a key of " + name)),
                                  readThree(numbers, 1, widestAngle, "a key of " + name)};
            require(key.phase < 1.0F && (track.empty() ? key.phase == 0.0F : key.phase > track.back().phase),
                    "the phases of " + name + " must rise from 0 to below 1");
            track.push_back(key);
        }
    }
    return animation;
}

juce::var parse(std::string_view text)
{
    require(juce::CharPointer_UTF8::isValidString(text.data(), static_cast<int>(text.size())), "it is not text");
    int depth = 0;
    bool inString = false;
    bool escaped = false;
    for (const char letter : text)
    {
        inString ^= letter == '"' && !escaped;
        escaped = inString && letter == '\\' && !escaped;
        if (!inString)
            depth +=
                static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
        require(depth <= deepestNesting && (inString || letter != '\''), "it is not the JSON of insects");
    }

    juce::var all;
    const auto parsed = juce::JSON::parse(fromUtf8(text), all);
    require(parsed.wasOk(), parsed.getErrorMessage());
    return all;
}

Insect insectIn(const juce::var& all, const char* name)
{
    const auto* listed = all[name]["parts"].getArray();
    require(listed != nullptr && !listed->isEmpty() && toSize(listed->size()) <= Insect::mostParts,
            juce::String(name).quoted() + " needs a list of 1 to " + juce::String(Insect::mostParts) + " parts");

    Insect insect;
    for (const auto& part : *listed)
        insect.parts.push_back(readPart(insect, part));
    if (auto* named = all[name]["animations"].getDynamicObject())
        for (const auto& [title, animation] : named->getProperties())
            insect.animations[title.toString().toStdString()] = readAnimation(insect, animation);
    return insect;
}

Insects readInsects(std::string_view text)
{
    const auto all = parse(text);
    Insects insects;
    for (const auto& [name, member] : kinds)
        insects.*member = insectIn(all, name);
    return insects;
}

// Written by hand, to keep each part and each track on a line as the built-in file has them.
juce::String textOf(std::string_view name)
{
    return juce::JSON::toString(fromUtf8(name));
}

juce::String textOf(std::initializer_list<float> numbers)
{
    juce::StringArray words;
    for (const float number : numbers)
        words.add(formatNumber(shortestDouble(number)));
    return "[" + words.joinIntoString(", ") + "]";
}

juce::String block(const char* opening, const juce::StringArray& items, const char* closing)
{
    return opening + ("\n" + items.joinIntoString(",\n")).replace("\n", "\n  ") + "\n" + closing;
}

juce::String textOf(const Insect& insect, const Insect::Part& part)
{
    auto text = "{\"name\": " + textOf(part.name);
    if (part.parent != Insect::noPart)
        text << ", \"parent\": " << textOf(insect.parts[toSize(part.parent)].name);
    for (const auto& [key, v] : {std::pair("joint", part.joint), std::pair("angles", part.angles),
                                 std::pair("centre", part.centre), std::pair("radii", part.radii)})
        if (v != Vector{})
            text << ", " << textOf(key) << ": " << textOf({v.x, v.y, v.z});
    if (part.material != Material::body)
        text << ", \"material\": " << textOf(materialNames[static_cast<std::size_t>(part.material)]);
    return text + (part.paired ? ", \"paired\": true}" : "}");
}

juce::String textOf(const Insect& insect, const Insect::Animation& animation)
{
    juce::StringArray tracks;
    for (std::size_t part = 0; part < insect.parts.size(); ++part)
    {
        juce::StringArray keys;
        for (const auto& [phase, angles] : animation.tracks[part])
            keys.add(textOf({phase, angles.x, angles.y, angles.z}));
        if (!keys.isEmpty())
            tracks.add(textOf(insect.parts[part].name) + ": [" + keys.joinIntoString(", ") + "]");
    }
    return block("{",
                 {"\"seconds\": " + fromUtf8(formatNumber(animation.seconds)),
                  "\"leftLag\": " + fromUtf8(formatNumber(animation.leftLag)), block("\"keys\": {", tracks, "}")},
                 "}");
}

juce::String textOf(const Insect& insect)
{
    juce::StringArray parts;
    for (const auto& part : insect.parts)
        parts.add(textOf(insect, part));
    juce::StringArray animations;
    for (const auto& [name, animation] : insect.animations)
        animations.add(textOf(name) + ": " + textOf(insect, animation));
    return block("{", {block("\"parts\": [", parts, "]"), block("\"animations\": {", animations, "}")}, "}");
}
} // namespace

const Insects& builtInInsects()
{
    static const auto insects = readInsects({resources::insects_json, toSize(resources::insects_jsonSize)});
    return insects;
}

juce::File userInsectsFile()
{
#if JUCE_MAC
    return userPresetFolder().getChildFile("insects.json"); // the folder above it is every maker's
#else
    return userPresetFolder().getSiblingFile("insects.json");
#endif
}

LoadedInsects loadInsects(const juce::File& file)
try
{
    if (!file.exists())
        return {};
    require(file.existsAsFile() && file.getSize() > 0, "it is empty");
    require(file.getSize() <= mostBytes, "it is too large");
    juce::MemoryBlock bytes;
    require(file.loadFileAsData(bytes), "it cannot be read");

    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::string_view text(static_cast<const char*>(bytes.getData()), bytes.getSize());
    return {readInsects(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)), {}};
}
catch (const std::runtime_error& error)
{
    return {.problem = "Showing the built-in insects, because " + file.getFullPathName() +
                       " is damaged: " + fromUtf8(error.what()) + "."};
}

juce::Result saveInsects(const Insects& insects, const juce::File& file)
{
    juce::StringArray all;
    for (const auto& [name, member] : kinds)
        all.add(textOf(name) + ": " + textOf(insects.*member));
    file.getParentDirectory().createDirectory();
    return writeAtomically(file, (block("{", all, "}") + "\n").toStdString());
}
} // namespace swarmline::view
