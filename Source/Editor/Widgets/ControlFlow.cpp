#include "Editor/Widgets/ControlFlow.h"

#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"

namespace swarmline
{
namespace
{
constexpr int rowGap = 6;

} // namespace

std::unique_ptr<Control> makeControl(Binding binding)
{
    const auto& row = binding.parameter;
    if (row.range.kind == ParameterKind::toggle)
        return std::make_unique<Switch>(std::move(binding));

    // A long list of choices, such as the note values, is a scale to turn through.
    constexpr std::size_t longestMenu = 8;
    const auto choices = std::max(row.range.choices.size(), row.control.labels.size());
    if (row.control.sixths == 0 && (choices == 0 || choices > longestMenu))
        return std::make_unique<Knob>(std::move(binding));

    if (choices > 0)
        return std::make_unique<Dropdown>(std::move(binding));

    return std::make_unique<NumberField>(std::move(binding));
}

Control& ControlFlow::add(std::unique_ptr<Control> control)
{
    auto& added = *controls.emplace_back(std::move(control));
    addAndMakeVisible(added);

    const int sixths = added.parameter().control.sixths;
    if (sixths > sixthsLeft)
    {
        rows.emplace_back();
        sixthsLeft = 6;
    }

    sixthsLeft -= sixths;
    (sixths == 0 ? knobs : rows.back()).push_back(&added);
    return added;
}

void ControlFlow::setTint(juce::Colour tint)
{
    for (const auto& control : controls)
        control->setTint(tint);
}

std::optional<int> ControlFlow::idealHeight() const
{
    return knobs.empty() ? std::optional(static_cast<int>(rows.size()) * (theme::controlHeight + rowGap) - rowGap)
                         : std::nullopt;
}

void ControlFlow::resized()
{
    auto area = getLocalBounds();
    if (!knobs.empty())
    {
        const int height = getHeight() - static_cast<int>(rows.size()) * (theme::controlHeight + rowGap);
        shareRow(takeRow(area, height, rowGap).withSizeKeepingCentre(getWidth(), std::min(height, Knob::usualHeight)),
                 knobs, 0);
    }

    const auto edgeAt = [this](int sixths) { return (getWidth() + theme::gap) * sixths / 6; };
    for (const auto& row : rows)
    {
        const auto strip = takeRow(area, theme::controlHeight, rowGap);
        for (int sixths = 0; auto* control : row)
        {
            const int left = edgeAt(std::exchange(sixths, sixths + control->parameter().control.sixths));
            control->setBounds(strip.withLeft(left).withRight(edgeAt(sixths) - theme::gap));
        }
    }
}
} // namespace swarmline
