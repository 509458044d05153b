#include "Editor/Settings/FlightBar.h"

#include "Editor/Loop/IdleReasons.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{

FlightBar::FlightBar(EditorModel& editorModel)
    : model(editorModel), clock(model.bind(ParameterId::clock)),
      freeze(withAction(model.bind(ParameterId::freeze), model, {ActionKind::freeze}), Switch::Look::button)
{
    addAll(*this, {&clock, &keep, &freeze, &restart, &newSeed});
    keep.setTint(theme::gnat);
    freeze.setTint(theme::gnat);
    restart.setComponentID(fromUtf8(parameterOf(ParameterId::restart).key));

    keep.onClick = [this]
    {
        if (!keep.getToggleState())
            return keepLoop();

        // Lit, it looks like a switch, and a click that was meant to release the loop must not record over it.
        juce::PopupMenu menu;
        menu.addItem("Keep again", [this] { keepLoop(); });
        menu.addItem("Release the loop", [this] { model.session.releaseLoop(); });
        showMenu(std::move(menu), keep);
    };
    keep.extendMenu = [this](juce::PopupMenu& menu)
    { menu.addItem("Keep in a free scene", [this] { model.session.keepInFreeScene(); }); };
    restart.onClick = [this] { model.session.live.restart(); };
    newSeed.onClick = [this] { model.session.newSeed(); };
}

void FlightBar::keepLoop()
{
    if (auto* dialogs = Dialogs::of(*this); model.session.keep() && dialogs != nullptr)
        dialogs->notify(Severity::success, "Kept. The Loop page shows it, and lets you draw over it.");
}

void FlightBar::poll()
{
    const bool playsKeptLoop =
        model.preset().patch.structure.keptLoop && model.settings().clock.mode == ClockMode::loop;
    keep.setToggleState(playsKeptLoop, juce::dontSendNotification);
    newSeedDimmer.show(newSeed, whySeedIsIdle(model.loopCover()));
}

void FlightBar::resized()
{
    auto row = getLocalBounds();
    packRight(row, 4, newSeed, restart, freeze, keep);
    clock.setBounds(row);
}

} // namespace swarmline
