#include "Editor/Views/PosePreview.h"

#include "View/Theme.h"

namespace swarmline::view
{
namespace
{
constexpr double playingCycleSeconds = 1.2;
constexpr float radiansPerPixel = 0.01F;

Point flatten(Vector v) noexcept
{
    return {v.x, v.y};
}
} // namespace

PosePreview::PosePreview(Posing& posingToShow) : posing(posingToShow)
{
    setTitle("Insect being posed");
    setTooltip("Click a part to go to its joint. Drag to see it from another side.");
    setOpaque(true);
}

void PosePreview::setPlaying(bool shouldPlay)
{
    playing = shouldPlay && !posing.animation().empty();
    repaint();
}

void PosePreview::poll()
{
    if (playing)
        repaint();
}

double PosePreview::seconds() const
{
    const auto found = posing.insect().animations.find(posing.animation());
    if (!playing || found == posing.insect().animations.end())
        return posing.seconds();
    return juce::Time::getMillisecondCounterHiRes() / 1000.0 / playingCycleSeconds * found->second.seconds;
}

Solid PosePreview::body() const noexcept
{
    const Camera camera({.orbit = orbit, .focus = {}});
    const auto area = getLocalBounds().toFloat();
    const float size = 0.38F * std::min(area.getWidth(), area.getHeight());
    const auto axis = [&](std::size_t index) { return camera.toScreen(unitVectors[index]) * size; };
    return {{area.getCentreX(), area.getCentreY(), 0.0F}, {axis(0), axis(1), axis(2)}};
}

/** The axis, and round it an arrow that points the way of a positive turn. */
void PosePreview::paintHinge(const Insect::Hinges& hinges)
{
    const auto at = [shape = body(), &hinges](Vector offset)
    { return flatten(shape.centre + shape.radii(hinges.at + offset)); };
    const auto stroke = [&](Vector from, Vector to) { canvas.line(at(from), at(to), 2.0F, theme::good); };
    const auto axis = hinges.axes[toSize(posing.axis())];
    stroke(axis * -0.55F, axis * 0.55F);

    constexpr int steps = 30;
    const auto across = normalised(cross(axis, unitVectors[std::abs(axis.y) < 0.9F ? 1 : 0]));
    const auto onArc = [&](int step, float radius)
    {
        const float angle = 1.7F * pi * static_cast<float>(step) / steps;
        return (across * std::cos(angle) + cross(axis, across) * std::sin(angle)) * radius;
    };
    for (int step = 0; step < steps; ++step)
        stroke(onArc(step, 0.2F), onArc(step + 1, 0.2F));
    canvas.polygon(std::array{at(onArc(steps, 0.15F)), at(onArc(steps, 0.25F)), at(onArc(steps + 3, 0.21F))},
                   theme::good);
    canvas.disc(at({}), 6.0F, theme::well);
    canvas.disc(at({}), 4.0F, theme::good);
}

void PosePreview::paint(juce::Graphics& g)
{
    canvas.fit(g, getLocalBounds());
    canvas.fill(pixelOf(theme::well));

    const double moment = seconds();
    posing.insect().pose(posing.animation(), moment, posed);
    if (posing.animation() != "carry")
        std::erase_if(posed, [&](const PosedPart& part)
                      { return part.material == Material::load && part.part != posing.joint(); });
    placeOnScreen(posed, body());

    const Pixel colour =
        mix(pixelOf(posing.insectIndex() == 0 ? theme::wasp : theme::gnat), pixelOf(theme::well), 0.25F);
    for (const auto& part : posed)
    {
        const bool isChosen = part.part == posing.joint() && !part.isLeft;
        paintSolid(canvas, part.shape, Look::glow, isChosen ? Ink{theme::destination} : inkOf(part.material, colour));
    }
    paintHinge(posing.insect().hingesOf(posing.joint(), posing.animation(), moment));
    canvas.roundCorners(theme::controlCorner, pixelOf(theme::panel));
    canvas.drawTo(g);
}

void PosePreview::mouseDown(const juce::MouseEvent& event)
{
    dragged = event.position;
}

void PosePreview::mouseDrag(const juce::MouseEvent& event)
{
    const auto by = (event.position - std::exchange(dragged, event.position)) * radiansPerPixel;
    orbit.turn(-by.x, by.y);
    repaint();
}

void PosePreview::mouseUp(const juce::MouseEvent& event)
{
    if (event.mouseWasDraggedSinceMouseDown() || posed.empty())
        return;
    const auto nearest = std::ranges::min_element(
        posed, {}, [&](const PosedPart& part) { return flatten(part.shape.centre).getDistanceFrom(event.position); });
    juce::NullCheckedInvocation::invoke(onJointClicked, nearest->part);
}
} // namespace swarmline::view
