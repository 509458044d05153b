#include "Editor/Pages/PlayBar.h"

#include "Editor/Widgets/Layout.h"
#include "Hosting/PluginSlot.h"

namespace swarmline
{

namespace
{

/** It is lit only while it plays, and switches Sound on with it. */
Binding bindAutoPlay(EditorModel& model)
{
    auto binding = model.bindProject(fields::autoPlay);
    binding.get = [&model] { return model.project().sound && model.project().autoPlay ? 1.0 : 0.0; };
    binding.set = [&model](double value)
    {
        if (value != 0.0)
            model.session.keyboard.holds = false; // it waits for every key to be up
        model.editProject(
            [on = value != 0.0](ProjectSettings& project)
            {
                project.autoPlay = on;
                project.sound = project.sound || on;
            });
    };
    return binding;
}

Binding bindHold(Keyboard& keyboard)
{
    return {{{},
             "Hold keys",
             {},
             ranges::toggle,
             0,
             "Keeps the keys that you play down, until you play others or switch this off."},
            [&keyboard] { return keyboard.holds ? 1.0 : 0.0; },
            [&keyboard](double value) { keyboard.holds = value != 0.0; }};
}

} // namespace

PlayBar::PlayBar(EditorModel& editorModel)
    : model(editorModel), autoPlay(bindAutoPlay(model), Switch::Look::button),
      hold(bindHold(model.session.keyboard), Switch::Look::button), keys(model), pickedLane(bindPickedLane()),
      map(bindMap(), Switch::Look::button, Icon::target)
{
    addAll(*this, {&autoPlay, &hold, &lower, &keys, &higher, &pickedLane, &map});
    autoPlay.setVisible(model.session.variant == Variant::instrument);
    map.setVisible(model.session.pluginSlot != nullptr);
    pickedLane.setVisible(false);

    hold.setCaption("Hold");
    map.setTint(theme::good);
    pickedLane.setCaption("To");
    pickedLane.makeMenu = [this] { return laneMenu(); };
    lower.onClick = [this] { keys.shiftOctave(-1); };
    higher.onClick = [this] { keys.shiftOctave(1); };
}

Binding PlayBar::bindMap()
{
    auto* slot = model.session.pluginSlot;
    const auto set = [this, slot](double value)
    {
        slot->setMapMode(value != 0.0 ? std::optional(MapMode{}) : std::nullopt);
        if (value != 0.0 && slot->holdsPlugin())
            slot->openWindow(this);
        else if (value != 0.0 && onMapBuiltIn)
            onMapBuiltIn();
    };
    return {{{},
             "Map",
             {},
             ranges::toggle,
             0,
             "While it is on, each knob that you touch, in the plugin or on the Sound page, gets a lane."},
            [slot] { return slot != nullptr && slot->mapMode() ? 1.0 : 0.0; },
            set};
}

/** Its value is a lane's number, or 0 for new lanes. */
Binding PlayBar::bindPickedLane()
{
    auto* slot = model.session.pluginSlot;
    Binding binding{
        {{},
         "Map to",
         {},
         ranges::whole(0, maxLanes),
         0,
         "Whether each knob gets a new lane, or joins one that is there."},
        [this, slot]
        {
            const int lane = slot != nullptr ? slot->mapMode().value_or(MapMode{}).pickedLane.value_or(-1) : -1;
            return lane >= 0 && model.lane(lane).used ? lane + 1.0 : 0.0;
        },
        [slot](double number) { slot->setMapMode(number > 0.0 ? MapMode{static_cast<int>(number) - 1} : MapMode{}); }};
    binding.describe = [](double number)
    { return number > 0.0 ? "Lane " + juce::String(static_cast<int>(number)) : "New lanes"; };
    return binding;
}

juce::PopupMenu PlayBar::laneMenu()
{
    juce::PopupMenu menu;
    const auto offer = [&](const juce::String& words, int number)
    { menu.addItem(words, true, pickedLane.value() == number, [this, number] { pickedLane.change(number); }); };
    offer("A new lane for each knob", 0);
    for (const int slot : model.preset().laneOrder)
        offer(juce::String(slot + 1) + "  " + fromUtf8(model.preset().lanes[toSize(slot)].name), slot + 1);
    return menu;
}

void PlayBar::poll()
{
    if (const bool isMapping = map.value() != 0.0; isMapping != pickedLane.isVisible())
    {
        pickedLane.setVisible(isMapping);
        resized();
    }
}

void PlayBar::resized()
{
    auto row = getLocalBounds().withSizeKeepingCentre(getWidth(), 28);
    if (map.isVisible())
        packRight(row, 4, map);
    if (pickedLane.isVisible())
        pickedLane.setBounds(takeRight(row, 124, 4));
    if (autoPlay.isVisible())
        packLeft(row, 4, autoPlay);
    packLeft(row, 2, hold, lower);
    packRight(row, 2, higher);
    keys.setBounds(row.withY(0).withHeight(getHeight()));
}

} // namespace swarmline
