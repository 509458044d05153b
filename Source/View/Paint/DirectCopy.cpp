#include "View/Paint/DirectCopy.h"

#include "View/Paint/PixelRuns.h"

namespace swarmline::view
{
#if JUCE_MAJOR_VERSION == 7
namespace
{
using Renderer = juce::LowLevelGraphicsSoftwareRenderer;
using State = juce::RenderingHelpers::SoftwareRendererSavedState;

/** The renderer shows its state only to derived classes. */
struct RendererAccess : Renderer
{
    static State& stateOf(Renderer& renderer) noexcept { return *(renderer.*&RendererAccess::stack); }
};

void copyOpaquely(std::span<const Pixel> from, Pixel* to) noexcept
{
    constexpr Pixel opaque = 0xFF000000U;
    std::size_t x = 0;
    for (; x + runLength <= from.size(); x += runLength)
        (PixelRun::load_unaligned(&from[x]) | opaque).store_unaligned(to + x);
    for (; x < from.size(); ++x)
        to[x] = from[x] | opaque;
}
} // namespace

bool copyDirectly(Canvas& canvas, juce::Graphics& g, Point topLeft)
{
    auto* const renderer = dynamic_cast<Renderer*>(&g.getInternalContext());
    if (renderer == nullptr)
        return false;

    auto& state = RendererAccess::stateOf(*renderer);
    const auto* const region = dynamic_cast<const State::RectangleListRegionType*>(state.clip.get());
    if (region == nullptr || state.transform.isRotated)
        return false;

    const juce::Image::BitmapData target(state.image, juce::Image::BitmapData::readWrite);
    if (target.pixelFormat != juce::Image::ARGB || target.pixelStride != sizeof(Pixel))
        return false;

    const auto corner = (topLeft.transformedBy(state.transform.getTransform()) + Point(0.5F, 0.5F));
    const juce::Rectangle placed(static_cast<int>(std::floor(corner.x)), static_cast<int>(std::floor(corner.y)),
                                 canvas.width(), canvas.height());
    for (const auto& clipped : region->clip)
    {
        const auto part = clipped.getIntersection(placed).getIntersection(state.image.getBounds());
        for (int y = part.getY(); y < part.getBottom(); ++y)
            copyOpaquely(
                canvas.row(y - placed.getY()).subspan(toSize(part.getX() - placed.getX()), toSize(part.getWidth())),
                reinterpret_cast<Pixel*>(target.getPixelPointer(part.getX(), y)));
    }
    return true;
}
#else
bool copyDirectly(Canvas& /*canvas*/, juce::Graphics& /*g*/, Point /*topLeft*/)
{
    return false;
}
#endif
} // namespace swarmline::view
