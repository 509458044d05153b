#include "Editor/Settings/LinePanel.h"

#include "Editor/Widgets/Layout.h"

namespace swarmline
{
LinePanel::LinePanel(EditorModel& model)
    : knobs(model,
            [ids = ParameterIds{ParameterId::gain, ParameterId::offset, ParameterId::linesPerSecond}] { return ids; }),
      autoLevel(model.bind(ParameterId::autoLevel)), abs(model.bind(ParameterId::abs)),
      classic(model.bind(ParameterId::classicPasses))
{
    about.wrap();
    addAll(*this, {&about, &knobs, &autoLevel, &abs, &classic});
    for (auto* toggle : {&autoLevel, &abs, &classic})
        toggle->setTint(theme::line);

    classic.setCaption("Classic");
}

void LinePanel::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds());
    theme::drawText(g, "THE LINE", {theme::padding, 6, 76, 18}, theme::Type::heading, theme::faintText);
}

void LinePanel::resized()
{
    auto area = getLocalBounds().reduced(theme::padding, 6).withTrimmedTop(22);
    about.setBounds(takeRow(area, 48, 4));
    shareRow(takeBottomRow(area), {&autoLevel, &abs, &classic});
    knobs.setBounds(area);
}
} // namespace swarmline
