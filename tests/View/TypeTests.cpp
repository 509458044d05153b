// The bundled face, and names in any script.
#include "Support/Catch.h"
#include "View/Theme.h"

#include <set>

using namespace swarmline;

namespace
{
/** In square pixels. */
double areaOf(const juce::String& letter, const juce::Font& font)
{
    juce::GlyphArrangement glyphs;
    glyphs.addLineOfText(font, letter, 0.0F, font.getAscent());
    juce::Path outline;
    glyphs.createPath(outline);

    double twice = 0.0;
    for (juce::PathFlatteningIterator edge(outline, {}, 0.01F); edge.next();)
        twice += static_cast<double>(edge.x1 * edge.y2 - edge.x2 * edge.y1);
    return std::abs(twice) / 2.0;
}
} // namespace

TEST_CASE("Text is set in Inter, with its own widths and curves")
{
    const juce::ScopedJuceInitialiser_GUI juce;

    // The widths of m and i and the area of o, as fontTools reads them from Inter's own release.
    constexpr float lineHeight = 3408.0F;
    const auto [type, m, i, o] = GENERATE(table<theme::Type, double, double, double>(
        {{theme::Type::body, 2488, 701, 1'104'375}, {theme::Type::title, 2528, 734, 1'282'455}}));
    const double scale = 100 * theme::font(type).getHeight() / lineHeight;
    CHECK(theme::widthOf(juce::String::repeatedString("m", 100), type) == Approx(m * scale).margin(1.5));
    CHECK(theme::widthOf(juce::String::repeatedString("i", 100), type) == Approx(i * scale).margin(1.5));
    CHECK(areaOf("o", theme::font(type).withHeight(lineHeight)) == Approx(o).epsilon(0.005));
}

// Elsewhere JUCE 7 borrows nothing, and no release is built with it.
#if JUCE_LINUX || JUCE_MAJOR_VERSION >= 8
namespace
{
std::vector<std::uint8_t> inkOf(const juce::String& words, float scale)
{
    const juce::Image image(juce::Image::ARGB, 160, 60, true, juce::SoftwareImageType());
    juce::Graphics g(image);
    g.addTransform(juce::AffineTransform::scale(scale));
    theme::drawText(g, words, {80, 30}, theme::Type::body, juce::Colours::white);

    std::vector<std::uint8_t> ink;
    for (int y = 0; y < image.getHeight(); ++y)
        for (int x = 0; x < image.getWidth(); ++x)
            ink.push_back(image.getPixelAt(x, y).getAlpha());
    return ink;
}
} // namespace

TEST_CASE("Characters that the bundled face lacks are drawn from the system's fonts")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    const float scale = GENERATE(1.0F, 2.0F);

    // DejaVu Sans, which comes with fontconfig, has the first four: two emoji, Armenian and Georgian. No font has the
    // last two, so they look alike.
    std::set<std::vector<std::uint8_t>> pictures{inkOf({}, scale)};
    for (const auto* character : {"\U0001F600", "\U0001F431", "\u0556", "\u10D0"})
        CHECK(pictures.insert(inkOf(fromUtf8(character), scale)).second);
    CHECK(inkOf(fromUtf8("\U000E0FF0"), scale) == inkOf(fromUtf8("\U000E0FF1"), scale));
}

TEST_CASE("A borrowed character takes its own room, and a variation selector none")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    const int face = theme::widthOf(fromUtf8("\U0001F600"));
    CHECK(face >= 11);
    CHECK(theme::widthOf(fromUtf8("\U0001F600 Pad \U0001F600")) ==
          Approx(2 * face + theme::widthOf(" Pad ")).margin(2));
    CHECK(theme::widthOf(fromUtf8("\U0001F600\uFE0F")) == face);
}
#endif

TEST_CASE("A paragraph with no spaces is wrapped too")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    const auto word = juce::String::repeatedString("0", 10);
    const int width = theme::widthOf(word) + 1;
    CHECK(theme::heightOf(word + word + word, width) == theme::heightOf(word + "\n" + word + "\n" + word, width));
}
