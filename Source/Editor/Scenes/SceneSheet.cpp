#include "Editor/Scenes/SceneSheet.h"

#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/NumberControls.h"
#include "Patch/SceneFields.h"
#include "Patch/Wording.h"

namespace swarmline
{
namespace
{
/** The first few, so that the sheet's room is enough. */
juce::String listOf(juce::StringArray names, int most, const char* separator)
{
    if (const int more = names.size() - most; more > 0)
    {
        names.removeRange(most, more);
        names.add("and " + juce::String(more) + " more");
    }
    return names.joinIntoString(separator);
}

class SceneSheet final : public juce::Component, public Polled
{
public:
    explicit SceneSheet(EditorModel& editorModel)
        : model(editorModel), switchOn(model.bind(ParameterId::switchOn)),
          keysChannel(model.bindSceneKeys(sceneKeyFields()[0])), lowestKey(model.bindSceneKeys(sceneKeyFields()[1]))
    {
        setTitle("Scenes");
        addAll(*this, {&about, &switchHeading, &switchOn, &keysHeading, &keysChannel, &lowestKey, &keysHelp,
                       &learnedHeading, &learned, &forgetAll, &hostHeading, &automated, &giveBack});
        for (auto* paragraph : {&about, &keysHelp, &learned, &automated})
            paragraph->wrap();
        keysChannel.setCaption("Keys on channel");

        forgetAll.onClick = [this] { model.editProject([](ProjectSettings& project) { project.actions.clear(); }); };
        giveBack.onClick = [this] { model.session.releaseAutomatedSettings(); };
        setSize(560, 440);
    }

    void poll() override
    {
        juce::StringArray actions;
        for (const auto& [action, trigger] : model.project().actions)
            actions.add(fromUtf8(describeAction(action) + ": " + describeTrigger(trigger)));
        learned.setText(actions.isEmpty() ? "None yet. Right-click a scene, Keep, New seed, Restart, Freeze, a lane's "
                                            "M or a preset arrow, and choose \"Learn a note or button\"."
                                          : listOf(actions, 8, ";  "));
        forgetAll.setEnabled(!actions.isEmpty());

        juce::StringArray names;
        for (const auto id : model.session.document.automatedSettings())
            names.add(fromUtf8(Wording(parameterOf(id)).label()));
        automated.setText(
            names.isEmpty()
                ? "Nothing. A setting that the DAW moves has that value in every scene, until you turn it here."
                : listOf(names, 6, ", ") + ". The DAW's value plays in every scene.");
        giveBack.setEnabled(!names.isEmpty());
    }

    void resized() override
    {
        auto area = getLocalBounds();
        const auto takeHeading = [&area](Label& heading) { heading.setBounds(takeRow(area, 18, 4)); };
        const auto takeWithButton = [&area](Label& words, Button& button, int height)
        {
            auto row = takeRow(area, height);
            button.setBounds(takeRight(row, 100).withHeight(theme::controlHeight));
            words.setBounds(row);
        };

        about.setBounds(takeRow(area, 56));
        takeHeading(switchHeading);
        switchOn.setBounds(takeRow(area, theme::controlHeight, 14));
        takeHeading(keysHeading);
        shareRow(takeRow(area), {&keysChannel, &lowestKey});
        keysHelp.setBounds(takeRow(area, 40));
        takeHeading(learnedHeading);
        takeWithButton(learned, forgetAll, 92);
        takeHeading(hostHeading);
        takeWithButton(automated, giveBack, 56);
    }

private:
    EditorModel& model;

    Label about{"A scene holds a flight, its clock, its kept loop, the lanes' shaping and mutes, and the notes. "
                "Routing and the "
                "sound are shared. Click an empty scene to store a copy there: your edits always change the scene that "
                "is playing."};
    Label switchHeading{"SWITCH ON", theme::Type::heading, theme::faintText};
    Segments switchOn;
    Label keysHeading{"SCENE KEYS", theme::Type::heading, theme::faintText};
    NumberField keysChannel;
    NumberField lowestKey;
    Label keysHelp{"Eight notes in a row choose the scenes, and do not sound. Program changes 1 to 8 choose them too, "
                   "and so does automation of Scene."};
    Label learnedHeading{"LEARNED NOTES AND BUTTONS", theme::Type::heading, theme::faintText};
    Label learned;
    Button forgetAll{"Forget all", "Frees every note and button that an action has learned."};
    Label hostHeading{"MOVED BY THE DAW", theme::Type::heading, theme::faintText};
    Label automated;
    Button giveBack{"Give back", "Lets each scene play its own values again, until the DAW next moves them."};
};
} // namespace

std::unique_ptr<juce::Component> makeSceneSheet(EditorModel& model)
{
    return std::make_unique<SceneSheet>(model);
}
} // namespace swarmline
