#include "View/Theme.h"

#include "Io/JuceVersion.h"
#include "Resources.h"
#include "View/Type/Typefaces.h"

#include <array>
#include <cmath>

namespace swarmline::theme
{
namespace
{
constexpr auto ringsFocus = "ringsFocus";

/** Lives until JUCE shuts down, which in a plugin is before static objects are destroyed. */
struct Fonts final : juce::DeletedAtShutdown
{
    ~Fonts() override { instance = nullptr; }

    static inline Fonts* instance = nullptr;

    juce::Typeface::Ptr medium = loadTypeface(resources::InterMedium_ttf, resources::InterMedium_ttfSize);
    juce::Typeface::Ptr semiBold = loadTypeface(resources::InterSemiBold_ttf, resources::InterSemiBold_ttfSize);

    std::array<juce::Font, 5> byType{makeFont(medium, 13.5F), makeFont(medium, 15.0F), makeFont(semiBold, 15.0F),
                                     makeFont(semiBold, 12.5F).withExtraKerningFactor(0.07F),
                                     makeFont(semiBold, 20.0F)};
};

/** JUCE leaves a long word whole, such as a path, and JUCE 7 a Chinese sentence too. */
juce::String breakLongWords(const juce::String& paragraph, int width, Type type)
{
    juce::String broken;
    juce::String word;
    for (const auto character : paragraph)
    {
        const auto longer = word + juce::String::charToString(character);
        if (juce::CharacterFunctions::isWhitespace(character))
        {
            broken += longer;
            word.clear();
        }
        else if (word.isNotEmpty() && widthOf(longer, type) > width)
            broken += std::exchange(word, juce::String::charToString(character)) + "\n";
        else
            word = longer;
    }
    return broken + word;
}

juce::TextLayout layOut(const juce::String& paragraph, int width, Type type, juce::Colour colour)
{
    const bool hasLongWord = std::ranges::any_of(juce::StringArray::fromTokens(paragraph, false),
                                                 [&](const juce::String& word) { return widthOf(word, type) > width; });
    juce::AttributedString words;
    words.append(hasLongWord ? breakLongWords(paragraph, width, type) : paragraph, font(type), colour);
    words.setLineSpacing(3.0F);
    juce::TextLayout layout;
    layout.createLayout(words, static_cast<float>(width));
    return layout;
}

} // namespace

juce::Font font(Type type)
{
    if (Fonts::instance == nullptr)
        Fonts::instance = new Fonts;
    return Fonts::instance->byType[static_cast<std::size_t>(type)];
}

juce::Colour laneColour(std::uint32_t rgb)
{
    // A preset may name any colour, and one that is too dark would vanish.
    const juce::Colour colour{0xFF000000U | rgb};
    return colour.getBrightness() < 0.45F ? colour.withBrightness(0.45F) : colour;
}

void fillPanel(juce::Graphics& g, juce::Rectangle<int> area, juce::Colour colour)
{
    g.setColour(colour);
    g.fillRoundedRectangle(area.toFloat(), panelCorner);
}

void noteFocus(juce::Component& component, juce::Component::FocusChangeType cause)
{
    component.getProperties().set(ringsFocus, cause == juce::Component::focusChangedByTabKey);
    component.repaint();
}

void drawFocus(juce::Graphics& g, const juce::Component& component, float corner)
{
    if (!component.hasKeyboardFocus(false) || !component.getProperties().getWithDefault(ringsFocus, true))
        return;
    g.setColour(focus);
    g.drawRoundedRectangle(component.getLocalBounds().toFloat().reduced(0.75F), corner, 1.5F);
}

void drawText(juce::Graphics& g, const juce::String& words, juce::Rectangle<int> area, Type type, juce::Colour colour,
              juce::Justification justification)
{
    if (onTextCut && words.isNotEmpty() &&
        (widthOf(words, type) > area.getWidth() || font(type).getHeight() > static_cast<float>(area.getHeight())))
        onTextCut(words);
    g.setFont(font(type));
    g.setColour(colour);
    g.drawText(words, area, justification, true);
}

void drawParagraph(juce::Graphics& g, const juce::String& words, juce::Rectangle<int> area, Type type,
                   juce::Colour colour)
{
    const auto layout = layOut(words, area.getWidth(), type, colour);
    if (onTextCut && layout.getHeight() > static_cast<float>(area.getHeight()))
        onTextCut(words);
    layout.draw(g, area.toFloat());
}

int widthOf(const juce::String& words, Type type)
{
    return static_cast<int>(std::ceil(textWidth(font(type), words)));
}

int heightOf(const juce::String& paragraph, int width, Type type)
{
    return static_cast<int>(std::ceil(layOut(paragraph, width, type, text).getHeight()));
}
} // namespace swarmline::theme
