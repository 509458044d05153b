#include "Editor/Settings/ClockPage.h"

#include "Editor/Loop/IdleReasons.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{
namespace
{
constexpr int wordBits = 16;
constexpr juce::int64 seedCount = juce::int64{1} << (3 * wordBits);

juce::int64 numberOf(const Seed& seed)
{
    juce::int64 number = 0;
    for (int shift = 0; const juce::int64 word : seed.words)
        number |= word << std::exchange(shift, shift + wordBits);
    return number;
}

/** A whole number, or the three words that a preset holds. */
std::optional<Seed> parseTypedSeed(const juce::String& text)
{
    const auto digits = text.trim();
    if (digits.isEmpty() || !digits.containsOnly("0123456789"))
        return parseSeed(text.toStdString());
    auto number = digits.getLargeIntValue();
    if (digits.length() > juce::String(seedCount).length() || number >= seedCount)
        return std::nullopt;

    Seed seed;
    for (auto& word : seed.words)
        word = static_cast<std::uint16_t>(std::exchange(number, number >> wordBits));
    return seed;
}
} // namespace

ClockPage::ClockPage(EditorModel& editorModel)
    : model(editorModel), syncAll(model.bind(ParameterId::sync), Switch::Look::button),
      syncSpeed(model.bind(ParameterId::syncSpeed), Switch::Look::button),
      syncPoint(model.bind(ParameterId::syncPoint), Switch::Look::button),
      syncLines(model.bind(ParameterId::syncLines), Switch::Look::button),
      grid(model,
           [ids = ParameterIds{ParameterId::speed, ParameterId::linesPerSecond, ParameterId::pointDuration,
                               ParameterId::loopBars, ParameterId::mutate, ParameterId::jumpGlide}] { return ids; }),
      trigger(model.bind(ParameterId::noteTrigger))
{
    addAll(*this, {&grid, &syncSpeed, &syncLines, &syncPoint, &syncAll, &seedName, &seed, &trigger, &release});
    for (auto* sync : {&syncSpeed, &syncLines, &syncPoint, &syncAll})
        sync->setExplicitFocusOrder(1);
    seedName.setAccessible(false);

    seed.onCommit = [this](const juce::String&) { takeSeed(); };

    release.onClick = [this] { model.session.releaseLoop(); };
}

ClockPage::~ClockPage()
{
    // The window is closing, so there is nowhere left to explain a bad seed.
    if (parseTypedSeed(seed.getText()))
        seed.commit();
}

void ClockPage::takeSeed()
{
    const auto typed = parseTypedSeed(seed.getText());
    if (typed && *typed != model.preset().patch.structure.seed)
        model.edit("Seed", [&](Preset& preset) { preset.patch.structure.seed = *typed; });
    else if (auto* dialogs = Dialogs::of(*this); dialogs != nullptr && !typed)
        dialogs->notify(Severity::error, "A seed is a whole number from 0 to " + juce::String(seedCount - 1) +
                                             ", not " + seed.getText().quoted() + ".");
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
    seed.show(juce::String(numberOf(structure.seed)));
    if (update(seedInTooltip, {structure.seed}))
    {
        seedDimmer.show(seed, {});
        seed.setTooltip("The number that decides the flight. The same seed gives the same take.\nIn a preset and on "
                        "the command line: " +
                        toString(structure.seed) + ".");
    }

    seedDimmer.show(seed, whySeedIsIdle(model.loopCover()));
}

void ClockPage::resized()
{
    grid.setBounds(getLocalBounds());
    shareRow(SettingsGrid::upperRow(getLocalBounds()), {&syncSpeed, &syncLines, &syncPoint, &syncAll}, 4);

    auto bottom = SettingsGrid::lowerRow(getLocalBounds());
    seedName.setBounds(takeLeft(bottom, seedName.idealWidth()));
    seed.setBounds(takeLeft(bottom, 146));
    trigger.setBounds(bottom);
    release.setBounds(bottom);
}
} // namespace swarmline
