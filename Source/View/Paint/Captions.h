// The words in a picture: where they go, and how they get there.
#pragma once

#include "View/Paint/Pen.h"
#include "View/Theme.h"

#include <map>
#include <vector>

namespace swarmline::view
{
/** Words wait until the rest of the canvas is done, and are then drawn over it. */
struct Caption
{
    static constexpr int padding = 4;
    static constexpr int height = 16;

    juce::String words;
    juce::Rectangle<int> area;
    juce::Colour colour;
    theme::Type type = theme::Type::caption;
};

/** Laying out and filling glyphs would cost more than the swarm does, so each run of words is kept as a stencil. */
class Captions
{
public:
    void clear() noexcept { placed.clear(); }

    /** Sets words beside a point, on the side that `away` leads to, unless they would cover others or leave the view.
        Returns whether there was room. */
    bool add(const Frame& frame, Caption caption, Point at, Point away);

    /** The same by a point in space, and on a dark plate, as the swarm may be behind it. */
    bool addPlate(const Pen& pen, Caption caption, Vector at, float clearance, Point side = {0.0F, -1.0F});

    void paint(Canvas& canvas);

    const std::vector<Caption>& all() const noexcept { return placed; }

private:
    struct Lettering
    {
        int width = 0;
        juce::Image stencil; ///< Made when it is first painted.
    };

    Lettering& letteringOf(const Caption& caption);

    std::vector<Caption> placed;
    std::map<std::pair<theme::Type, juce::String>, Lettering> kept;
    float keptScale = 0.0F;
};

/** A lane's name, cut short if it is long. */
juce::String shortened(const juce::String& name, int longest = 20);
} // namespace swarmline::view
