// The sheet in which the insects' joints are turned, and written to the user's file.
#pragma once

#include "Editor/Views/PosePreview.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Text.h"

#include <deque>

namespace swarmline::view
{
class PoseSheet final : public juce::Component
{
public:
    PoseSheet(const Insects& insects, juce::File fileToWrite, std::function<void(const Insects&)> whenSaved);

    void resized() override;
    bool keyPressed(const juce::KeyPress& key) override;

private:
    struct Command
    {
        juce::String name;
        juce::String words; ///< On its button.
        juce::String help;
        int key = 0; ///< A character or a key's code.
        std::function<void()> action;
        std::function<bool()> isPossible{};
    };

    /** A line of words, and beneath it the buttons that change what it says. */
    struct Row
    {
        std::function<juce::String()> describe;
        std::vector<Command> commands;
        Label words{{}, theme::Type::strong, theme::text};
        std::vector<std::unique_ptr<Button>> buttons;
    };

    void addRow(std::function<juce::String()> describe, std::vector<Command> commands);
    void addInsectRow();
    void addJointRow();
    void addTurningRow();
    void addAnimationRows();
    void addFileRow();
    void save();
    void refresh();

    Posing posing;
    Insects saved;
    juce::File file;
    std::function<void(const Insects&)> onSaved;
    PosePreview preview{posing};
    std::deque<Row> rows;
};
} // namespace swarmline::view
