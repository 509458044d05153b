#include "Editor/Pages/FlyPage.h"

#include "Editor/Hosted/SearchList.h"

namespace swarmline
{

/** One captured sound, beside a bar that shows how much of it is heard. */
class FlyPage::Row final : public juce::Component, public Polled
{
public:
    Row(EditorModel& editorModel, const CaptureEditing& editing, std::size_t place) : model(editorModel), index(place)
    {
        for (auto* part : Components{&name, &recall, &store, &remove})
        {
            part->setTitle(part->getTitle() + " sound " + juce::String(index + 1));
            addAndMakeVisible(part);
        }
        name.setInputRestrictions(32);
        name.onCommit = [this, editing](const juce::String& typed)
        { editing.rename(index, typed.trim().toStdString()); };
        recall.onClick = [this, editing] { editing.recall(index); };
        store.onClick = [this, editing] { editing.store(index); };
        remove.onClick = [this, editing] { editing.remove(index); };
    }

    ~Row() override { name.commit(); }

    void show(const Capture& sound, bool applies, bool isFlown)
    {
        name.show(fromUtf8(sound.name));
        recall.setEnabled(applies);
        store.setEnabled(applies && !isFlown); // in flight, what is heard is not where the knobs stand
    }

    void poll() override
    {
        const auto& mix = model.status().lanes.captures;
        if (update(heardWidth, juce::roundToInt(mix.presence * mix.lagged[1][index] * meterWidth)))
            repaint(meter());
    }

    void paint(juce::Graphics& g) override
    {
        theme::fillPanel(g, meter(), theme::well);
        theme::fillPanel(g, meter().withWidth(heardWidth), theme::line);
    }

    void resized() override
    {
        auto row = getLocalBounds().withTrimmedLeft(meterWidth + theme::gap);
        packRight(row, 4, remove, store, recall);
        name.setBounds(row);
    }

private:
    static constexpr int meterWidth = 56;

    juce::Rectangle<int> meter() const
    {
        return getLocalBounds().withWidth(meterWidth).withSizeKeepingCentre(meterWidth, 8);
    }

    EditorModel& model;
    const std::size_t index;
    int heardWidth = 0;
    TextField name{"Name of", "What this sound is called, here and in the view."};
    Button recall{"Recall", "Puts the knobs at this sound and stops the flight, so that you can edit it."};
    Button store{"Store", "Replaces this sound with the knobs as they now stand, and flies again."};
    Button remove{"Remove", "Takes this sound out of the flight.", Icon::close, Button::Look::icon};
};

FlyPage::FlyPage(EditorModel& editorModel, Dialogs& window)
    : model(editorModel), dialogs(window), editing(model.session)
{
    for (const auto id : {ParameterId::wander, ParameterId::knobLag, ParameterId::overshoot})
        flight.add(model.bind(id));
    flight.add(model.bind(ParameterId::fly), 6, "Fly between the sounds");

    capture.onClick = [this] { editing.capture(); };
    keep.onClick = [this] { editing.keep(model.status().lanes.captures); };
    vary.onClick = [this] { editing.vary(freshSeed()); };
    knobs.onClick = [this] { chooseKnobs(); };
    addAll(*this, {&capture, &keep, &vary, &knobs, &hint});
    for (std::size_t index = 0; index < maxCaptures; ++index)
        addChildComponent(*rows.emplace_back(std::make_unique<Row>(model, editing, index)));
    addAndMakeVisible(flight);
}

FlyPage::~FlyPage() = default;

std::size_t FlyPage::count() const
{
    const auto& captures = model.preset().patch.structure.captures;
    return captures ? captures->sounds.size() : 0;
}

juce::String FlyPage::advice(std::size_t flownCount) const
{
    const auto owner = editing.owner();
    if (!editing.capturesApply())
        return "These sounds wait for " + fromUtf8(model.preset().mappedPlugin.name) + ". Load it from the top bar.";
    if (!owner && !model.project().sound)
        return "Switch Sound on to hear the built-in sound, or load a plugin from the top bar.";
    if (count() == 0)
        return "Make a sound with " + (owner ? fromUtf8(owner->name) : "the Sound page") + ", and press Capture.";
    if (count() == 1)
        return "Make another and capture it, or press Vary. Saved like this, the preset recalls this one.";
    if (!model.settings().captures.flies)
        return "The knobs are yours. Edit them, and press Store or Capture to fly again.";
    if (flownCount == 0)
        return "No knob differs among these sounds. Recall one, change it and press Store.";
    return juce::String(flownCount) + (flownCount > 1 ? " knobs are" : " knob is") +
           " flying. To edit a sound, or start a new one from it, press Recall.";
}

void FlyPage::refresh()
{
    const auto& captures = model.preset().patch.structure.captures;
    const bool applies = editing.capturesApply();
    for (std::size_t index = 0; index < rows.size(); ++index)
    {
        rows[index]->setVisible(index < count());
        if (index < count())
            rows[index]->show(captures->sounds[index], applies, count() > 1 && model.settings().captures.flies);
    }

    const bool hasRoom = count() < maxCaptures || !applies;
    const bool hasSeveral = applies && count() > 1;
    capture.setEnabled(hasRoom);
    vary.setEnabled(hasRoom);
    keep.setEnabled(hasRoom && hasSeveral && model.settings().captures.flies);
    knobs.setEnabled(hasSeveral);
    hint.setText(advice(hasSeveral ? flownKnobs(*captures, editing.knobs()).size() : 0));
    repaint(listArea);
}

void FlyPage::poll()
{
    if (update(shown, {{model.revision(), model.session.pluginSlot->status(), model.settings().captures.flies}}))
        refresh();
}

void FlyPage::chooseKnobs()
{
    const auto captures = model.preset().patch.structure.captures;
    if (!captures)
        return;
    const auto all = editing.knobs();
    std::vector<KnobInfo> differing;
    for (const auto& knob : differingKnobs(*captures, all))
        differing.push_back(all[knob.index]);

    auto list =
        std::make_unique<SearchList>("Search knobs", "Click a knob to leave it out of the flight, or to put it back.");
    const auto fill = [&session = model.session, differing, &shownList = *list]
    {
        const auto latest = session.document.preset().patch.structure.captures;
        std::vector<SearchList::Item> items;
        items.reserve(differing.size());
        for (const auto& knob : differing)
            items.push_back({knob.name, latest && latest->leavesOut(knob) ? "left out" : "flies"});
        shownList.setItems(std::move(items), "No knob differs among the sounds.");
    };
    list->setTitle("Click a knob to leave it out");
    list->setSize(420, 460);
    list->onChoose = [edits = editing, differing, fill](std::size_t index)
    {
        edits.toggleLeftOut(differing[index]);
        fill();
    };
    fill();
    dialogs.showSheet(std::move(list));
}

void FlyPage::paint(juce::Graphics& g)
{
    theme::fillPanel(g, listArea);
    if (count() == 0)
        theme::drawText(g, "Capture two to eight sounds, and the swarm flies the knobs from one to the next.", listArea,
                        theme::Type::body, theme::faintText, juce::Justification::centred);
}

void FlyPage::resized()
{
    auto area = getLocalBounds();
    auto bar = takeRow(area, 28, 6);
    packLeft(bar, 4, capture, keep, vary, knobs);
    hint.setBounds(bar.withTrimmedLeft(theme::gap));

    flight.setBounds(takeRight(area, 386));
    listArea = area;
    area.reduce(theme::padding, theme::padding);
    const int height = area.getHeight() / (maxCaptures / 2);
    for (std::size_t first = 0; first < rows.size(); first += 2)
        shareRow(area.removeFromTop(height).withSizeKeepingCentre(area.getWidth(), theme::controlHeight),
                 {rows[first].get(), rows[first + 1].get()}, 3 * theme::gap);
}

} // namespace swarmline
