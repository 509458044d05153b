// Names in any script.
#include "Support/Catch.h"
#include "View/Theme.h"

#include <set>

using namespace swarmline;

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

TEST_CASE("A paragraph with no spaces is wrapped too")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    const auto word = juce::String::repeatedString("0", 10);
    const int width = theme::widthOf(word) + 1;
    CHECK(theme::heightOf(word + word + word, width) == theme::heightOf(word + "\n" + word + "\n" + word, width));
}
