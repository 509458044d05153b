// The one place for the window's colours, type and measures.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <array>
#include <functional>
#include <string_view>

namespace swarmline
{
inline juce::String fromUtf8(std::string_view text)
{
    return juce::String::fromUTF8(text.data(), static_cast<int>(text.size()));
}
} // namespace swarmline

namespace swarmline::theme
{
// Surfaces, from the deepest up.
inline const juce::Colour well{0xFF090B11}; ///< Behind pictures, scopes and text entry.
inline const juce::Colour window{0xFF0F1219};
inline const juce::Colour panel{0xFF181C26};
inline const juce::Colour raised{0xFF242A38};
inline const juce::Colour outline{0xFF343C4E};

inline const juce::Colour text{0xFFE9ECF3};
inline const juce::Colour dimText{0xFFA0A9BC};
inline const juce::Colour faintText{0xFF7A8499};

inline const juce::Colour accent{0xFFFFBE45};
inline const juce::Colour focus{0xFFCFE3FF};
inline const juce::Colour good{0xFF62DDA0};
inline const juce::Colour warning{0xFFFF9F5A};
inline const juce::Colour danger{0xFFFF6673};

// The swarm. A control takes the colour of what it moves.
inline const juce::Colour wasp = accent;
inline const juce::Colour gnat{0xFF58D5E8};
inline const juce::Colour average{0xFFF4F0FF};
inline const juce::Colour destination{0xFFFF7EB6};
inline const juce::Colour line{0xFFAD98FF};
inline const juce::Colour enemy = danger;
inline const juce::Colour food{0xFFA5E862};
inline const juce::Colour mound{0xFFD09A68};
inline const juce::Colour grid{0xFF222A3B};

struct NamedColour
{
    const char* name;
    std::uint32_t rgb;
};

/** Those that a lane can be given in the window. */
inline constexpr auto laneColours = std::to_array<NamedColour>({{"Coral", 0xFF7A6B},
                                                                {"Orange", 0xFF9A4D},
                                                                {"Lemon", 0xEDE76A},
                                                                {"Lime", 0xA5E862},
                                                                {"Mint", 0x5FE3A1},
                                                                {"Teal", 0x35BFB0},
                                                                {"Sky", 0x6BB2FF},
                                                                {"Indigo", 0x8590FF},
                                                                {"Violet", 0xB78CFF},
                                                                {"Orchid", 0xE584F2},
                                                                {"Rose", 0xFF7EB6},
                                                                {"Silver", 0xC5CCDA}});

inline constexpr float panelCorner = 8.0F;
inline constexpr float controlCorner = 5.0F;
inline constexpr int gap = 8;
inline constexpr int padding = 12;
inline constexpr int controlHeight = 26;
inline constexpr float disabledOpacity = 0.38F;

enum class Type
{
    caption, ///< Names of controls, and notes in pictures.
    body,
    strong,
    heading, ///< Small and spaced, for capitals.
    title
};

/** The bundled face. Message thread only. */
juce::Font font(Type type = Type::body);

/** A lane's 0xRRGGBB. */
juce::Colour laneColour(std::uint32_t rgb);

void fillPanel(juce::Graphics& g, juce::Rectangle<int> area, juce::Colour colour = panel);

/** Rings the component while it has the focus, unless noteFocus() has heard that Tab did not give it. */
void noteFocus(juce::Component& component, juce::Component::FocusChangeType cause);
void drawFocus(juce::Graphics& g, const juce::Component& component, float corner = controlCorner);

/** One line, ending in an ellipsis if it is too long. */
void drawText(juce::Graphics& g, const juce::String& words, juce::Rectangle<int> area, Type type, juce::Colour colour,
              juce::Justification justification = juce::Justification::centredLeft);

/** Wrapped to the area's width, from its top. */
void drawParagraph(juce::Graphics& g, const juce::String& words, juce::Rectangle<int> area, Type type,
                   juce::Colour colour);

int widthOf(const juce::String& words, Type type = Type::body);
int heightOf(const juce::String& paragraph, int width, Type type = Type::body);

/** If set, hears of all text that did not fit where it was drawn, so that a layout can be checked. */
inline std::function<void(const juce::String&)> onTextCut;
} // namespace swarmline::theme
