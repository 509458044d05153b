#include "Editor/Settings/ClockPage.h"

#include "Editor/Loop/IdleReasons.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{
ClockPage::ClockPage(EditorModel& editorModel)
    : model(editorModel), mode(model.bind(ParameterId::clock)), syncAll(model.bind(ParameterId::sync)),
      syncSpeed(model.bind(ParameterId::syncSpeed)), syncPoint(model.bind(ParameterId::syncPoint)),
      syncLines(model.bind(ParameterId::syncLines)),
      grid(model, [ids = ParameterIds{ParameterId::speed, ParameterId::pointDuration, ParameterId::linesPerSecond,
                                      ParameterId::loopBars, ParameterId::mutate, ParameterId::jumpGlide,
                                      ParameterId::tempo}] { return ids; }),
      trigger(model.bind(ParameterId::noteTrigger))
{
    addAll(*this, {&mode, &syncSpeed, &syncPoint, &syncLines, &syncAll, &grid, &seedName, &seed, &trigger, &release});
    syncSpeed.setCaption("Speed");
    syncPoint.setCaption("Point");
    syncLines.setCaption("Lines");
    trigger.setCaption("Trigger");
    seedName.setAccessible(false);

    seed.onCommit = [this](const juce::String&) { takeSeed(); };

    release.onClick = [this]
    { model.edit("Release Loop", [](Preset& preset) { preset.patch.structure.keptLoop.reset(); }); };
}

ClockPage::~ClockPage()
{
    // The window is closing, so there is nowhere left to explain a bad seed.
    if (parseSeed(seed.getText().toStdString()))
        seed.commit();
}

void ClockPage::takeSeed()
{
    const auto typed = parseSeed(seed.getText().toStdString());
    if (typed && *typed != model.preset().patch.structure.seed)
        model.edit("Seed", [&](Preset& preset) { preset.patch.structure.seed = *typed; });
    else if (auto* dialogs = Dialogs::of(*this); dialogs != nullptr && !typed)
        dialogs->notify(Severity::error,
                        "A seed is three hexadecimal words from 0 to ffff, such as \"1a2b 0 ffff\", not " +
                            seed.getText().quoted() + ".");
}

void ClockPage::poll()
{
    const auto& clock = model.settings().clock;
    const auto& structure = model.preset().patch.structure;
    for (auto* single : {&syncSpeed, &syncPoint, &syncLines})
        single->setEnabled(!clock.syncAll);

    const bool isNoteClock = clock.mode == ClockMode::note;
    trigger.setVisible(isNoteClock);

    release.setVisible(!isNoteClock);
    release.setEnabled(structure.keptLoop != nullptr);
    seed.show(toString(structure.seed));
    seedDimmer.show(seed, whySeedIsIdle(model.loopCover()));
}

void ClockPage::resized()
{
    auto area = getLocalBounds();
    mode.setBounds(takeRow(area, theme::controlHeight, 4));
    shareRow(takeRow(area, 24, 2), {&syncSpeed, &syncPoint, &syncLines, &syncAll}, 0);

    auto bottom = area.removeFromBottom(theme::controlHeight);
    seedName.setBounds(takeLeft(bottom, seedName.idealWidth()));
    seed.setBounds(takeLeft(bottom, 136));
    trigger.setBounds(bottom);
    release.setBounds(bottom);
    grid.setBounds(area.withTrimmedBottom(4));
}
} // namespace swarmline
