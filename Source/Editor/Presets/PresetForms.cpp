#include "Editor/Presets/PresetForms.h"

#include "Editor/Overlays.h"
#include "Editor/Widgets/ChoiceControls.h"
#include "Editor/Widgets/Layout.h"

namespace swarmline
{
namespace
{
constexpr int fieldHeight = 30;
constexpr int longestName = 100;

std::string textOf(const TextField& field)
{
    return field.getText().trim().toStdString();
}

/** Cannot go ahead without a name. */
class NamingForm : public Form
{
public:
    NamingForm(const juce::String& title, const juce::String& verb, const juce::String& help,
               const std::string& initial)
        : Form(title, verb, help)
    {
        addAndMakeVisible(name);
        name.setInputRestrictions(longestName);
        name.setText(fromUtf8(initial), false);
        name.onTextChange = [this] { accept.setEnabled(!textOf(name).empty()); };
        name.onTextChange();
    }

protected:
    TextField name{"Name", "What the preset is called. Any name will do."};
};

class RenameForm final : public NamingForm
{
public:
    RenameForm(const std::string& initial, std::function<void(const std::string&)> action)
        : NamingForm("Rename the preset", "Rename", "Gives the preset and its file this name.", initial),
          rename(std::move(action))
    {
        setSize(420, 80);
    }

private:
    void layOut(juce::Rectangle<int> area) override { name.setBounds(takeRow(area, fieldHeight)); }
    void submit() override { rename(textOf(name)); }

    std::function<void(const std::string&)> rename;
};

class SaveForm final : public NamingForm
{
public:
    SaveForm(const PresetLabels& labels, std::function<void(const PresetLabels&)> action)
        : NamingForm("Save the preset", "Save", "Saves under this name. A new name makes a new preset.", labels.name),
          save(std::move(action)), carriesKnobs(labels.carriesKnobs)
    {
        addAll(*this, {&author, &tags, &description, &withKnobs});
        withKnobs.setVisible(carriesKnobs.has_value());
        author.setText(fromUtf8(labels.author), false);
        tags.setText(joinTags(labels.tags), false);
        description.setMultiLine(true);
        description.setJustification(juce::Justification::topLeft);
        description.setIndents(7, 7);
        description.setText(fromUtf8(labels.description), false);
        setSize(500, withKnobs.isVisible() ? 284 : 250);
    }

    void paint(juce::Graphics& g) override
    {
        for (const auto* field : {&name, &author, &tags, &description})
            theme::drawText(g, field->getTitle(), {0, field->getY(), field->getX(), fieldHeight}, theme::Type::body,
                            theme::dimText);
    }

private:
    void layOut(juce::Rectangle<int> area) override
    {
        area.removeFromLeft(90);
        for (auto* field : {&name, &author, &tags})
            field->setBounds(takeRow(area, fieldHeight));
        if (withKnobs.isVisible())
            withKnobs.setBounds(takeBottomRow(area));
        description.setBounds(area.withTrimmedBottom(theme::gap));
    }

    void submit() override
    {
        auto words = juce::StringArray::fromTokens(tags.getText(), ",", "");
        words.trim();
        words.removeEmptyStrings();
        words.removeDuplicates(true);

        PresetLabels labels{textOf(name), textOf(author), textOf(description), {}, carriesKnobs};
        for (const auto& word : words)
            labels.tags.push_back(word.toStdString());
        save(labels);
    }

    std::function<void(const PresetLabels&)> save;
    std::optional<bool> carriesKnobs;
    Switch withKnobs{{{{},
                       "With the plugin's knobs",
                       {},
                       ranges::toggle,
                       0,
                       "Loading the preset then puts the plugin's knobs back as they are now."},
                      [this] { return carriesKnobs.value_or(false) ? 1.0 : 0.0; },
                      [this](double value) { carriesKnobs = value != 0.0; }}};
    TextField author{"Author", "Who made it."};
    TextField tags{"Tags", "Words to find it by, with commas between them.", "pad, slow"};
    TextField description{"Description", "What it is good for."};
};
} // namespace

std::unique_ptr<juce::Component> makeSaveForm(const PresetLabels& labels, std::function<void(const PresetLabels&)> save)
{
    return std::make_unique<SaveForm>(labels, std::move(save));
}

std::unique_ptr<juce::Component> makeRenameForm(const std::string& name, std::function<void(const std::string&)> rename)
{
    return std::make_unique<RenameForm>(name, std::move(rename));
}

juce::String joinTags(const std::vector<std::string>& tags)
{
    juce::StringArray words;
    for (const auto& tag : tags)
        words.add(fromUtf8(tag));
    return words.joinIntoString(", ");
}
} // namespace swarmline
