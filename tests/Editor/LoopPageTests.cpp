// The Loop page, and the controls that a kept loop dims.
#include "Editor/Loop/LoopCanvas.h"
#include "Editor/RunningApp.h"
#include "Editor/Stage.h"
#include "Patch/Wording.h"
#include "Support/Catch.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
using Key = juce::KeyPress;

constexpr auto pictureName = "Kept loop picture";

/** On the Loop page, with two bars kept. */
struct LoopStage : Stage
{
    explicit LoopStage(Variant variant = Variant::instrument) : Stage(variant)
    {
        press("Loop tab");
        set("Loop Bars", "2");
        deck.run(5 * 48000);
        press("Keep these bars");
    }

    std::shared_ptr<const Recording> loop() const { return session.document.preset().patch.structure.keptLoop; }
    LoopCanvas& canvas() const { return get<LoopCanvas>(pictureName); }

    /** Plays on until the loop is there. */
    float sentAt(double phase, int slot = 0)
    {
        deck.run(24000); // past the glide of an edit
        const auto& status = session.monitor.status();
        for (int blocks = 0; blocks < 4000; ++blocks)
        {
            deck.run(512);
            session.monitor.poll();
            if (std::abs(status.loopPhase - phase) < 0.01)
                return status.lanes.values[toSize(slot)];
        }
        throw std::logic_error("The loop never came round");
    }

    juce::MouseEvent mouseAt(StrokePoint point, int keys = juce::ModifierKeys::leftButtonModifier) const
    {
        const auto at = canvas().placeOf(point);
        const auto mouse = juce::Desktop::getInstance().getMainMouseSource();
        return {mouse, at, keys, 0, 0, 0, 0, 0, &canvas(), &canvas(), {}, at, {}, 1, false};
    }

    bool isDim(const juce::String& name) const
    {
        auto& control = get(name);
        const bool saysWhy = dynamic_cast<juce::TooltipClient&>(control).getTooltip().startsWith("The kept loop");
        CHECK(saysWhy == (control.getAlpha() < 1.0F));
        return saysWhy;
    }
};

/** Hears which parts of a component are to be painted again. */
struct RepaintLog final : juce::CachedComponentImage
{
    explicit RepaintLog(juce::Component& component) : whole(component.getLocalBounds()) {}

    void paint(juce::Graphics&) override {}
    void releaseResources() override {}
    bool invalidateAll() override { return invalidate(whole); }
    bool invalidate(const juce::Rectangle<int>& area) override
    {
        widest = std::max(widest, area.getWidth());
        return false;
    }

    juce::Rectangle<int> whole;
    int widest = 0;
};
} // namespace

TEST_CASE("The Loop page says how to keep a loop, Keep points to it, and it releases the loop")
{
    Stage stage(GENERATE(Variant::instrument, Variant::midi));
    stage.press("Loop tab");
    CHECK(stage.shows("No loop is kept"));
    stage.press("Keep these bars");
    CHECK(stage.shows("nothing to keep yet"));

    stage.deck.run(9 * 48000);
    stage.press("Keep");
    CHECK(stage.shows("The Loop page shows it"));
    stage.reopen();
    CHECK(stage.find(pictureName) != nullptr);
    stage.set("Clock", "Song");
    CHECK(stage.shows("This loop is not playing"));

    stage.press("Release loop");
    CHECK(stage.shows("No loop is kept"));
    CHECK(stage.find(pictureName) == nullptr);
}

TEST_CASE("A stroke is one edit, made when it ends, and the selected lane then sends it")
{
    LoopStage stage;
    stage.get<juce::ListBox>("Lane to draw on").selectRow(1);
    stage.settle();
    const auto before = stage.loop();
    const auto revision = stage.session.revision();

    stage.canvas().mouseDown(stage.mouseAt({0.2, 0.9}));
    for (const double phase : {0.3, 0.4, 0.5, 0.6})
    {
        stage.canvas().mouseDrag(stage.mouseAt({phase, 0.9}));
        stage.settle();
    }
    CHECK(stage.session.revision() == revision);
    stage.canvas().mouseUp(stage.mouseAt({0.6, 0.9}));
    CHECK(stage.sentAt(0.4, 1) == Approx(0.9).margin(0.002));
    CHECK(stage.session.document.undoName() == "Draw on Loop");

    stage.session.document.undo();
    CHECK(stage.loop() == before);
}

TEST_CASE("Shift draws a straight line")
{
    LoopStage stage;
    constexpr int withShift = juce::ModifierKeys::leftButtonModifier | juce::ModifierKeys::shiftModifier;
    stage.canvas().mouseDown(stage.mouseAt({0.0, 0.2}));
    stage.canvas().mouseDrag(stage.mouseAt({0.5, 1.0}, withShift));
    stage.canvas().mouseDrag(stage.mouseAt({1.0, 0.4}, withShift));
    stage.canvas().mouseUp(stage.mouseAt({1.0, 0.4}));
    CHECK(stage.sentAt(0.5) == Approx(0.3).margin(0.01));
}

TEST_CASE("No stroke comes of the right button, of Escape, or of a loop that has changed under it")
{
    LoopStage stage;
    const auto before = stage.loop();
    stage.press("Later");
    const auto shifted = stage.loop();
    const int way = GENERATE(0, 1, 2);

    auto& canvas = stage.canvas();
    canvas.mouseDown(way == 0 ? stage.mouseAt({0.2, 0.9}, juce::ModifierKeys::rightButtonModifier)
                              : stage.mouseAt({0.2, 0.9}));
    if (way == 1)
        canvas.keyPressed(Key(Key::escapeKey));
    if (way == 2)
        stage.session.document.undo();
    canvas.mouseDrag(stage.mouseAt({0.6, 0.9}));
    canvas.mouseUp(stage.mouseAt({0.6, 0.9}));
    CHECK(stage.loop() == (way == 2 ? before : shifted));
}

TEST_CASE("The keyboard draws with a pen")
{
    LoopStage stage;
    const auto before = stage.loop();
    const auto repeat = [&](int code, int times)
    {
        while (times-- > 0)
            stage.key(code);
    };
    stage.canvas().grabKeyboardFocus();
    repeat(Key::rightKey, 2);
    repeat(Key::downKey, 20);
    stage.key(Key::returnKey);
    repeat(Key::rightKey, 1);
    repeat(Key::upKey, 16);
    CHECK(stage.shows("Pen at beat 4, 80%"));
    repeat(Key::rightKey, 2);
    stage.key(Key::returnKey);

    CHECK(stage.sentAt(4.0 / 8.0) == Approx(0.8).margin(0.002));
    CHECK(stage.sentAt(2.5 / 8.0) == Approx(0.35).margin(0.1));
    stage.key('z', juce::ModifierKeys::commandModifier);
    CHECK(stage.loop() == before);
}

TEST_CASE("The buttons shift and smooth one lane or all, and change the loop's length with Loop Bars")
{
    LoopStage stage;
    const auto kept = *stage.loop();
    const auto tracksChanged = [&]
    {
        int changed = 0;
        for (std::size_t track = 0; track < kept.tracks.size(); ++track)
            changed += stage.loop()->tracks[track] != kept.tracks[track] ? 1 : 0;
        return changed;
    };

    stage.set("Loop step", "1/16");
    stage.press("Later");
    CHECK(tracksChanged() == 1);
    CHECK(stage.loop()->tracks[0].frames[8] == kept.tracks[0].frames[0]);
    stage.press("Earlier");
    CHECK(tracksChanged() == 0);
    stage.press("Smooth");
    CHECK(tracksChanged() == 1);
    stage.set("All lanes", "on");
    stage.press("Smooth");
    CHECK(tracksChanged() > 8);

    const auto barsAfter = [&](const char* button)
    {
        stage.press(button);
        CHECK(stage.session.bank.value(ParameterId::loopBars) == stage.loop()->bars);
        return std::pair(stage.loop()->bars, stage.loop()->tracks[0].frames.size());
    };
    CHECK(barsAfter("Double") == std::pair(4.0, std::size_t{512}));
    CHECK(barsAfter("Double speed") == std::pair(2.0, std::size_t{512}));
    CHECK(barsAfter("Halve") == std::pair(1.0, std::size_t{256}));
    CHECK(barsAfter("Half speed") == std::pair(2.0, std::size_t{256}));
    for (int times = 0; times < 3; ++times)
        stage.press("Halve");
    CHECK_FALSE(stage.get("Halve").isEnabled());
    stage.session.document.undo();
    CHECK(stage.session.bank.value(ParameterId::loopBars) == 0.5);
}

TEST_CASE("The page says which lanes share a source, and which are not in the loop")
{
    LoopStage stage;
    const auto setSource = [&](int slot, Source source)
    {
        stage.session.document.edit("Source", [&](Preset& preset)
                                    { preset.patch.structure.lanes[toSize(slot)].source = source; });
        stage.settle();
    };
    setSource(2, {});
    CHECK(stage.shows("also changes lane 3"));
    setSource(0, {SourceKind::lag});
    CHECK(stage.shows("not in the loop"));
    CHECK_FALSE(stage.get("Smooth").isEnabled());
}

TEST_CASE("Controls that a kept loop has silenced are dimmed and say why, until the flight is heard again")
{
    LoopStage stage;
    for (const auto* name : {"New seed", "Speed", "Behaviour", "Character", "Loop Bars"})
    {
        CAPTURE(name);
        stage.press(juce::String(name) == "Loop Bars" ? "Clock tab" : "Main tab");
        CHECK(stage.isDim(name));
    }
    stage.set("Sync All", "on");
    CHECK(stage.isDim("Speed Note"));
    CHECK(stage.isDim("Seed"));
    CHECK_FALSE(stage.isDim("Line Note"));
    CHECK_FALSE(stage.isDim("Freeze"));

    stage.set("Mutate", "20");
    for (const auto* name : {"New seed", "Seed", "Speed Note", "Behaviour"})
        CHECK_FALSE(stage.isDim(name));
    CHECK(stage.get<Control>("Speed Note")
              .getTooltip()
              .toStdString()
              .starts_with(Wording(parameterOf(ParameterId::speedNote)).help()));
    CHECK(stage.isDim("Loop Bars"));
}

TEST_CASE("While the loop plays, only its playhead is painted again")
{
    LoopStage stage;
    auto* repaints = new RepaintLog(stage.canvas());
    stage.canvas().setCachedComponentImage(repaints);
    repaints->widest = 0;
    for (int frame = 0; frame < 10; ++frame)
    {
        stage.session.setValue(ParameterId::amount, 90.0 - frame);
        stage.settle();
    }
    CHECK(repaints->widest > 0);
    CHECK(repaints->widest < 16);

    stage.session.setValue(ParameterId::gain, 2.0);
    stage.settle();
    CHECK(repaints->widest == stage.canvas().getWidth());
}

TEST_CASE("A real mouse draws on the loop, and the app saves it")
{
    Project project{defaultPreset(), {}};
    auto& patch = project.preset.patch;
    patch.values.set(ParameterId::clock, ClockMode::loop);
    patch.structure.keptLoop = std::make_shared<const Recording>(Recording{1.0, {{{}, {}, 0.0F, 0.0F, {0}}}});
    RunningApp app(project);
    app.click("Loop tab");
    const auto picture = app.find(pictureName).area;
    app.drag(picture.getTopLeft().translated(picture.getWidth() / 4, 4), {picture.getWidth() / 4, 0});

    const auto saved = app.quit().preset.patch;
    const KeptLane lane(*saved.structure.keptLoop, saved.structure.lanes, 0, saved.values.toSettings());
    CHECK(lane.valueAt(0.4) == Approx(1.0).margin(0.001));
    CHECK(lane.valueAt(0.8) == Approx(0.5).margin(0.001));
}
