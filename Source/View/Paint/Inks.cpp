#include "View/Paint/Inks.h"

#include "View/Theme.h"

namespace swarmline::view
{
const SwarmColours& coloursOf(const Frame& frame) noexcept
{
    // In the order of Palette.
    static const auto palettes = std::to_array<SwarmColours>({
        {pixelOf(theme::wasp), pixelOf(theme::gnat), pixelOf(theme::line), pixelOf(theme::enemy), pixelOf(theme::food)},
        {0xFFFF9A3CU, 0xFFE4F860U, 0xFF6CF09AU, 0xFFFF5A6EU, 0xFFFFF4D6U},
        {0xFFFFEC9EU, 0xFFFF9438U, 0xFFFF4668U, 0xFF62C8FFU, 0xFFFFE9A8U},
        {0xFFFFF6E0U, 0xFFA8DCFFU, 0xFF6684FFU, 0xFFFF7A9AU, 0xFFB0FFE4U},
        {0xFF72F5D2U, 0xFFFF80D0U, 0xFF9C78FFU, 0xFFFFB03CU, 0xFFFFF09AU},
    });
    return palettes[static_cast<std::size_t>(frame.notes.stage.value_or(StageLook{}).palette)];
}

Ink inkOf(const Frame& frame, int agent, AgentState state) noexcept
{
    const auto& colours = coloursOf(frame);
    if (agent == 0)
        return colours.wasp;
    switch (state)
    {
        case AgentState::flying: break;
        case AgentState::waiting: return theme::dimText;
        case AgentState::attacking: return colours.oddGnat;
        case AgentState::knockedOut: return {theme::faintText, 0.7F};
        case AgentState::carrying: return mix(colours.gnat, colours.food, 0.55F);
    }
    return mix(colours.gnat, colours.oddGnat, 0.85F * quirkOf(agent) * quirkOf(agent));
}

Ink inkOf(const Frame& frame, Prop::Kind kind) noexcept
{
    switch (kind)
    {
        case Prop::Kind::enemy:
        case Prop::Kind::enemyShot: return coloursOf(frame).enemy;
        case Prop::Kind::waspShot: return coloursOf(frame).wasp;
        case Prop::Kind::food: return coloursOf(frame).food;
        case Prop::Kind::mound: break;
    }
    return theme::mound;
}

Ink inkOf(const Frame& frame, Material material, Ink body) noexcept
{
    return material == Material::load ? Ink{coloursOf(frame).food, body.opacity} : inkOf(material, body);
}

Ink deepened(Ink ink) noexcept
{
    Pixel deep = 0xFF000000U;
    for (const int shift : {0, 8, 16})
    {
        const Pixel channel = ink.colour >> shift & 0xFFU;
        deep |= channel * channel * channel / (255U * 255U) << shift;
    }
    return {deep, ink.opacity};
}
} // namespace swarmline::view
