// A dark room, a little lighter in the middle.
#include "Core/Update.h"
#include "View/Theme.h"
#include "View/Worlds/Backdrop.h"

namespace swarmline::view
{
namespace
{
class Studio final : public Backdrop
{
public:
    void paint(Canvas& canvas, Glow& /*glow*/, const Frame& /*frame*/) override
    {
        if (update(size, {canvas.width(), canvas.height()}))
            shade();
        std::ranges::copy(pixels, canvas.all().begin());
    }

private:
    void shade()
    {
        const auto middle = theme::well.interpolatedWith(theme::grid, 0.4F);
        pixels.clear();
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
            {
                const float away = ease(length({static_cast<float>(x) / static_cast<float>(size.x) - 0.5F,
                                                static_cast<float>(y) / static_cast<float>(size.y) - 0.55F, 0.0F}) /
                                        0.68F);
                const auto channel = [&](int inner, int outer)
                {
                    return static_cast<Pixel>(static_cast<float>(inner) + static_cast<float>(outer - inner) * away +
                                              ditherAt(x, y));
                };
                pixels.push_back(0xFF000000U | channel(middle.getRed(), theme::well.getRed()) << 16 |
                                 channel(middle.getGreen(), theme::well.getGreen()) << 8 |
                                 channel(middle.getBlue(), theme::well.getBlue()));
            }
    }

    juce::Point<int> size;
    std::vector<Pixel> pixels;
};
} // namespace

std::unique_ptr<Backdrop> makeStudio()
{
    return std::make_unique<Studio>();
}
} // namespace swarmline::view
