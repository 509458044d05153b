#include "Preset/CaptureJson.h"

#include <algorithm>
#include <iterator>

namespace swarmline
{

namespace
{

constexpr Parameter placeRule{"", "", "%", ranges::percent};
constexpr Parameter builtInRule{"builtIn", "", "", ranges::toggle};
constexpr int capturesFormat = 2;

void leaveOutUnknownKnobs(ObjectReader& sound, KnobPlaces& places)
{
    const auto knobs = builtInKnobs({});
    for (const auto& [key, place] : KnobPlaces(places))
    {
        if (std::ranges::any_of(placesOf({{key, place}}, knobs), [](const auto& found) { return found.has_value(); }))
            continue;
        sound.warn("knobs",
                   inQuotes(key) +
                       " is not a knob of the built-in sound, or of a plugin that the preset names, so it is left out");
        places.erase(key);
    }
}

} // namespace

void readCaptures(ObjectReader& root, Preset& preset)
{
    Captures captures;
    const auto readSound = [&](ObjectReader& reader)
    {
        const bool builtIn = reader.number(builtInRule).value_or(0.0) != 0.0 || preset.mappedPlugin == PluginName{};
        if (!captures.sounds.empty() && builtIn != captures.builtIn)
            reader.refuse(builtInRule.key, "the sounds must all be of the plugin, or all of the built-in sound");
        captures.builtIn = builtIn;

        auto& sound = captures.sounds.emplace_back();
        sound.name = reader.text("name").value_or("Sound " + std::to_string(captures.sounds.size()));
        sound.knobs = reader.numbersByKey("knobs", placeRule, Scale::percent, Captures::maxKnobs);
        if (builtIn)
            leaveOutUnknownKnobs(reader, sound.knobs);
    };
    root.list("sounds", readSound, maxCaptures);

    const auto leftOut = root.texts("leftOut", R"(knobs, as in ["cutoff"])");
    captures.leftOut = {leftOut.begin(), leftOut.end()};
    if (!captures.sounds.empty())
        preset.patch.structure.captures = std::make_shared<const Captures>(std::move(captures));
}

void addCaptures(ObjectWriter& root, const Preset& preset, FormatStamp& stamp)
{
    const auto& captures = preset.patch.structure.captures;
    if (!captures)
        return;
    stamp.require(capturesFormat);

    auto sounds = Json::array();
    for (const auto& sound : captures->sounds)
    {
        Json knobs;
        for (const auto& [key, place] : sound.knobs)
            knobs.add(key, toJson(placeRule, place, Scale::percent));

        auto& object = sounds.items.emplace_back().add("name", Json::string(sound.name));
        if (captures->builtIn && preset.mappedPlugin != PluginName{})
            object.add(builtInRule.key, Json::boolean(true));
        object.add("knobs", std::move(knobs));
    }
    root.add("sounds", std::move(sounds));

    auto leftOut = Json::array();
    std::ranges::transform(captures->leftOut, std::back_inserter(leftOut.items), Json::string);
    root.addUnlessEmpty("leftOut", std::move(leftOut));
}

} // namespace swarmline
