// Paints the wasp, the gnats and the things that they meet, with their light.
#pragma once

#include "View/Paint/Anthill.h"
#include "View/Paint/Frame.h"
#include "View/Paint/Glow.h"
#include "View/Paint/Insects.h"

#include <vector>

namespace swarmline::view
{
/** Half of an agent's length on the screen, in pixels. */
float agentSize(const Frame& frame, int agent, const Spot& spot) noexcept;

class AgentPainter
{
public:
    /** Finds what is in sight, from the back to the front. The rest paint what it has found. */
    void arrange(const Frame& frame);

    void shedLight(Glow& glow, const Frame& frame) const noexcept;
    void paintBodies(Canvas& canvas, const Frame& frame);

    /** Apart from the rest, as what is to be picked up must never be hidden. */
    void paintWasp(Canvas& canvas, const Frame& frame);

private:
    struct Actor
    {
        const Body* body = nullptr;
        const Thing* thing = nullptr; ///< Null for an agent.
        int agent = noAgent;
        Spot spot;
        float size = 0.0F;
        Ink ink{0};
    };

    void paintAgent(Canvas& canvas, const Frame& frame, const Actor& actor);
    void paintInsect(Canvas& canvas, const Frame& frame, const Actor& actor, const Basis& facing);
    static void paintNote(Canvas& canvas, const Frame& frame, const Actor& actor) noexcept;
    static void paintThing(Canvas& canvas, const Frame& frame, const Actor& actor) noexcept;

    Anthill anthill;
    std::vector<Actor> actors;
    std::vector<PosedPart> posed;
};
} // namespace swarmline::view
