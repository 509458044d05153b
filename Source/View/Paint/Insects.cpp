#include "View/Paint/Insects.h"

#include "Core/Index.h"
#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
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

Vector anglesOf(const Insect& insect, std::size_t index, std::string_view animation, double seconds, bool left) noexcept
{
    const auto& part = insect.parts[index];
    const auto found = insect.animations.find(animation);
    if (found == insect.animations.end())
        return part.angles;
    const auto& playing = found->second;
    return part.angles + Insect::anglesAt(playing.tracks[index],
                                          seconds / playing.seconds - (left && part.paired ? playing.leftLag : 0.0));
}

/** The place and the axes of each joint. The left side is posed as a right one, a little later. */
using Joints = std::array<Solid, Insect::mostParts>;

Joints jointsOf(const Insect& insect, std::string_view animation, double seconds, bool left) noexcept
{
    Joints joints;
    for (std::size_t index = 0; index < insect.parts.size(); ++index)
    {
        const auto& part = insect.parts[index];
        const auto parent = part.parent == Insect::noPart ? Solid{} : joints[toSize(part.parent)];
        joints[index] = {parent.centre + parent.radii(part.joint),
                         parent.radii * rotation(anglesOf(insect, index, animation, seconds, left))};
    }
    return joints;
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

void placeOnScreen(std::vector<PosedPart>& posed, const Solid& body) noexcept
{
    for (auto& part : posed)
        part.shape = {body.centre + body.radii(part.shape.centre), body.radii * part.shape.radii};
    std::ranges::sort(posed, {}, [](const PosedPart& part) { return part.shape.centre.z; });
}

Vector Insect::anglesAt(const Track& keys, double cycles) noexcept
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
    posed.clear();
    for (const bool left : {false, true})
    {
        const auto joints = jointsOf(*this, animation, seconds, left);
        for (int index = 0; index < std::ssize(parts); ++index)
        {
            const auto& part = parts[toSize(index)];
            const auto& [at, axes] = joints[toSize(index)];
            const auto centre = at + axes(part.centre);
            const Basis radii{axes.x * part.radii.x, axes.y * part.radii.y, axes.z * part.radii.z};
            if (!left)
                posed.push_back({{centre, radii}, part.material, index});
            else if (part.paired)
                posed.push_back({{mirrored(centre), {mirrored(radii.x), mirrored(radii.y), mirrored(radii.z)}},
                                 part.material,
                                 index,
                                 true});
        }
    }
}

Insect::Hinges Insect::hingesOf(int part, std::string_view animation, double seconds) const
{
    // Each axis is carried round by the turns that are made after its own.
    const auto joints = jointsOf(*this, animation, seconds, false);
    const int parent = parts[toSize(part)].parent;
    const auto outer = parent == noPart ? Basis{} : joints[toSize(parent)].radii;
    const auto aboutX = rotation({anglesOf(*this, toSize(part), animation, seconds, false).x, 0.0F, 0.0F});
    return {joints[toSize(part)].centre, {outer.x, outer(aboutX.y), joints[toSize(part)].radii.z}};
}
} // namespace swarmline::view
