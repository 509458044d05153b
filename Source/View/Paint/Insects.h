// Jointed insects, whose parts and keyframes are read from Resources/insects.json.
#pragma once

#include "View/Paint/Solids.h"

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
};

class Insect
{
public:
    /** Throws std::runtime_error, naming what is wrong, unless the text has a sound insect of this name. */
    Insect(std::string_view json, const std::string& name);

    /** Replaces `posed` with every part at this moment of an animation. An unknown one leaves the joints at rest. */
    void pose(std::string_view animation, double seconds, std::vector<PosedPart>& posed) const;

private:
    struct Part
    {
        std::string name;
        int parent = -1;
        Vector joint; ///< From its parent's joint.
        Vector angles;
        Vector centre; ///< From its own joint.
        Vector radii;
        Material material = Material::body;
        bool paired = false;
    };

    struct Key
    {
        float phase = 0.0F;
        Vector angles;
    };

    struct Animation
    {
        double seconds = 1.0;
        double leftLag = 0.0;                 ///< In cycles.
        std::vector<std::vector<Key>> tracks; ///< By part.
    };

    int indexOf(const juce::String& name) const;
    Part readPart(const juce::var& json) const;
    Animation readAnimation(const juce::var& json) const;
    static Vector anglesAt(const std::vector<Key>& keys, double cycles) noexcept;

    std::vector<Part> parts;
    std::map<std::string, Animation, std::less<>> animations;
};

/** Resources/insects.json, as it was built in. */
std::string_view bundledInsects() noexcept;
} // namespace swarmline::view
