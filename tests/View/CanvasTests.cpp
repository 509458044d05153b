// The pixels of shapes.
#include "Support/Catch.h"
#include "View/Screening.h"

#include <limits>

using namespace swarmline;
using namespace swarmline::view;

namespace
{
/** A black canvas of 100 by 60 logical pixels. */
struct Sheet
{
    explicit Sheet(float scale = 1.0F)
    {
        const juce::Image image(juce::Image::ARGB, 1, 1, true, juce::SoftwareImageType());
        juce::Graphics g(image);
        g.addTransform(juce::AffineTransform::scale(scale));
        canvas.fit(g, {100, 60});
        canvas.fill(0xFF000000U);
    }

    /** In square logical pixels, of white. */
    double inkedArea()
    {
        double sum = 0.0;
        for (int y = 0; y < canvas.height(); ++y)
            for (const auto pixel : canvas.row(y))
                sum += (pixel & 0xFFU) / 255.0;
        return sum / (canvas.scale() * canvas.scale());
    }

    Canvas canvas;
};

const Ink white{0xFFFFFFFFU};
} // namespace

TEST_CASE("Shapes cover their true area at any scale")
{
    Sheet sheet(GENERATE(1.0F, 1.25F, 2.0F));
    SECTION("a line")
    {
        sheet.canvas.line({10, 10}, {70, 55}, 2.0F, white);
        CHECK(sheet.inkedArea() == Approx(75 * 2).epsilon(0.03));
    }
    SECTION("a line that leaves the canvas")
    {
        sheet.canvas.line({20.3F, -1.0e6F}, {20.3F, 1.0e6F}, 3.0F, white);
        CHECK(sheet.inkedArea() == Approx(60 * 3).epsilon(0.03));
    }
    SECTION("a ring")
    {
        sheet.canvas.ring({50.2F, 30.6F}, 20.0F, 2.0F, white);
        CHECK(sheet.inkedArea() == Approx(2 * pi * 20 * 2).epsilon(0.03));
    }
    SECTION("a disc in a corner")
    {
        sheet.canvas.disc({100, 60}, 20.0F, white);
        CHECK(sheet.inkedArea() == Approx(pi * 20 * 20 / 4).epsilon(0.03));
    }
    SECTION("a triangle")
    {
        sheet.canvas.polygon(std::array<Point, 3>{{{10, 5}, {10, 55}, {90, 30}}}, white);
        CHECK(sheet.inkedArea() == Approx(50 * 80 / 2).epsilon(0.03));
    }
}

TEST_CASE("Shapes that cross the right edge do not come in again at the left")
{
    Sheet sheet;
    const float x = GENERATE(96.0F, 97.0F, 98.0F, 99.0F);
    sheet.canvas.line({x, 10}, {120, 20}, 3.0F, white);
    sheet.canvas.line({x, 0}, {x + 2, 60}, 3.0F, white);
    sheet.canvas.disc({x, 59}, 6.0F, white);
    sheet.canvas.smudge({x, 30}, {9, 4}, white);
    sheet.canvas.polygon(std::array<Point, 3>{{{x, 5}, {x, 55}, {130, 30}}}, white);
    paintSolid(sheet.canvas, {{x, 40, 0}, {{7, 0, 0}, {0, 5, 0}, {0, 0, 5}}}, Look::glow, white);

    CHECK(sheet.inkedArea() > 100.0);
    for (int y = 0; y < sheet.canvas.height(); ++y)
        CHECK(std::ranges::count(sheet.canvas.row(y).first(80), 0xFF000000U) == 80);
}

TEST_CASE("A canvas reaches the screen pixel for pixel, and only inside the clip")
{
    const int scale = GENERATE(1, 2);
    const bool isClipSimple = GENERATE(true, false); // one that is not takes the slow way
    CAPTURE(scale, isClipSimple);
    const juce::Point origin(4, 7);
    const juce::Rectangle clip(3, 2, 21, 30);
    const juce::Rectangle hole(8, 5, 3, 3);
    const juce::Rectangle area(31, 19);
    const auto colourAt = [](juce::Point<int> at) { return 0xFF000080U | static_cast<Pixel>(at.x << 16 | at.y << 8); };

    const juce::Image screen(juce::Image::ARGB, 100, 90, true, juce::SoftwareImageType());
    {
        juce::Graphics g(screen);
        g.addTransform(juce::AffineTransform::scale(static_cast<float>(scale)));
        g.setOrigin(origin);
        g.reduceClipRegion(clip);
        g.excludeClipRegion(hole);
        if (!isClipSimple)
        {
            juce::Path everything;
            everything.addEllipse(-200.0F, -200.0F, 500.0F, 500.0F);
            g.reduceClipRegion(everything);
        }

        Canvas canvas;
        canvas.fit(g, area);
        for (int y = 0; y < canvas.height(); ++y)
            for (int x = 0; x < canvas.width(); ++x)
                canvas.row(y)[toSize(x)] = colourAt({x, y});
        canvas.drawTo(g);
    }

    int wrong = 0;
    for (int y = 0; y < screen.getHeight(); ++y)
        for (int x = 0; x < screen.getWidth(); ++x)
        {
            const auto at = juce::Point(x, y) - origin * scale;
            const bool isShown = (area.getIntersection(clip) * scale).contains(at) && !(hole * scale).contains(at);
            const bool isSoftEdge = !isClipSimple && at.x == clip.getRight() * scale - 1; // JUCE leaves it 99% opaque
            if (!isSoftEdge)
                wrong += static_cast<int>(screen.getPixelAt(x, y).getARGB() != (isShown ? colourAt(at) : 0));
        }
    CHECK(wrong == 0);
}

TEST_CASE("Shapes at wild coordinates draw nothing")
{
    const float wild =
        GENERATE(1.0e30F, -1.0e30F, std::numeric_limits<float>::infinity(), std::numeric_limits<float>::quiet_NaN());
    Sheet sheet;
    sheet.canvas.line({wild, 5}, {wild, 50}, 2.0F, white);
    sheet.canvas.disc({wild, wild}, 5.0F, white);
    for (const auto look : {Look::wire, Look::flat, Look::glow})
        paintSolid(sheet.canvas, {{wild, wild, 0}, {}}, look, white);
    CHECK(sheet.inkedArea() == 0.0);
}
