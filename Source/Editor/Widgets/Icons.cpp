#include "Editor/Widgets/Icons.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr float gridSize = 16.0F;

/** SVG path data on the grid. */
const char* outlineOf(Icon icon)
{
    switch (icon)
    {
        case Icon::left: return "M10 3.5L5.5 8L10 12.5";
        case Icon::right: return "M6 3.5L10.5 8L6 12.5";
        case Icon::up: return "M4 10L8 6L12 10";
        case Icon::down: return "M4 6L8 10L12 6";
        case Icon::add: return "M8 3V13M3 8H13";
        case Icon::close: return "M4 4L12 12M12 4L4 12";
        case Icon::tick: return "M3 8.5L6.5 12L13 4.5";
        case Icon::more: return "M3 7.6V8.4M8 7.6V8.4M13 7.6V8.4";
        case Icon::grip: return "M5 5H11M5 8H11M5 11H11";
        case Icon::undo: return "M5.5 3L2.5 6L5.5 9M2.5 6H10C14.7 6 14.7 13 10 13H6";
        case Icon::redo: return "M10.5 3L13.5 6L10.5 9M13.5 6H6C1.3 6 1.3 13 6 13H10";
        case Icon::save: return "M2.5 2.5H11L13.5 5V13.5H2.5ZM5.5 2.5V5.5H9.5M5 13.5V9H11V13.5";
        case Icon::share: return "M8 10V2M5 4.8L8 2L11 4.8M3 8.5V13.5H13V8.5";
        case Icon::search: return "M2.5 7C2.5 1 11.5 1 11.5 7C11.5 13 2.5 13 2.5 7ZM10.4 10.4L14 14";
        case Icon::star:
        case Icon::filledStar: return "M8 2L9.8 6L14 6.4L10.8 9.3L11.8 13.6L8 11.3L4.2 13.6L5.2 9.3L2 6.4L6.2 6Z";
        case Icon::trash: return "M2.5 4.5H13.5M6 4.5V2.5H10V4.5M4 4.5L4.7 13.5H11.3L12 4.5";
        case Icon::dice:
            return "M4 2H12Q14 2 14 4V12Q14 14 12 14H4Q2 14 2 12V4Q2 2 4 2ZM5.2 5.1V5.4M8 7.9V8.2M10.8 10.6V10.9";
        case Icon::sparkle:
            return "M7 3Q7.6 8.4 12.5 9Q7.6 9.6 7 14.5Q6.4 9.6 1.5 9Q6.4 8.4 7 3ZM13 1.5V5M11.2 3.2H14.8";
        case Icon::freeze:
            return "M8 1.5V14.5M2.4 4.7L13.6 11.3M13.6 4.7L2.4 11.3M6.2 2.6L8 4.2L9.8 2.6M6.2 13.4L8 11.8L9.8 13.4";
        case Icon::restart: return "M3.5 3V13M12.5 3.2L6 8L12.5 12.8Z";
        case Icon::play: return "M4.5 3L13 8L4.5 13Z";
        case Icon::stop: return "M4 4H12V12H4Z";
        case Icon::lock: return "M3.5 7.5H12.5V13.5H3.5ZM5.3 7.5V5.3C5.3 1.6 10.7 1.6 10.7 5.3V7.5";
        case Icon::speaker: return "M2 6H4.5L8 3V13L4.5 10H2ZM10.6 5.8Q12.2 8 10.6 10.2M12.6 3.8Q15.8 8 12.6 12.2";
        case Icon::note:
            return "M6 12V3.5L13 2V10.5M6 12C6 14.4 2.4 14.4 2.4 12C2.4 9.9 6 9.9 6 12M13 10.5C13 12.9 9.4 12.9 9.4 "
                   "10.5C9.4 8.4 13 8.4 13 10.5";
        case Icon::sliders: return "M2 4H14M2 8H14M2 12H14M10.5 2.4V5.6M5 6.4V9.6M9 10.4V13.6";
        case Icon::plug: return "M6 2V5M10 2V5M3.5 5H12.5V7C12.5 12.6 3.5 12.6 3.5 7ZM8 11.4V14.5";
        case Icon::clip: return "M2 3H14V13H2ZM4.5 10H6M7 6H9M10 8.3H11.5";
        case Icon::expand: return "M2.5 6V2.5H6M10 2.5H13.5V6M13.5 10V13.5H10M6 13.5H2.5V10";
        case Icon::shrink: return "M2.5 6H6V2.5M10 2.5V6H13.5M13.5 10H10V13.5M6 13.5V10H2.5";
        case Icon::camera: return "M1.5 4H10.5V12H1.5ZM10.5 7L14.5 4.8V11.2L10.5 9";
        case Icon::target:
            return "M3.5 8C3.5 2 12.5 2 12.5 8C12.5 14 3.5 14 3.5 8ZM8 1.5V5M8 11V14.5M1.5 8H5M11 8H14.5";
        case Icon::warning: return "M8 2L14.5 13.5H1.5ZM8 6.5V9.2M8 11.3V11.4";
        case Icon::info: return "M2 8C2 0 14 0 14 8C14 16 2 16 2 8ZM8 7.5V11M8 5V5.1";
        case Icon::none: break;
    }
    return "";
}
} // namespace

void drawIcon(juce::Graphics& g, Icon icon, juce::Rectangle<float> area, juce::Colour colour)
{
    const float scale = std::min(area.getWidth(), area.getHeight()) / gridSize;
    auto path = juce::Drawable::parseSVGPath(outlineOf(icon));
    path.applyTransform(
        juce::AffineTransform::translation(-gridSize / 2, -gridSize / 2).scaled(scale).translated(area.getCentre()));

    g.setColour(colour);
    if (icon == Icon::filledStar || icon == Icon::play || icon == Icon::stop)
        g.fillPath(path);
    const float thickness = icon == Icon::more ? 2.2F : 1.4F;
    g.strokePath(path, {thickness * scale, juce::PathStrokeType::curved, juce::PathStrokeType::rounded});
}
} // namespace swarmline
