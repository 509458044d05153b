// Walks through every page and sheet of the window, and checks what must hold of all of them.
#include "Editor/Lanes/LaneRow.h"
#include "Editor/Settings/SettingsGrid.h"
#include "Editor/Stage.h"
#include "Editor/Widgets/Card.h"
#include "Editor/Widgets/NumberControls.h"
#include "Editor/WindowState.h"
#include "Lanes/Sources.h"
#include "Patch/LaneEditing.h"
#include "Support/Catch.h"

#include <algorithm>
#include <regex>
#include <set>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Visit = std::function<void()>;
using Names = std::set<std::string>;

/** Compared with this, a set that should be empty is printed in full. */
const Names none;

void visitTabs(Stage& stage, std::initializer_list<const char*> tabs, const Visit& visit)
{
    for (const juce::String tab : tabs)
        if (stage.find(tab + " tab") != nullptr)
        {
            stage.press(tab + " tab");
            visit();
        }
}

void visitChoices(Stage& stage, const char* name, const Visit& visit)
{
    for (const auto choice : stage.get<Control>(name).parameter().range.choices)
    {
        stage.set(name, std::string(choice));
        visit();
    }
}

void visitEverything(Stage& stage, const Visit& visit)
{
    visitChoices(stage, "Behaviour", [&] { visitTabs(stage, {"Main", "Swarm", "Rule"}, visit); });
    visitTabs(stage, {"Wasp"}, visit);
    visitTabs(stage, {"Steer"}, [&] { visitChoices(stage, "Steer By", visit); });
    visitTabs(stage, {"Clock"}, [&] { visitChoices(stage, "Clock", visit); });
    stage.set("Sync All", "on");
    visitTabs(stage, {"Clock", "Shape", "Outputs", "Rhythm", "Knobs"}, visit);
    visitTabs(stage, {"Source"}, [&] { visitChoices(stage, "Source", visit); });
    visitTabs(stage, {"MIDI"}, [&] { visitChoices(stage, "Message", visit); });

    visitTabs(stage, {"Line", "Notes", "Sound", "Loop", "Fly"}, visit);
    stage.press("Vary");
    stage.press("Vary");
    stage.press("Map");
    visitTabs(stage, {"Fly", "Sound", "Lanes"}, visit);

    for (const juce::String opener : {"Presets", "Save preset", "Scenes", "Setup", "Spread over CCs", "MPE voices"})
    {
        stage.press(opener);
        if (opener == "Setup")
            visitChoices(stage, "Routing in", visit);
        else
            visit();
        stage.press("Close");
    }

    stage.deck.run(9 * 48000);
    stage.press("Keep");
    visitTabs(stage, {"Loop", "Main"}, visit);
}

void noteCutText(Stage& stage, Names& cut)
{
    theme::onTextCut = [&cut](const juce::String& words) { cut.insert(words.toStdString()); };
    juce::Image image(juce::Image::RGB, stage.editor->getWidth(), stage.editor->getHeight(), false);
    juce::Graphics g(image);
    stage.editor->paintEntireComponent(g, false);
    theme::onTextCut = nullptr;
}

/** What can be read without a tooltip: on controls, in their menus, and in the lanes' rows. */
void noteWords(Stage& stage, Names& shown)
{
    const auto note = [&shown](const juce::String& words) { shown.insert(words.toStdString()); };
    for (auto* component : stage.inSight())
    {
        if (const auto* control = dynamic_cast<Control*>(component))
        {
            note(control->shownCaption());
            note(control->valueText());
            for (const auto choice : control->parameter().range.choices)
                shown.emplace(choice);
        }
        else if (const auto* button = dynamic_cast<juce::Button*>(component))
            note(button->getWidth() > button->getHeight() ? button->getButtonText() : ""); // a square one is an icon
        else if (const auto* row = dynamic_cast<LaneRow*>(component))
            note(row->getDescription()
                     .fromFirstOccurrenceOf(": ", false, false)
                     .upToFirstOccurrenceOf(" to ", false, false));
        else
            note(component->getTitle());
    }
}

bool isControl(juce::Component& component)
{
    return component.getWantsKeyboardFocus() && &component != component.getTopLevelComponent();
}

std::string describe(const juce::Component& component)
{
    return component.getTitle().toStdString() + " (" + typeid(component).name() + ")";
}

/** Siblings that overlap, and children that stick out of their parents. */
void noteMisplaced(Stage& stage, Names& misplaced)
{
    for (auto* component : stage.inSight())
    {
        if (!isControl(*component) && dynamic_cast<Label*>(component) == nullptr)
            continue;
        const auto& parent = *component->getParentComponent();
        if (component->getTitle().isNotEmpty() &&
            (component->getBounds().isEmpty() || !parent.getLocalBounds().contains(component->getBounds())))
            misplaced.insert(describe(*component));
        for (auto* other : parent.getChildren())
            if (other != component && other->isVisible() && isControl(*other) &&
                other->getBounds().intersects(component->getBounds()))
                misplaced.insert(describe(*component) + " overlaps " + describe(*other));
    }
}
} // namespace

TEST_CASE("No label is clipped and no control overlaps another, on any page")
{
    const auto [variant, width, height] =
        GENERATE(std::tuple(Variant::instrument, defaultWindowWidth, defaultWindowHeight),
                 std::tuple(Variant::effect, smallestWindowWidth, smallestWindowHeight + 200));
    Stage stage(variant);
    stage.editor->setSize(width, height);

    Names cut;
    Names misplaced;
    visitEverything(stage,
                    [&]
                    {
                        noteCutText(stage, cut);
                        noteMisplaced(stage, misplaced);
                    });
    CHECK(cut == none);
    CHECK(misplaced == none);

    // The checks themselves can fail.
    stage.get("New seed").setSize(40, 28);
    stage.get("Freeze").setBounds(stage.get("Keep").getBounds());
    noteCutText(stage, cut);
    noteMisplaced(stage, misplaced);
    CHECK(cut.contains("New seed"));
    CHECK(!misplaced.empty());
}

TEST_CASE("The longest values and every factory preset's names fit where they are shown")
{
    Stage stage;
    Names cut;
    for (const auto& preset : factoryPresets())
    {
        stage.session.document.loadPreset(preset);
        stage.settle();
        noteCutText(stage, cut);
    }

    stage.session.document.loadPreset(defaultPreset());
    stage.session.document.edit(
        "Extremes",
        [](Preset& preset)
        {
            for (const auto& parameter : parameters())
                preset.patch.values.set(
                    *parameter.id, parameter.range.kind == ParameterKind::real ? parameter.denormalise(0.0123) : 0.0);
            auto& lanes = preset.patch.structure.lanes;
            lanes[0].source = {SourceKind::gnat, maxDimensions - 1, maxGnats - 1};
            lanes[0].shaping = {true, true, -0.999, 128, 1999.0, 0.999, 1.0, 0.00123};
            lanes[0].midi = {MidiKind::cc, 16, 121};
            lanes[1].midi = lanes[2].midi = {MidiKind::cc14, 16, 19};
            lanes[1].cv.output = 7;
        });
    visitTabs(stage,
              {"Main", "Swarm", "Wasp", "Clock", "Shape", "Source", "Outputs", "MIDI", "Line", "Notes", "Sound", "Fly"},
              [&] { noteCutText(stage, cut); });
    CHECK(cut == none);
}

TEST_CASE("Every control has a name and a tooltip, is reached by Tab, and leaves the space bar to the DAW")
{
    Stage stage;
    Names nameless;
    Names unexplained;
    Names unreachable;
    Names takingSpace;
    Names seen;

    const auto check = [&](juce::Component& control)
    {
        const auto* handler = control.getAccessibilityHandler();
        if (handler == nullptr || handler->getTitle().isEmpty())
            nameless.insert(describe(control));
        if (auto* tip = dynamic_cast<juce::TooltipClient*>(&control); tip == nullptr || tip->getTooltip().length() < 10)
            unexplained.insert(describe(control));

        const auto order = juce::KeyboardFocusTraverser().getAllComponents(control.findKeyboardFocusContainer());
        if (control.isEnabled() && std::ranges::find(order, &control) == order.end())
            unreachable.insert(describe(control));

        if (dynamic_cast<juce::TextEditor*>(&control) == nullptr)
            for (auto* target = &control; target != nullptr; target = target->getParentComponent())
                if (target->keyPressed(juce::KeyPress(juce::KeyPress::spaceKey, 0, ' ')))
                    takingSpace.insert(describe(*target));
    };
    visitEverything(stage,
                    [&]
                    {
                        for (auto* component : stage.inSight())
                            if ((isControl(*component) || dynamic_cast<juce::Button*>(component) != nullptr) &&
                                seen.insert(describe(*component)).second)
                                check(*component);
                    });

    CHECK(seen.size() > 150);
    CHECK(nameless == none);
    CHECK(unexplained == none);
    CHECK(unreachable == none);
    CHECK(takingSpace == none);
}

TEST_CASE("No page speaks the model's language")
{
    const std::regex jargon(R"(\b(Point|Line Note|Speed Note|Lines|frames|units|dims?|Dim|Line \d|Abs|Acceleration|)"
                            R"(Max Velocity|Passes|agents?|hexadecimal)\b|/s)"
                            "\u00B2"
                            R"(|\d\d\.\d steps)");
    for (const auto* sample : {"Point Duration", "25 frames", "1/s\u00B2", "127.5 steps", "Line 1"})
        CHECK(std::regex_search(sample, jargon));

    Stage stage;
    Names shown;
    visitEverything(stage, [&] { noteWords(stage, shown); });
    CHECK(shown.contains("Turn Every"));

    const auto matching = [&](const std::regex& pattern)
    {
        auto found = shown;
        std::erase_if(found, [&](const std::string& words) { return !std::regex_search(words, pattern); });
        return found;
    };
    CHECK(matching(jargon) == none);
    // A behaviour, and two sources.
    CHECK(matching(std::regex(R"(\b(Follow|Spread|Lag)\b)")) == Names{"Follow", "Lag", "Spread"});
}

TEST_CASE("A label stands for one setting, and is not also a behaviour or a source")
{
    Stage stage;
    ClockSettings synced;
    synced.syncAll = true;
    std::map<std::string, std::set<ParameterId>> meanings;
    visitEverything(stage,
                    [&]
                    {
                        for (auto* component : stage.inSight())
                            if (const auto* control = dynamic_cast<Control*>(component);
                                control != nullptr && control->parameter().id && control->parameter().lane <= 0)
                            {
                                const auto* card = control->findParentComponentOfClass<Card>();
                                const auto label =
                                    (card != nullptr ? card->getName() + " " : "") + control->shownCaption();
                                meanings[label.toStdString()].insert(settingInForce(*control->parameter().id, synced));
                            }
                    });

    Names ambiguous;
    for (const auto& [label, settings] : meanings)
        if (settings.size() > 1 || std::ranges::count(sourceKindNames, label) > 0 ||
            std::ranges::count(parameterOf(ParameterId::behaviour).range.choices, label) > 0)
            ambiguous.insert(label);
    CHECK(meanings.size() > 100);
    CHECK(ambiguous == none);
}

TEST_CASE("The settings' knobs are all one size, and each has one place on every tab that shows it")
{
    Stage stage;
    std::set<std::pair<int, int>> sizes;
    Names moving;
    int seenAgain = 0;
    visitChoices(
        stage, "Behaviour",
        [&]
        {
            std::map<std::string, juce::Rectangle<int>> places;
            const auto note = [&](const Knob& knob)
            {
                sizes.emplace(knob.getWidth(), knob.getHeight());
                const auto [place, isNew] = places.emplace(knob.getTitle().toStdString(), knob.getScreenBounds());
                seenAgain += isNew ? 0 : 1;
                if (place->second != knob.getScreenBounds())
                    moving.insert(place->first);
            };
            visitTabs(stage, {"Main", "Swarm", "Wasp", "Rule", "Steer", "Clock"},
                      [&]
                      {
                          for (auto* component : stage.inSight())
                              if (const auto* knob = dynamic_cast<Knob*>(component);
                                  knob != nullptr && knob->findParentComponentOfClass<SettingsGrid>() != nullptr)
                                  note(*knob);
                      });
        });
    CHECK(sizes.size() == 1);
    CHECK(seenAgain >= 30);
    CHECK(moving == none);
}

TEST_CASE("Every setting has a control, which is shown only for the behaviours that use it")
{
    Stage stage;
    Names missing;
    for (const auto& parameter : parameters())
        if (parameter.lane <= 0)
            missing.emplace(parameter.key);

    Names useless;
    visitEverything(stage,
                    [&]
                    {
                        const auto behaviour = stage.session.bank.values().toSettings().flight.behaviour;
                        for (const auto* component : stage.inSight())
                            if (const auto id = findParameter(component->getComponentID().toStdString()))
                            {
                                const auto& parameter = parameterOf(*id);
                                missing.erase(std::string(parameter.key));
                                if (!parameter.usedBy(behaviour))
                                    useless.emplace(parameter.key);
                            }
                    });
    CHECK(missing == none);
    CHECK(useless == none);
}

TEST_CASE("Eighteen lanes are in sight at once, with nothing clipped")
{
    Stage stage;
    const int count = GENERATE(5, 9, 18, maxLanes);
    stage.session.document.edit("Fill",
                                [count](Preset& preset)
                                {
                                    while (std::ssize(preset.laneOrder) < count)
                                        addLane(preset, 0);
                                    preset.patch.structure.lanes[1].source.dimension = maxDimensions - 1;
                                });
    stage.settle();

    const auto isWhollyShown = [](juce::Component* component)
    {
        return dynamic_cast<LaneRow*>(component) != nullptr &&
               component->findParentComponentOfClass<juce::Viewport>()->getScreenBounds().contains(
                   component->getScreenBounds());
    };
    CHECK(std::ranges::count_if(stage.inSight(), isWhollyShown) >= std::min(count, 18));

    Names faults;
    noteCutText(stage, faults);
    noteMisplaced(stage, faults);
    CHECK(faults == none);
}
