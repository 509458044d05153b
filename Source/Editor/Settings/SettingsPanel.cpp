#include "Editor/Settings/SettingsPanel.h"

#include "Editor/Settings/ClockPage.h"
#include "Editor/Settings/SettingsGrid.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Text.h"

namespace swarmline
{
namespace
{
constexpr int ruleTabIndex = 3;

std::vector<int> settingsIn(Group group)
{
    std::vector<int> indices;
    for (int index = 0; const auto& parameter : parameters())
    {
        // These two have places of their own.
        if (parameter.group == group && parameter.id != "behaviour" && parameter.id != "speed")
            indices.push_back(index);
        ++index;
    }
    return indices;
}

std::vector<int> mainSettings(BehaviourKind behaviour)
{
    switch (behaviour)
    {
        case BehaviourKind::follow:
            return settingsNamed({"speed", "followLag", "amount", "pointDuration", "spread", "gnats"});
        case BehaviourKind::flock:
            return settingsNamed({"speed", "followWasp", "amount", "alignment", "cohesion", "separation"});
        case BehaviourKind::guard:
            return settingsNamed({"speed", "enemyRate", "amount", "ringRadius", "ringSpeed", "gnats"});
        case BehaviourKind::forage: return settingsNamed({"speed", "foodRate", "amount", "leash", "sight", "gnats"});
        case BehaviourKind::chase: break;
    }
    return settingsNamed({"speed", "drag", "amount", "pointDuration", "spread", "gnats"});
}

const char* storyOf(BehaviourKind behaviour)
{
    switch (behaviour)
    {
        case BehaviourKind::follow:
            return "Gnats trail the wasp, each with its own lag, so the lanes glide and never overshoot.";
        case BehaviourKind::flock:
            return "Gnats match, join and dodge their neighbours, so the lanes wheel about like starlings.";
        case BehaviourKind::guard:
            return "Gnats circle the wasp and break off to attack. Play a note, or click, to send in an enemy.";
        case BehaviourKind::forage:
            return "Ants roam from their mound and carry food home. Play a note, or click, to feed them.";
        case BehaviourKind::chase: break;
    }
    return "A wasp roams and the gnats chase it, overshooting as they turn. Their average position moves your lanes.";
}

std::vector<int> steeringSettings(SteerBy by)
{
    if (by == SteerBy::pointer)
        return settingsNamed({"steer", "steerX", "steerY", "steerDimensionX", "steerDimensionY"});
    if (by == SteerBy::audio)
        return settingsNamed({"steer", "audioSensitivity", "steerDimensionX", "steerDimensionY"});
    return settingsNamed({"steer", "steerDimensionX", "steerDimensionY"});
}

const char* steeringAdvice(SteerBy by, Variant variant)
{
    switch (by)
    {
        case SteerBy::notes:
            return "The pitch of each note leads the wasp across, and its velocity up and down. Raise Steer to hear "
                   "it.";
        case SteerBy::audio:
            return variant == Variant::effect
                       ? "Loud sound pushes the wasp, and a hit such as a kick sends it somewhere new. Raise Steer to "
                         "hear it."
                       : "Only Swarmline FX has an audio input. There, level pushes the wasp and a hit turns it.";
        case SteerBy::path: return "The wasp follows keyframes on the beat grid. Add, drag and nudge them in the view.";
        case SteerBy::pointer: break;
    }
    return "Drag the wasp in the view. That moves Steer X and Y, so your DAW can record the gesture.";
}

/** Settings under a sentence that explains them, and under a choice if they have one. */
class ExplainedPage final : public juce::Component, public Polled
{
public:
    ExplainedPage(EditorModel& model, std::function<std::vector<int>()> choose, std::function<const char*()> explainer,
                  std::unique_ptr<Segments> choiceAbove = nullptr)
        : explain(std::move(explainer)), choice(std::move(choiceAbove)), grid(model, std::move(choose))
    {
        words.wrap();
        addAll(*this, {&words, &grid});
        addAndMakeVisible(choice.get());
    }

    void poll() override { words.setText(explain()); }

    void resized() override
    {
        auto area = getLocalBounds();
        if (choice != nullptr)
            choice->setBounds(takeRow(area));
        words.setBounds(takeRow(area, 32, 4).reduced(2, 0));
        grid.setBounds(area);
    }

private:
    std::function<const char*()> explain;
    std::unique_ptr<Segments> choice;
    Label words{{}, theme::Type::caption};
    SettingsGrid grid;
};
} // namespace

SettingsPanel::SettingsPanel(EditorModel& editorModel) : model(editorModel), behaviour(model.bind("behaviour"))
{
    const auto& flight = model.settings().flight;
    const auto gridOf = [this](Group group)
    { return std::make_unique<SettingsGrid>(model, [indices = settingsIn(group)] { return indices; }); };

    addPage("Main", "The knobs that you will hear most.",
            std::make_unique<ExplainedPage>(
                model, [&flight] { return mainSettings(flight.behaviour); },
                [&flight] { return storyOf(flight.behaviour); }));
    addPage("Swarm", "How many fly, in how many dimensions, and how nimbly.", gridOf(Group::swarm));
    addPage("Wasp", "How the leader picks its way.", gridOf(Group::wasp));
    ruleTab = &addPage("Rule", "The settings that only this behaviour has.", gridOf(Group::behaviour));
    addPage("Steer", "Lead the wasp by hand, by notes, by audio or along a path.",
            std::make_unique<ExplainedPage>(
                model, [&flight] { return steeringSettings(flight.steering.by); },
                [this, &flight] { return steeringAdvice(flight.steering.by, model.session.variant()); },
                std::make_unique<Segments>(model.bind("steerBy"))));
    addPage("Clock", "How the flight follows the song: sync, loops and the seed.", std::make_unique<ClockPage>(model));

    behaviour.setTint(theme::gnat);
    tabs.choose(model.window().settingsTab);
    tabs.onChoose = [this](int tab) { model.editWindow([tab](WindowState& state) { state.settingsTab = tab; }); };
    addAll(*this, {&behaviour, &tabs});
}

Button& SettingsPanel::addPage(const juce::String& name, const juce::String& help,
                               std::unique_ptr<juce::Component> page)
{
    auto& tab = tabs.add(name, help, *pages.emplace_back(std::move(page)));
    tab.setTint(theme::gnat);
    return tab;
}

void SettingsPanel::poll()
{
    const auto kind = model.settings().flight.behaviour;
    if (!update(shownBehaviour, {kind}))
        return;
    ruleTab->setButtonText(fromUtf8(behaviour.parameter().format(static_cast<double>(kind))));
    tabs.offer(ruleTabIndex,
               std::ranges::any_of(parameters(), [kind](const Parameter& parameter)
                                   { return parameter.group == Group::behaviour && parameter.usedBy(kind); }));
}

void SettingsPanel::paint(juce::Graphics& g)
{
    theme::fillPanel(g, getLocalBounds());
}

void SettingsPanel::resized()
{
    auto area = getLocalBounds().reduced(theme::padding, 10);
    behaviour.setBounds(takeRow(area, 30, 2));
    tabs.setBounds(area);
}
} // namespace swarmline
