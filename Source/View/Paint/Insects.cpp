#include "View/Paint/Insects.h"

#include "Core/Index.h"
#include "Resources.h"
#include "View/Theme.h"

#include <array>
#include <stdexcept>

namespace swarmline::view
{
namespace
{
constexpr std::size_t mostParts = 32;

void require(bool condition, const juce::String& problem)
{
    if (!condition)
        throw std::runtime_error(("insects: " + problem).toStdString());
}

Vector readVector(const juce::var& owner, const char* key)
{
    const auto& json = owner[key];
    if (json.isVoid())
        return {};
    require(json.size() == 3, juce::String(key).quoted() + " needs three numbers");
    return {json[0], json[1], json[2]};
}

Material readMaterial(const juce::String& name)
{
    const int index = juce::StringArray{"body", "dark", "pale", "wing", "load"}.indexOf(name);
    require(index >= 0, "there is no material " + name.quoted());
    return static_cast<Material>(index);
}

/** Degrees about z, then y, then x. */
Basis rotation(Vector degrees) noexcept
{
    const auto radians = degrees * (pi / 180.0F);
    const Vector c{std::cos(radians.x), std::cos(radians.y), std::cos(radians.z)};
    const Vector s{std::sin(radians.x), std::sin(radians.y), std::sin(radians.z)};
    const Basis aboutX{{1, 0, 0}, {0, c.x, s.x}, {0, -s.x, c.x}};
    const Basis aboutY{{c.y, 0, -s.y}, {0, 1, 0}, {s.y, 0, c.y}};
    const Basis aboutZ{{c.z, s.z, 0}, {-s.z, c.z, 0}, {0, 0, 1}};
    return aboutX * aboutY * aboutZ;
}

Vector mirrored(Vector v) noexcept
{
    return {v.x, v.y, -v.z};
}
} // namespace

Ink inkOf(Material material, Ink body) noexcept
{
    switch (material)
    {
        case Material::body: break;
        case Material::dark: return {mix(body.colour, pixelOf(theme::well), 0.68F), body.opacity};
        case Material::pale: return {mix(body.colour, pixelOf(theme::text), 0.7F), body.opacity};
        case Material::wing: return {mix(body.colour, pixelOf(theme::text), 0.6F), 0.58F * body.opacity};
        case Material::load: return {theme::food, body.opacity};
    }
    return body;
}

Insect::Insect(std::string_view json, const std::string& name)
{
    juce::var all;
    const auto parsed = juce::JSON::parse(juce::String::fromUTF8(json.data(), static_cast<int>(json.size())), all);
    require(parsed.wasOk(), parsed.getErrorMessage());

    const auto& insect = all[name.c_str()];
    const auto* listed = insect["parts"].getArray();
    require(listed != nullptr && toSize(listed->size()) <= mostParts,
            juce::String(name).quoted() + " needs a list of at most " + juce::String(mostParts) + " parts");
    for (const auto& part : *listed)
        parts.push_back(readPart(part));

    if (auto* named = insect["animations"].getDynamicObject())
        for (const auto& [title, animation] : named->getProperties())
            animations[title.toString().toStdString()] = readAnimation(animation);
}

int Insect::indexOf(const juce::String& name) const
{
    const auto found = std::ranges::find(parts, name.toStdString(), &Part::name);
    require(found != parts.end(), "no earlier part is called " + name.quoted());
    return static_cast<int>(found - parts.begin());
}

Insect::Part Insect::readPart(const juce::var& json) const
{
    return {json["name"].toString().toStdString(),
            json.hasProperty("parent") ? indexOf(json["parent"]) : -1,
            readVector(json, "joint"),
            readVector(json, "angles"),
            readVector(json, "centre"),
            readVector(json, "radii"),
            readMaterial(json.getProperty("material", "body")),
            json["paired"]};
}

Insect::Animation Insect::readAnimation(const juce::var& json) const
{
    Animation animation{json["seconds"], json["leftLag"], std::vector<std::vector<Key>>(parts.size())};
    auto* tracks = json["keys"].getDynamicObject();
    require(animation.seconds > 0.0 && tracks != nullptr, "an animation needs its seconds and its keys");

    for (const auto& [part, keys] : tracks->getProperties())
    {
        auto& track = animation.tracks[toSize(indexOf(part.toString()))];
        for (int i = 0; i < keys.size(); ++i)
        {
            require(keys[i].size() == 4, "a key of " + part.toString().quoted() + " needs a phase and three angles");
            const Key key{keys[i][0], {keys[i][1], keys[i][2], keys[i][3]}};
            require(key.phase < 1.0F && (track.empty() ? key.phase == 0.0F : key.phase > track.back().phase),
                    "the phases of " + part.toString().quoted() + " must rise from 0 to below 1");
            track.push_back(key);
        }
    }
    return animation;
}

Vector Insect::anglesAt(const std::vector<Key>& keys, double cycles) noexcept
{
    if (keys.empty())
        return {};
    const auto phase = static_cast<float>(cycles - std::floor(cycles));
    const auto next = std::ranges::upper_bound(keys, phase, {}, &Key::phase);
    const auto& from = *(next - 1);
    const auto to = next == keys.end() ? Key{1.0F, keys.front().angles} : *next;
    return from.angles + (to.angles - from.angles) * ease((phase - from.phase) / (to.phase - from.phase));
}

void Insect::pose(std::string_view animation, double seconds, std::vector<PosedPart>& posed) const
{
    const auto found = animations.find(animation);
    const auto* playing = found == animations.end() ? nullptr : &found->second;
    posed.clear();

    // The left side is the right side posed again, a little later, and seen in a mirror.
    for (const bool left : {false, true})
    {
        std::array<Solid, mostParts> joints;
        for (std::size_t index = 0; index < parts.size(); ++index)
        {
            const auto& part = parts[index];
            auto angles = part.angles;
            if (playing != nullptr)
                angles = angles + anglesAt(playing->tracks[index],
                                           seconds / playing->seconds - (left && part.paired ? playing->leftLag : 0.0));

            const auto parent = part.parent < 0 ? Solid{} : joints[toSize(part.parent)];
            const auto& [at, axes] = joints[index] =
                Solid{parent.centre + parent.radii(part.joint), parent.radii * rotation(angles)};
            const auto centre = at + axes(part.centre);
            const Basis radii{axes.x * part.radii.x, axes.y * part.radii.y, axes.z * part.radii.z};
            if (!left)
                posed.push_back({{centre, radii}, part.material});
            else if (part.paired)
                posed.push_back(
                    {{mirrored(centre), {mirrored(radii.x), mirrored(radii.y), mirrored(radii.z)}}, part.material});
        }
    }
}

std::string_view bundledInsects() noexcept
{
    return {resources::insects_json, toSize(resources::insects_jsonSize)};
}
} // namespace swarmline::view
