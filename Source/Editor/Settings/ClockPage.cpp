#include "Editor/Settings/ClockPage.h"

#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Shell.h"

namespace swarmline
{
ClockPage::ClockPage(EditorModel& editorModel)
    : model(editorModel), mode(model.bind("clock")), syncAll(model.bind("sync")), syncSpeed(model.bind("syncSpeed")),
      syncPoint(model.bind("syncPoint")), syncLines(model.bind("syncLines")),
      grid(model, [indices = settingsNamed({"speed", "pointDuration", "linesPerSecond", "loopBars", "mutate", "tempo"})]
           { return indices; }),
      trigger(model.bind("noteTrigger"))
{
    addAll(*this,
           {&mode, &syncAll, &syncSpeed, &syncPoint, &syncLines, &grid, &seedName, &seed, &trigger, &keep, &release});
    syncSpeed.setCaption("Speed");
    syncPoint.setCaption("Point");
    syncLines.setCaption("Lines");
    trigger.setCaption("Trigger");
    seedName.setAccessible(false);

    seed.onCommit = [this](const juce::String&) { takeSeed(); };
    keep.onClick = [this] { model.session.keep(); };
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
    else if (auto* shell = Shell::of(*this); shell != nullptr && !typed)
        shell->notify(Severity::error,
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
    keep.setVisible(!isNoteClock);
    release.setVisible(!isNoteClock);
    release.setEnabled(structure.keptLoop != nullptr);
    seed.show(toString(structure.seed));
}

void ClockPage::resized()
{
    auto area = getLocalBounds();
    mode.setBounds(takeRow(area, theme::controlHeight, 4));
    shareRow(takeRow(area, 24, 2), {&syncAll, &syncSpeed, &syncPoint, &syncLines}, 0);

    auto bottom = area.removeFromBottom(theme::controlHeight);
    seedName.setBounds(takeLeft(bottom, seedName.idealWidth()));
    seed.setBounds(takeLeft(bottom, 136));
    trigger.setBounds(bottom);
    shareRow(bottom, {&keep, &release});
    grid.setBounds(area.withTrimmedBottom(4));
}
} // namespace swarmline
