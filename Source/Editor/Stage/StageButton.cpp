#include "Editor/Stage/StageButton.h"

#include "Editor/Stage/StageWindow.h"
#include "Editor/Widgets/Dialogs.h"

#include <juce_audio_processors/juce_audio_processors.h>

namespace swarmline
{
namespace
{
/** To the editor and whatever holds it, as if no control had the keyboard. */
bool offerToWindowOf(const juce::Component& control, const juce::KeyPress& key)
{
    juce::Component* holder = control.findParentComponentOfClass<juce::AudioProcessorEditor>();
    while (holder != nullptr && !holder->keyPressed(key))
        holder = holder->getParentComponent();
    return holder != nullptr;
}

/** In quotes. A preset may come from a stranger, so a name that any shell might act on gives way to a blank to fill. */
juce::String safeToPaste(const juce::String& name)
{
    bool isPlain = name.isNotEmpty();
    for (const auto letter : name.removeCharacters(" -_"))
        isPlain = isPlain && juce::CharacterFunctions::isLetterOrDigit(letter);
    return (isPlain ? name : "NAME").quoted();
}
} // namespace

StageButton::StageButton(Session& sessionToShow, const view::Picture& leadPicture)
    : Button("Stage", "A second window to show an audience, and the world and colours that it has.", Icon::none,
             Look::quiet),
      session(sessionToShow), lead(leadPicture)
{
    setTint(theme::gnat);
    onClick = [this] { showMenu(menu(), *this); };
}

StageButton::~StageButton() = default;

void StageButton::refresh()
{
    if (stage != nullptr && !stage->isVisible())
        stage.reset();
    setToggleState(stage != nullptr, juce::dontSendNotification);
}

StageWindow& StageButton::opened()
{
    if (stage == nullptr)
    {
        stage = std::make_unique<StageWindow>(session, lead);
        stage->onOtherKey = [this](const juce::KeyPress& key) { return offerToWindowOf(*this, key); };
    }
    return *stage;
}

void StageButton::addPlaces(juce::PopupMenu& items)
{
    const auto& displays = juce::Desktop::getInstance().getDisplays();
    const auto* here = displays.getDisplayForRect(getScreenBounds());
    const auto area = here != nullptr ? here->userArea : getTopLevelComponent()->getScreenBounds();
    items.addItem("Show in a window", true, stage != nullptr && !stage->isFullScreen(),
                  [this, area] { opened().showWithin(area); });

    for (int number = 1; const auto& display : displays.displays)
    {
        const auto name = &display == here ? juce::String("this display") : "display " + juce::String(number);
        items.addItem("Fill " + name, true, stage != nullptr && stage->fills(display),
                      [this, display] { opened().fill(display); });
        ++number;
    }
    items.addItem("Close the stage", stage != nullptr, false, [this] { stage.reset(); });
}

void StageButton::addLook(juce::PopupMenu& items)
{
    const auto chosen = session.document.preset().look;
    const auto choose = [this](const Field<StageLook>& field, double value)
    {
        return [this, &field, value]
        {
            session.document.edit("Set " + std::string(field.rule.name),
                                  [&](Preset& preset) { field.set(preset.look, value); });
        };
    };

    for (const auto* field : {&fields::world, &fields::palette})
    {
        items.addSectionHeader(fromUtf8(field->rule.name));
        for (int choice = 0; const auto name : field->rule.range.choices)
        {
            items.addItem(fromUtf8(name), true, field->get(chosen) == choice, choose(*field, choice));
            ++choice;
        }
    }
    items.addSeparator();
    items.addItem("Let the camera drift", true, chosen.drift, choose(fields::drift, chosen.drift ? 0.0 : 1.0));
}

void StageButton::explainVideo()
{
    const auto [preset, settings] = session.document.project();
    const auto name = safeToPaste(settings.presetEdited ? juce::String() : fromUtf8(preset.name));
    const auto command = "swarmline render --preset " + name + " --sound --seconds 30 -o swarm.mp4";
    const juce::String first =
        settings.presetEdited ? "Save the preset, and run this in a terminal with its name" : "Run this in a terminal";
    if (auto* dialogs = Dialogs::of(*this))
        dialogs->confirm("Make a video",
                         "The swarmline command makes one, with ffmpeg. " + first + ":\n\n" + command +
                             "\n\nThat has the built-in sound. For a synth of yours, see --synth in the manual.",
                         "Copy it", [command] { juce::SystemClipboard::copyTextToClipboard(command); });
}

juce::PopupMenu StageButton::menu()
{
    juce::PopupMenu items;
    addPlaces(items);
    addLook(items);
    items.addItem("Make a video...", [this] { explainVideo(); });
    return items;
}
} // namespace swarmline
