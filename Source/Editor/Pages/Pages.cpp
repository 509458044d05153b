#include "Editor/Pages/Pages.h"

namespace swarmline
{

namespace
{

constexpr int lanesTab = 0;
constexpr int soundTab = 3;

} // namespace

Pages::Split::Split(juce::Component& mainPart, juce::Component& sidePart, int widthOfSide)
    : main(mainPart), side(sidePart), sideWidth(widthOfSide)
{
    addAll(*this, {&main, &side});
}

void Pages::Split::resized()
{
    auto area = getLocalBounds();
    side.setBounds(takeRight(area, sideWidth));
    main.setBounds(area);
}

Pages::Pages(EditorModel& editorModel, Dialogs& dialogs)
    : model(editorModel), lanes(model, dialogs), inspector(model, dialogs), stream(model.session, &model.forecaster()),
      line(model), notes(model, dialogs), loop(model), playBar(model)
{
    tabs.add("Lanes", "What the swarm moves: knobs, MIDI controllers and CV.", lanesPage);
    tabs.add("Line", "The swarm's average in every dimension, and how it is scaled.", linePage);
    tabs.add("Notes", "Lets the gnats play notes.", notes);
    if (model.session.pluginSlot != nullptr)
    {
        tabs.add("Sound", "The built-in voice and effects.", sound.emplace(model));
        tabs.add("Fly", "Captures your own sounds, and flies between them.", fly.emplace(model, dialogs));
    }
    tabs.add("Loop", "Shows the kept loop, and lets you draw over it.", loop); // last, as projects save a tab's number
    tabs.shareRowWith(playBar, 34, 68);
    tabs.choose(model.window().page);
    tabs.onChoose = [this](int page) { show(page); };
    addAndMakeVisible(tabs);

    playBar.onMapBuiltIn = [this] { show(soundTab); };
    stream.onRowClicked = [this](int dimension)
    {
        lanes.actions().add(dimension);
        show(lanesTab);
    };
}

void Pages::show(int page)
{
    tabs.choose(page);
    model.editWindow([page](WindowState& state) { state.page = page; });
}

int Pages::pointedLane() const
{
    return isPointedAt(inspector) ? model.selectedLane() : lanes.pointedLane();
}

} // namespace swarmline
