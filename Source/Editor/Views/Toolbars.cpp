#include "Editor/Views/Toolbars.h"

#include "Editor/Views/PoseSheet.h"
#include "Editor/Widgets/Dialogs.h"
#include "Lanes/Sources.h"
#include "Patch/Fields.h"

namespace swarmline::view
{
namespace
{
constexpr auto quiet = Button::Look::quiet;
constexpr auto iconOnly = Button::Look::icon;
constexpr int margin = 5;
constexpr int groupGap = 10;

/** Lays controls out from the left, and makes that the order of the Tab key. */
class Row
{
public:
    explicit Row(juce::Component& bar) : owner(bar), free(bar.getLocalBounds().reduced(margin)) {}

    void add(juce::Component& control, int width)
    {
        owner.addAndMakeVisible(control);
        control.setExplicitFocusOrder(++order);
        control.setBounds(free.removeFromLeft(width));
        skip(2);
    }

    void skip(int width) { free.removeFromLeft(width); }
    void leave(int width) { skip(std::max(free.getWidth() - width, 0)); }

private:
    juce::Component& owner;
    juce::Rectangle<int> free;
    int order = 0;
};

/** A setting of the path, which is not a host parameter: a drag of it is one step to undo. */
Binding pathBinding(Session& session, const Parameter& parameter, std::function<double()> get,
                    std::function<void(double)> set)
{

    const auto name = "Set " + std::string(parameter.name);
    return {parameter, std::move(get), std::move(set), [&session, name] { session.document.beginStep(name); },
            [&session] { session.document.endStep(); }};
}

/** A screen reader says the button's name, and then this. */
void showChoice(Button& button, const juce::String& choice)
{
    button.setButtonText(choice);
    button.setDescription(choice);
}
} // namespace

ToolSwitch::ToolSwitch(const juce::String& name, const juce::String& help) : Button(name, help)
{
    setToggleable(true);
}

void ToolSwitch::paintButton(juce::Graphics& g, bool isOver, bool /*isDown*/)
{
    const auto area = getLocalBounds().toFloat();
    g.setColour(isOver ? theme::raised : juce::Colours::transparentBlack);
    g.fillRoundedRectangle(area, theme::controlCorner);
    theme::drawText(g, getButtonText(), getLocalBounds(), theme::Type::body,
                    getToggleState() || isOver ? theme::text : theme::dimText, juce::Justification::centred);
    if (getToggleState())
    {
        g.setColour(theme::gnat);
        g.fillRoundedRectangle(area.withTop(area.getBottom() - 2.0F).reduced(10.0F, 0.0F), 1.0F);
    }
    theme::drawFocus(g, *this);
}

Toolbar::Toolbar(Session& session, Picture& pictureToSet, PathEditor& path, std::function<void()> onFullWindow)
    : picture(pictureToSet),
      axes{Button("Dimension across", "The dimension that runs across the view.", Icon::none, quiet),
           Button("Dimension up", "The dimension that runs up the view.", Icon::none, quiet),
           Button("Dimension in depth", "The dimension that runs into the view. With none, the view is flat.",
                  Icon::none, quiet)},
      tour("Tour", "Turns slowly through all the dimensions."),
      editPath("Path", "Draw a route for the wasp to fly on the beat."),
      look("Look", "How the swarm is drawn, and whether with trails, fog and a floor.", Icon::none, quiet),
      follow("Follow", "What the camera keeps in the middle.", Icon::target, quiet),
      previous("Previous agent", "Selects the previous insect (comma).", Icon::left, iconOnly),
      next("Next agent", "Selects the next insect (full stop).", Icon::right, iconOnly),
      reset("Reset camera", "Puts the camera back (double-click, or 0).", Icon::camera, iconOnly),
      fullWindow("Full window", "Fills the window with the swarm alone (F). Escape comes back.", Icon::expand,
                 iconOnly),
      stage(session, pictureToSet)
{
    setTitle("View controls");
    setInterceptsMouseClicks(false, true);

    for (int axis = 0; axis < 3; ++axis)
        axes[toSize(axis)].onClick = [this, axis] { chooseAxis(axis); };
    tour.onClick = [this] { picture.options.tour = !picture.options.tour; };
    look.onClick = [this] { chooseLook(); };
    follow.onClick = [this] { chooseFollow(); };
    editPath.onClick = [this, &path] { path.setOpen(!picture.notes.editingPath); };

    const auto step = [this](int by)
    { picture.options.stepSelection(by, static_cast<int>(picture.frame().motion.agents().size())); };
    previous.onClick = [step] { step(-1); };
    next.onClick = [step] { step(1); };
    reset.onClick = [this] { picture.options.orbit = {}; };
    fullWindow.onClick = std::move(onFullWindow);
}

void Toolbar::chooseAxis(int axis)
{
    const auto& frame = picture.frame();
    const auto shown = frame.projection.nearestAxes();
    juce::PopupMenu menu;
    const auto offer = [&](const juce::String& words, int dimension)
    {
        auto chosen = shown;
        if (shown[2] == noDimension && axis == 2) // an empty axis has nothing to give in exchange
            chosen = fitAxes({shown[0], shown[1], maxDimensions}, frame.notes.flight.dimensions);
        menu.addItem(words, true, shown[toSize(axis)] == dimension,
                     [this, chosen = assignAxis(chosen, axis, dimension)]
                     {
                         picture.options.axes = chosen;
                         picture.options.tour = false;
                     });
    };

    if (axis == 2)
        offer("None: a flat view", noDimension);
    for (int dimension = 0; dimension < frame.notes.flight.dimensions; ++dimension)
    {
        auto words = "Dimension " + juce::String(dimension + 1);
        for (const auto& lane : frame.notes.lanes)
            if (usesDimension(lane.source.kind) && lane.source.dimension == dimension)
                words += fromUtf8("  \u00B7  ") + lane.name;
        offer(words, dimension);
    }
    showMenu(menu, axes[toSize(axis)]);
}

void Toolbar::chooseLook()
{
    juce::PopupMenu menu;
    for (const auto choice : {Look::wire, Look::flat, Look::glow})
        menu.addItem(fromUtf8(lookNames[static_cast<std::size_t>(choice)]), true, picture.options.look == choice,
                     [this, choice] { picture.options.look = choice; });
    menu.addSeparator();
    const auto addSwitch = [&](const juce::String& name, bool Options::* option)
    {
        menu.addItem(name, true, picture.options.*option,
                     [this, option] { picture.options.*option = !(picture.options.*option); });
    };
    addSwitch("Trails", &Options::trails);
    addSwitch("Fog", &Options::fog);
    addSwitch("Grid", &Options::grid);
    menu.addSeparator();
    menu.addItem(fromUtf8("Pose the insects\u2026"), Dialogs::of(*this) != nullptr, false, [this] { pose(); });
    showMenu(menu, look);
}

void Toolbar::pose()
{
    const auto show = [toolbar = SafePointer<Toolbar>(this)](const Insects& insects)
    {
        if (toolbar != nullptr)
            toolbar->picture.insects = insects;
    };
    Dialogs::of(*this)->showSheet(std::make_unique<PoseSheet>(picture.insects, userInsectsFile(), show));
}

void Toolbar::chooseFollow()
{
    juce::PopupMenu menu;
    const auto offer = [&](const juce::String& words, Follow choice)
    {
        menu.addItem(words, true, picture.options.follow == choice,
                     [this, choice]
                     {
                         picture.options.follow = choice;
                         picture.options.orbit.pan = {};
                     });
    };
    offer("Fill the view with the swarm", Follow::swarm);
    offer("Stay still, and show the whole room", Follow::nothing);
    offer("Watch the selected insect", Follow::agent);
    offer("Watch the centre", Follow::centre);
    offer("Watch the " + nameOfAgent(0, picture.notes.flight.behaviour).toLowerCase(), Follow::leader);
    showMenu(menu, follow);
}

void Toolbar::refresh()
{
    const auto& options = picture.options;
    const auto& notes = picture.notes;
    const auto shown = picture.frame().projection.nearestAxes();
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
    {
        showChoice(axes[axis], juce::String::charToString(static_cast<juce::juce_wchar>('X' + axis)) + " " +
                                   (shown[axis] == noDimension ? fromUtf8("\u2013") : juce::String(shown[axis] + 1)));
        axes[axis].setEnabled(!notes.editingPath && toSize(notes.flight.dimensions) > axis);
    }

    stage.refresh();
    tour.setToggleState(options.tour, juce::dontSendNotification);

    editPath.setToggleState(notes.editingPath, juce::dontSendNotification);
    showChoice(look, fromUtf8(lookNames[static_cast<std::size_t>(options.look)]));

    const int followed = options.follow == Follow::agent ? std::max(options.selected, 0) : 0;
    if (options.follow == Follow::swarm)
        showChoice(follow, "Swarm");
    else if (options.follow == Follow::nothing || options.follow == Follow::centre)
        showChoice(follow, options.follow == Follow::centre ? "Centre" : "Room");
    else
        showChoice(follow, nameOfAgent(followed, notes.flight.behaviour));
}

void Toolbar::resized()
{
    constexpr int iconWidth = 24;
    constexpr int followWidth = 100;
    constexpr int stageWidth = 54;
    Row row(*this);
    for (auto& axis : axes)
        row.add(axis, 44);
    row.add(tour, 46);
    row.skip(groupGap);
    row.add(look, 48);

    row.add(editPath, 46);

    row.leave(followWidth + 4 * (iconWidth + 2) + groupGap + 2 + stageWidth);
    row.add(previous, iconWidth);
    row.add(follow, followWidth);
    row.add(next, iconWidth);
    row.skip(groupGap);
    row.add(reset, iconWidth);
    row.add(fullWindow, iconWidth);
    row.add(stage, stageWidth);
}

PathBar::PathBar(Session& session, PathEditor& pathToEdit)
    : path(pathToEdit), previous("Previous keyframe", "Selects the previous keyframe (comma).", Icon::left, iconOnly),
      next("Next keyframe", "Selects the next keyframe (full stop).", Icon::right, iconOnly),
      add("Add keyframe", "Adds a keyframe after the selected one (Return, or click in the view).", Icon::add,
          iconOnly),
      remove("Delete keyframe", "Deletes the selected keyframe (Delete, or double-click it).", Icon::trash, iconOnly),
      done("Done", "Stops editing (Escape). The wasp stays on its path."),
      beat(pathBinding(
          session, fields::keyframeBeat.rule,
          [this] { return path.selected() != nullptr ? path.selected()->beat : 0.0; },
          [this](double value) { path.setBeat(value); })),
      length(pathBinding(
          session, fields::pathBeats.rule, [this] { return path.path().lengthBeats; },
          [this](double value) { path.setLength(value); }))
{
    setTitle("Path controls");
    setInterceptsMouseClicks(false, true);
    setBufferedToImage(true);
    place.setTooltip("The arrow keys nudge the selected keyframe, finely with Shift. With Alt they change its beat.");
    place.align(juce::Justification::centred);
    previous.onClick = [this] { path.step(-1); };
    next.onClick = [this] { path.step(1); };
    add.onClick = [this] { path.addBetween(); };
    remove.onClick = [this] { path.remove(); };
    done.onClick = [this] { path.setOpen(false); };
}

void PathBar::refresh()
{
    const auto* selected = path.selected();
    const int count = path.path().count;
    if (selected != nullptr)
        place.setText("Keyframe " + juce::String(selected - path.path().keyframes.data() + 1) + " of " +
                      juce::String(count));
    else
        place.setText(juce::String(count) + (count == 1 ? " keyframe" : " keyframes"));
    previous.setEnabled(count > 0);
    next.setEnabled(count > 0);
    remove.setEnabled(selected != nullptr);
    beat.setEnabled(selected != nullptr);
}

void PathBar::resized()
{
    constexpr int iconWidth = 24;
    constexpr int doneWidth = 56;
    Row row(*this);
    row.add(previous, iconWidth);
    row.add(place, 126);
    row.add(next, iconWidth);
    row.skip(groupGap);
    row.add(add, iconWidth);
    row.add(remove, iconWidth);
    row.skip(groupGap);
    row.add(beat, 110);
    row.skip(groupGap);
    row.add(length, 150);
    row.leave(doneWidth);
    row.add(done, doneWidth);
}
} // namespace swarmline::view
