#include "Editor/Settings/SettingsPanel.h"

#include "Editor/Loop/IdleReasons.h"
#include "Editor/Settings/ClockPage.h"
#include "Editor/Settings/SettingsGrid.h"
#include "Editor/Widgets/ControlFlow.h"
#include "Editor/Widgets/Layout.h"
#include "Editor/Widgets/Text.h"
#include "Patch/MainKnobs.h"

namespace swarmline
{
namespace
{
constexpr int ruleTabIndex = 3;

ParameterIds settingsIn(Group group)
{
    ParameterIds ids;
    // Behaviour and Speed have places of their own.
    for (const auto& row : parameters())
        if (row.group == group && row.id != ParameterId::behaviour && row.id != ParameterId::speed)
            ids.push_back(*row.id);

    return ids;
}

ParameterIds mainSettings(BehaviourKind behaviour)
{
    const auto knobs = mainKnobsOf(behaviour);
    return {knobs.begin(), knobs.end()};
}

const char* accountOf(BehaviourKind behaviour)
{
    switch (behaviour)
    {
        case BehaviourKind::follow: return "Gnats trail the wasp, so the lanes glide to a place and rest there.";
        case BehaviourKind::flock: return "Gnats fly as a flock, so the lanes wheel in long sweeps with sudden turns.";
        case BehaviourKind::guard:
            return "Gnats circle like an LFO, and dart at enemies. Play a note, or click, to send one in.";
        case BehaviourKind::forage:
            return "Ants make trips from home to food and back. Play a note, or click, to feed them.";
        case BehaviourKind::chase: break;
    }
    return "A wasp hops about and the gnats chase it, so the lanes swing and overshoot.";
}

ParameterIds steeringSettings(SteerBy by)
{
    if (by == SteerBy::pointer)
        return ParameterIds{ParameterId::steer, ParameterId::steerX, ParameterId::steerY, ParameterId::steerDimensionX,
                            ParameterId::steerDimensionY};
    if (by == SteerBy::audio)
        return ParameterIds{ParameterId::steer, ParameterId::audioSensitivity, ParameterId::steerDimensionX,
                            ParameterId::steerDimensionY};
    return ParameterIds{ParameterId::steer, ParameterId::steerDimensionX, ParameterId::steerDimensionY};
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

/** Knobs with a sentence that explains them, and either a choice above them or a footer below. */
class ExplainedPage final : public juce::Component, public Polled
{
public:
    ExplainedPage(EditorModel& model, std::function<ParameterIds()> choose, std::function<const char*()> explainer,
                  std::unique_ptr<Segments> choiceAbove = nullptr)
        : explain(std::move(explainer)), choice(std::move(choiceAbove)), grid(model, std::move(choose))
    {
        words.wrap();
        addAll(*this, {&words, &grid, &footer});
        addAndMakeVisible(choice.get());
        if (choice != nullptr)
            choice->setExplicitFocusOrder(1);
    }

    void poll() override { words.setText(explain()); }

    void resized() override
    {
        const auto page = getLocalBounds();
        grid.setBounds(page);
        words.setBounds(
            (choice != nullptr ? SettingsGrid::lowerStrip(page) : SettingsGrid::upperStrip(page)).reduced(2, 0));
        if (choice != nullptr)
            choice->setBounds(SettingsGrid::upperRow(page));
        else
            footer.setBounds(SettingsGrid::lowerRow(page));
    }

    ControlFlow footer;

private:
    std::function<const char*()> explain;
    std::unique_ptr<Segments> choice;
    Label words{{}, theme::Type::caption};
    SettingsGrid grid;
};
} // namespace

SettingsPanel::SettingsPanel(EditorModel& editorModel)
    : model(editorModel), behaviour(model.bind(ParameterId::behaviour)), flightBar(model)
{
    const auto& flight = model.settings().flight;
    const auto gridOf = [this](Group group)
    { return std::make_unique<SettingsGrid>(model, [ids = settingsIn(group)] { return ids; }); };

    auto main = std::make_unique<ExplainedPage>(
        model, [&flight] { return mainSettings(flight.behaviour); },
        [this, &flight] { return model.loopCover().hidesFlight() ? hiddenFlightAdvice : accountOf(flight.behaviour); });
    for (const auto id : {ParameterId::character, ParameterId::together, ParameterId::amount})
    {
        auto binding = model.bind(id);
        binding.parameter.control.sixths = 2;
        main->footer.add(std::move(binding)).setTint(theme::line);
    }

    addPage("Main", "The knobs that you will hear most.", std::move(main));
    addPage("Swarm", "How many fly, in how many dimensions, and how nimbly.", gridOf(Group::swarm));
    addPage("Wasp", "How the leader picks its way.", gridOf(Group::wasp));
    ruleTab = &addPage("Rule", "The settings that only this behaviour has.", gridOf(Group::behaviour));
    addPage("Steer", "Lead the wasp by hand, by notes, by audio or along a path.",
            std::make_unique<ExplainedPage>(
                model, [&flight] { return steeringSettings(flight.steering.by); },
                [this, &flight] { return steeringAdvice(flight.steering.by, model.session.variant); },
                std::make_unique<Segments>(model.bind(ParameterId::steerBy))));
    addPage("Clock", "How the flight follows the song: sync, loops and the seed.", std::make_unique<ClockPage>(model));

    behaviour.setTint(theme::gnat);
    tabs.choose(model.window().settingsTab);
    tabs.onChoose = [this](int tab) { model.editWindow([tab](WindowState& state) { state.settingsTab = tab; }); };
    addAll(*this, {&behaviour, &tabs, &flightBar});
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
    flightBar.setBounds(takeBottomRow(area, 28));
    tabs.setBounds(area);
}
} // namespace swarmline
