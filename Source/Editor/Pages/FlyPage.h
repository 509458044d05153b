// Captures sounds, and flies between them.
#pragma once

#include "Editor/EditorModel.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Card.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Text.h"
#include "Hosting/PluginSlot.h"
#include "Session/CaptureEditing.h"

namespace swarmline
{

class FlyPage final : public juce::Component, public Polled
{
public:
    FlyPage(EditorModel& model, Dialogs& dialogs);
    ~FlyPage() override;

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    class Row;

    std::size_t count() const;
    void refresh();
    juce::String advice(std::size_t flownCount) const;
    void chooseKnobs();

    EditorModel& model;
    Dialogs& dialogs;
    CaptureEditing editing;
    std::optional<std::tuple<std::uint64_t, SlotStatus, bool>> shown;

    Button capture{"Capture", "Adds the sound, as its knobs now stand, to those that are flown between.", Icon::add,
                   Button::Look::primary};
    Button keep{"Keep this", "Adds the blend that you are hearing as a sound of its own."};
    Button vary{"Vary", "Adds three sounds near the first, to start from.", Icon::sparkle};
    Button knobs{"Knobs", "Lists the knobs that differ among the sounds, any of which can be left out.", Icon::sliders};
    Label hint;
    juce::Rectangle<int> listArea;
    std::vector<std::unique_ptr<Row>> rows;
    Card flight{"Flight", theme::line};
};

} // namespace swarmline
