#include "Editor/Settings/LinePanel.h"

namespace swarmline
{
LinePanel::LinePanel(EditorModel& model)
{
    about.wrap();
    addAll(*this, {&card, &about});
    card.add(model.bind(ParameterId::gain));
    card.add(model.bind(ParameterId::offset));
    card.add(model.bind(ParameterId::autoLevel), 3);
    card.add(model.bind(ParameterId::abs), 3);
}

void LinePanel::resized()
{
    card.setBounds(getLocalBounds());
    about.setBounds(getLocalBounds().reduced(theme::padding).removeFromBottom(52));
}
} // namespace swarmline
