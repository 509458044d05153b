#include "View/Paint/Captions.h"

#include "Core/Update.h"

namespace swarmline::view
{
namespace
{
/** Enough for every percentage of three lanes. */
constexpr std::size_t mostKept = 512;

juce::Image stencilOf(const Caption& caption, float scale)
{
    const auto area = caption.area.withZeroOrigin();
    const auto size = (area.toFloat() * scale).getSmallestIntegerContainer();
    const juce::Image stencil(juce::Image::ARGB, size.getWidth(), size.getHeight(), true, juce::SoftwareImageType());
    juce::Graphics g(stencil);
    g.addTransform(juce::AffineTransform::scale(scale));
    theme::drawText(g, caption.words, area.withTrimmedLeft(Caption::padding), caption.type, juce::Colours::white);
    return stencil;
}
} // namespace

juce::String shortened(const juce::String& name, int longest)
{
    return name.length() > longest ? name.substring(0, longest - 1).trimEnd() + fromUtf8("\u2026") : name;
}

Captions::Lettering& Captions::letteringOf(const Caption& caption)
{
    const auto [found, isNew] = kept.try_emplace({caption.type, caption.words});

    // Every digit takes the room of a nought, so that the words stay put as a number changes.
    if (isNew)
        found->second.width = theme::widthOf(caption.words.replaceCharacters("123456789", "000000000"), caption.type) +
                              2 * Caption::padding;
    return found->second;
}

bool Captions::add(const Frame& frame, Caption caption, Point at, Point away)
{
    if (!frame.area.toFloat().contains(at))
        return false;
    const int width = letteringOf(caption).width;
    const auto centre = at + Point(away.x * 0.5F * static_cast<float>(width), away.y * 0.5F * Caption::height);
    const auto room =
        frame.area.withTrimmedTop(toolbarHeight).withTrimmedBottom(frame.notes.editingPath ? toolbarHeight : 0);
    caption.area = juce::Rectangle(width, Caption::height).withCentre(centre.roundToInt()).constrainedWithin(room);
    if (caption.area.getWidth() != width || caption.area.getHeight() != Caption::height ||
        std::ranges::any_of(placed, [&](const Caption& other) { return other.area.intersects(caption.area); }))
        return false;
    placed.push_back(std::move(caption));
    return true;
}

bool Captions::addPlate(const Pen& pen, Caption caption, Vector at, float clearance, Point side)
{
    const auto spot = pen.camera(at);
    if (!spot.isInFront() || !add(pen.frame, std::move(caption), pointOf(spot) + side * clearance, side))
        return false;
    const auto plate = placed.back().area.toFloat();
    pen.canvas.line({plate.getX(), plate.getCentreY()}, {plate.getRight(), plate.getCentreY()}, plate.getHeight(),
                    {theme::well, 0.7F * placed.back().colour.getFloatAlpha()});
    return true;
}

void Captions::paint(Canvas& canvas)
{
    if (update(keptScale, canvas.scale()) || kept.size() > mostKept)
        kept.clear();
    for (const auto& caption : placed)
    {
        auto& stencil = letteringOf(caption).stencil;
        if (stencil.isNull())
            stencil = stencilOf(caption, canvas.scale());
        canvas.stamp(stencil, caption.area.getPosition().toFloat(),
                     {caption.colour.withAlpha(1.0F), caption.colour.getFloatAlpha()});
    }
}
} // namespace swarmline::view
