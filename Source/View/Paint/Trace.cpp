#include "View/Paint/Trace.h"

#include "View/Space/Vector.h"
#include "View/Theme.h"

namespace swarmline::view
{
void paintRule(Canvas& canvas, int x, Rule rule) noexcept
{
    const float strength = rule == Rule::bar ? 0.55F : (rule == Rule::beat ? 0.17F : 0.0F);
    const Pixel colour =
        rule == Rule::now ? pixelOf(theme::text) : mix(pixelOf(theme::well), pixelOf(theme::faintText), strength);
    for (int y = 0; y < canvas.height(); ++y)
        canvas.row(y)[toSize(x)] = colour;
}

void paintTrace(Canvas& canvas, int x, int top, int bottom, const Trace& trace) noexcept
{
    const auto height = static_cast<float>(bottom - top);
    const float half = (height > 16.0F * canvas.scale() ? 0.75F : 0.6F) * canvas.scale();
    const auto depthOf = [&](float value) { return std::lerp(height - half, half, unitClamp(value)); };
    const float here = depthOf(trace.value);
    const float before = depthOf(trace.before);
    const float crestTop = std::min(here, before + half) - half;
    const float crestBottom = std::max(here, before - half) + half;

    for (int y = std::max(static_cast<int>(crestTop), 0); y < bottom - top; ++y)
    {
        const auto depth = static_cast<float>(y);
        const float inBody = unitClamp(depth + 1.0F - here) * (1.0F - 0.8F * depth / height);
        const float onCrest = unitClamp(std::min(depth + 1.0F, crestBottom) - std::max(depth, crestTop));
        auto& pixel = canvas.row(top + y)[toSize(x)];
        pixel = mix(mix(pixel, trace.body.colour, trace.body.opacity * inBody), trace.crest.colour,
                    trace.crest.opacity * onCrest);
    }
}
} // namespace swarmline::view
