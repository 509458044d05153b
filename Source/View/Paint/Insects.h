// Jointed insects, whose parts and keyframes are read from Resources/insects.json or the user's own file.
#pragma once

#include "View/Paint/Solids.h"

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace swarmline::view
{
enum class Material
{
    body, ///< The agent's own colour.
    dark,
    pale,
    wing,
    load ///< Drawn only while it carries.
};

/** For an insect of the `body` colour. */
Ink inkOf(Material material, Ink body) noexcept;

struct PosedPart
{
    Solid shape; ///< In the insect's own space: x ahead, y up and z to its right, from about -1 to 1.
    Material material = Material::body;
    int part = 0;
    bool isLeft = false;
};

/** Takes the parts to where a body has its centre and axes, and sorts them from the back to the front. */
void placeOnScreen(std::vector<PosedPart>& posed, const Solid& body) noexcept;

struct Insect
{
    static constexpr std::size_t mostParts = 32;
    static constexpr int noPart = -1;

    struct Part
    {
        std::string name;
        int parent = noPart; ///< An earlier one.
        Vector joint;        ///< From its parent's joint.
        Vector angles;
        Vector centre; ///< From its own joint.
        Vector radii;
        Material material = Material::body;
        bool paired = false;

        bool operator==(const Part&) const = default;
    };

    struct Key
    {
        float phase = 0.0F;
        Vector angles;

        bool operator==(const Key&) const = default;
    };

    /** Empty, or with phases that rise from 0 to below 1. */
    using Track = std::vector<Key>;

    struct Animation
    {
        double seconds = 1.0;
        double leftLag = 0.0;      ///< In cycles.
        std::vector<Track> tracks; ///< By part.

        bool operator==(const Animation&) const = default;
    };

    /** Where a joint on the right side is, and the lines that its three angles turn it about. */
    struct Hinges
    {
        Vector at;
        std::array<Vector, 3> axes;
    };

    /** Replaces `posed` with every part at this moment of an animation. An unknown one leaves the joints at rest. */
    void pose(std::string_view animation, double seconds, std::vector<PosedPart>& posed) const;
    Hinges hingesOf(int part, std::string_view animation, double seconds) const;

    /** Added to the angles at rest. */
    static Vector anglesAt(const Track& keys, double cycles) noexcept;

    bool operator==(const Insect&) const = default;

    std::vector<Part> parts;
    std::map<std::string, Animation, std::less<>> animations;
};

struct Insects
{
    Insect wasp;
    Insect gnat;
    Insect ant;

    bool operator==(const Insects&) const = default;
};
} // namespace swarmline::view
