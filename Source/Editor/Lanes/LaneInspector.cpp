#include "Editor/Lanes/LaneInspector.h"

#include "Editor/Hosted/LaneTargets.h"
#include "Editor/Lanes/LanePages.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Tabs.h"
#include "Editor/Widgets/Text.h"
#include "Patch/LaneEditing.h"

namespace swarmline
{
/** Made afresh for each lane, so that every control is bound to one slot for life. */
class LaneInspector::Details final : public juce::Component, public Polled
{
public:
    Details(EditorModel& editorModel, const LaneActions& actions, int laneSlot) : model(editorModel), slot(laneSlot)
    {
        addPage("Shape", "How far and how smoothly the lane moves.", makeLanePage(model, slot, Group::laneShape));
        addPage("Source", "What the lane reads from the swarm.", makeLanePage(model, slot, Group::laneSource));
        addPage("Rhythm", "Steps on the beat, and the shape of pulses.", makeLanePage(model, slot, Group::laneRhythm));
        addPage("MIDI", "The MIDI message that the lane sends.", makeLanePage(model, slot, Group::laneMidi));
        addPage("Outputs", "The lane as a host parameter, or as CV.", makeLanePage(model, slot, Group::laneOutputs));
        if (model.session.pluginSlot != nullptr)
            addPage("Knobs", "The knobs that the lane moves, in the built-in sound or the plugin inside.",
                    std::make_unique<LaneTargets>(model, slot));
        tabs.choose(model.window().laneTab);
        tabs.onChoose = [this](int tab) { model.editWindow([tab](WindowState& state) { state.laneTab = tab; }); };

        addAll(*this, {&colour, &name, &more, &tabs});
        colour.setButtonText(juce::String(slot + 1));
        colour.onClick = [this, actions] { showMenu(actions.colourMenu(slot), colour); };
        more.onClick = [this, actions] { showMenu(actions.menu(slot), more); };
        name.setInputRestrictions(64);
        name.onCommit = [this](const juce::String& typed) { rename(typed.trim().toStdString()); };
    }

    /** A name that is being typed is not lost when another lane is chosen, or the window closes. */
    ~Details() override { name.commit(); }

    void poll() override
    {
        const auto& lane = model.preset().lanes[toSize(slot)];
        name.show(fromUtf8(lane.name));
        for (auto* button : tinted)
            button->setTint(theme::laneColour(lane.colour));
    }

    void resized() override
    {
        auto area = getLocalBounds();
        auto top = takeRow(area, theme::controlHeight, 2);
        colour.setBounds(takeLeft(top, 30, 6));
        packRight(top, 4, more);
        name.setBounds(top);
        tabs.setBounds(area);
    }

private:
    void addPage(const juce::String& title, const juce::String& help, std::unique_ptr<juce::Component> page)
    {
        tinted.push_back(&tabs.add(title, help, *pages.emplace_back(std::move(page))));
    }

    void rename(const std::string& typed)
    {
        if (model.lane(slot).used)
            model.edit("Rename Lane", [&](Preset& preset)
                       { preset.lanes[toSize(slot)].name = typed.empty() ? defaultLaneName(slot) : typed; });
    }

    EditorModel& model;
    int slot;
    Button colour{"Lane colour", "Chooses the lane's colour.", Icon::none, Button::Look::primary};
    TextField name{"Lane name", "What the lane is called, here and in rendered files."};
    Button more{"Lane actions", "Duplicate, move or remove this lane.", Icon::more, Button::Look::icon};
    std::vector<std::unique_ptr<juce::Component>> pages;
    Tabs tabs;
    std::vector<Button*> tinted{&colour};
};

LaneInspector::LaneInspector(EditorModel& editorModel, Dialogs& dialogs) : model(editorModel), actions(model, dialogs)
{
}

LaneInspector::~LaneInspector() = default;

void LaneInspector::poll()
{
    if (!update(shownSlot, model.selectedLane()))
        return;
    details = shownSlot < 0 ? nullptr : std::make_unique<Details>(model, actions, shownSlot);
    addAndMakeVisible(details.get());
    resized();
    repaint();
}

void LaneInspector::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds());
    if (details == nullptr)
        theme::drawText(g, "A lane's settings appear here.", getLocalBounds(), theme::Type::body, theme::faintText,
                        juce::Justification::centred);
}

void LaneInspector::resized()
{
    if (details != nullptr)
        details->setBounds(getLocalBounds().reduced(theme::padding, 9));
}
} // namespace swarmline
