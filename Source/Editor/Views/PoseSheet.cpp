#include "Editor/Views/PoseSheet.h"

#include "Core/Text.h"
#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"
#include "View/InsectFile.h"

namespace swarmline::view
{
namespace
{
constexpr int controlsWidth = 330;
constexpr int wordsHeight = 20;
} // namespace

PoseSheet::PoseSheet(const Insects& insects, juce::File fileToWrite, std::function<void(const Insects&)> whenSaved)
    : posing(insects), saved(insects), file(std::move(fileToWrite)), onSaved(std::move(whenSaved))
{
    setTitle("Pose the insects");
    setWantsKeyboardFocus(true);
    addAndMakeVisible(preview);
    preview.onJointClicked = [this](int joint)
    {
        posing.goTo(joint);
        refresh();
    };

    addInsectRow();
    addAnimationRows();
    addJointRow();
    addTurningRow();
    addFileRow();
    refresh();
    setSize(860, 410);
}

void PoseSheet::addRow(std::function<juce::String()> describe, std::vector<Command> commands)
{
    auto& row = rows.emplace_back();
    row.describe = std::move(describe);
    row.commands = std::move(commands);
    addAndMakeVisible(row.words);
    for (const auto& command : row.commands)
    {
        auto& button = *row.buttons.emplace_back(std::make_unique<Button>(command.name, command.help));
        button.setButtonText(command.words);
        button.onClick = [this, &command]
        {
            command.action();
            refresh();
        };
        addAndMakeVisible(button);
    }
}

void PoseSheet::addInsectRow()
{
    std::vector<Command> commands;
    for (int index = 0; const auto each : Posing::insectNames)
    {
        const auto name = fromUtf8(each);
        commands.push_back({name, name, "Poses the " + name.toLowerCase() + " (" + juce::String(index + 1) + ").",
                            '1' + index, [this, index] { posing.chooseInsect(index); }});
        ++index;
    }
    addRow([this] { return "Insect: " + fromUtf8(Posing::insectNames[toSize(posing.insectIndex())]); },
           std::move(commands));
}

void PoseSheet::addAnimationRows()
{
    const auto isAnimated = [this] { return !posing.animation().empty(); };
    addRow([this, isAnimated]
           { return "Animation: " + (isAnimated() ? fromUtf8(posing.animation()) : "none, at rest"); },
           {{"Previous animation", "Previous", "Goes to the previous animation (Page Up).", juce::KeyPress::pageUpKey,
             [this] { posing.stepAnimation(-1); }},
            {"Next animation", "Next", "Goes to the next animation (Page Down).", juce::KeyPress::pageDownKey,
             [this] { posing.stepAnimation(1); }}});

    const auto step = [this](int by)
    {
        return [this, by]
        {
            preview.setPlaying(false);
            posing.stepKeyframe(by);
        };
    };
    addRow(
        [this, isAnimated]() -> juce::String
        {
            if (!isAnimated() || preview.isPlaying())
                return isAnimated() ? "Keyframe: playing" : "Keyframe: none";
            return "Keyframe: " + juce::String(posing.keyframe() + 1) + " of " +
                   juce::String(posing.keyframes().size());
        },
        {{"Previous keyframe", "Previous", "Goes to the previous keyframe (comma).", ',', step(-1), isAnimated},
         {"Next keyframe", "Next", "Goes to the next keyframe (full stop).", '.', step(1), isAnimated},
         {"Play the animation", "Play", "Starts or stops the animation, slowed down (P).", 'p',
          [this] { preview.setPlaying(!preview.isPlaying()); }, isAnimated}});
}

void PoseSheet::addJointRow()
{
    const auto walk = [this](const char* name, const char* words, const char* help, int key,
                             const auto& find) -> Command
    {
        return {
            name, words, help, key, [this, find] { posing.goTo(find()); }, [find] { return find() != Insect::noPart; }};
    };
    addRow([this] { return "Joint: " + fromUtf8(posing.insect().parts[toSize(posing.joint())].name); },
           {walk("Parent joint", "Parent", "Goes to the joint that carries this one (Up).", juce::KeyPress::upKey,
                 [this] { return posing.parent(); }),
            walk("Child joint", "Child", "Goes to the first joint that this one carries (Down).",
                 juce::KeyPress::downKey, [this] { return posing.child(); }),
            walk("Previous sibling", "Previous", "Goes to the previous joint with the same parent (Left).",
                 juce::KeyPress::leftKey, [this] { return posing.sibling(-1); }),
            walk("Next sibling", "Next", "Goes to the next joint with the same parent (Right).",
                 juce::KeyPress::rightKey, [this] { return posing.sibling(1); })});
}

void PoseSheet::addTurningRow()
{
    const auto degrees = fromUtf8("\u00B0");
    const auto turn = [&](int by, int key) -> Command
    {
        const auto amount = (by > 0 ? "+" : "") + juce::String(by);
        const auto action = [this, by]
        {
            preview.setPlaying(false);
            posing.turn(static_cast<float>(by));
        };
        return {"Turn by " + amount, amount + degrees,
                "Turns the joint about the green line (" +
                    juce::String::charToString(static_cast<juce::juce_wchar>(key)) + "). Plus follows the arrow.",
                key, action};
    };
    addRow(
        [this, degrees]
        {
            return "About " + juce::String::charToString(u"xyz"[posing.axis()]) + ": " +
                   fromUtf8(formatRounded(posing.angle(), 4)) + degrees;
        },
        {{"Other axis", "Axis", "Goes to the joint's next axis (A).", 'a', [this] { posing.nextAxis(); }},
         turn(-5, '['),
         turn(-1, '-'),
         turn(1, '='),
         turn(5, ']')});
}

void PoseSheet::addFileRow()
{
    addRow([this] { return posing.insects() == saved ? "No changes to save" : "Not saved yet"; },
           {{"Built-in pose", "Built-in pose", "Puts this insect back as it came.", 0,
             [this] { posing.restoreFrom(builtInInsects()); }},
            {"Save the insects", "Save", "Writes all three to " + file.getFullPathName() + " (S).", 's',
             [this] { save(); }}});
}

void PoseSheet::save()
{
    const auto result = saveInsects(posing.insects(), file);
    if (auto* dialogs = Dialogs::of(*this))
        dialogs->notify(result.wasOk() ? Severity::success : Severity::error,
                        result.wasOk() ? "Saved the insects in " + file.getFullPathName() : result.getErrorMessage());
    if (result.failed())
        return;
    saved = posing.insects();
    onSaved(saved);
}

void PoseSheet::refresh()
{
    preview.setPlaying(preview.isPlaying()); // which stops if there is no animation now, and repaints
    for (auto& row : rows)
    {
        row.words.setText(row.describe());
        for (std::size_t index = 0; index < row.commands.size(); ++index)
            row.buttons[index]->setEnabled(!row.commands[index].isPossible || row.commands[index].isPossible());
    }
}

void PoseSheet::resized()
{
    auto area = getLocalBounds();
    auto controls = takeRight(area, controlsWidth, 2 * theme::gap);
    preview.setBounds(area);
    const auto count = static_cast<int>(rows.size());
    const int gap = (controls.getHeight() - count * (wordsHeight + 4 + theme::controlHeight)) / (count - 1);
    for (auto& row : rows)
    {
        row.words.setBounds(takeRow(controls, wordsHeight, 4));
        shareRow(takeRow(controls, theme::controlHeight, gap), row.buttons, 4);
    }
}

bool PoseSheet::keyPressed(const juce::KeyPress& key)
{
    if (key.getModifiers().isCommandDown())
        return false;
    const auto typed = juce::CharacterFunctions::toLowerCase(key.getTextCharacter());
    for (const auto& row : rows)
        for (const auto& command : row.commands)
            if (command.key != 0 && (typed == static_cast<juce::juce_wchar>(command.key) || key.isKeyCode(command.key)))
            {
                command.action();
                refresh();
                return true;
            }
    return false;
}
} // namespace swarmline::view
