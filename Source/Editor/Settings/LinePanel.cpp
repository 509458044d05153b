#include "Editor/Settings/LinePanel.h"

#include "Editor/Widgets/Layout.h"

namespace swarmline
{
LinePanel::LinePanel(EditorModel& model)
    : knobs(model,
            [ids = ParameterIds{ParameterId::gain, ParameterId::offset, ParameterId::linesPerSecond}] { return ids; }),
      abs(model.bind(ParameterId::abs)), classic(model.bind(ParameterId::classicPasses))
{
    addAll(*this, {&abs, &classic, &knobs});
    abs.setTint(theme::line);
    classic.setTint(theme::line);
    classic.setCaption("Classic");
}

void LinePanel::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds());
    theme::drawText(g, "THE LINE", {theme::padding, 6, 76, 18}, theme::Type::heading, theme::faintText);
}

void LinePanel::resized()
{
    auto area = getLocalBounds().reduced(theme::gap, 6);
    auto switches = area.removeFromLeft(82).withTrimmedTop(26);
    abs.setBounds(takeRow(switches, theme::controlHeight, 0));
    classic.setBounds(takeRow(switches));
    knobs.setBounds(area);
}
} // namespace swarmline
