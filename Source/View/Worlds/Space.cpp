// Stars and a nebula all round, with no ground.
#include "View/Worlds/Backdrop.h"
#include "View/Worlds/Skybox.h"

namespace swarmline::view
{
namespace
{
constexpr Pixel emptiness = 0xFF03040BU;

Pixel nebulaAt(Point at) noexcept
{
    // Noise read through other noise is drawn out into wisps.
    const auto stirred = at + Point(noise(at, 4, 3, 81), noise(at, 4, 3, 85)) * 0.22F;
    const float gas = ease(2.1F * noise(stirred, 5, 5, 90) - 0.5F);
    const float dust = ease(4.0F * noise(stirred, 8, 4, 97) - 2.0F);
    const Pixel hue = mix(0xFF12486EU, 0xFF64205EU, ease(3.0F * noise(at, 4, 2, 78) - 1.0F));
    return mix(emptiness, mix(hue, 0xFFB8829AU, 0.45F * gas * gas * gas * gas), 0.8F * gas * (1.0F - 0.75F * dust));
}

class Space final : public Backdrop
{
public:
    void paint(Canvas& canvas, Glow& /*glow*/, const Frame& frame) override
    {
        const Skybox skybox(canvas, frame);
        nebula.paint(canvas, 0, canvas.height(), [&](int y) { return skybox.scanOfDrum(y, 4); });
        skybox.paintStars(9000, true);
    }

private:
    Texture nebula{256, nebulaAt};
};
} // namespace

std::unique_ptr<Backdrop> makeSpace()
{
    return std::make_unique<Space>();
}
} // namespace swarmline::view
