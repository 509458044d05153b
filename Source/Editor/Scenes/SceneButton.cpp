#include "Editor/Scenes/SceneButton.h"

#include "Editor/Overlays.h"
#include "Editor/Presets/Thumbnails.h"
#include "Editor/Widgets/Layout.h"
#include "Patch/SceneEditing.h"

namespace swarmline
{
namespace
{
constexpr int nameHeight = 17;
constexpr juce::uint32 blinkMilliseconds = 160;

class NameForm final : public Form
{
public:
    NameForm(EditorModel& editorModel, int sceneToName)
        : Form("Name scene " + juce::String(sceneToName + 1), "Name it", "Gives the scene this name."),
          model(editorModel), scene(sceneToName)
    {
        constexpr int longestName = 40;
        addAndMakeVisible(name);
        name.setInputRestrictions(longestName);
        name.setText(fromUtf8(model.preset().patch.structure.scenes[toSize(scene)]->name), false);
        name.selectAll();
        setSize(360, 80);
    }

private:
    void layOut(juce::Rectangle<int> area) override { name.setBounds(takeRow(area, 30)); }

    void submit() override
    {
        model.edit("Name Scene",
                   [this](Preset& preset) { nameScene(preset.patch, scene, name.getText().trim().toStdString()); });
        dismiss();
    }

    EditorModel& model;
    int scene;
    TextField name{"Scene name", "What the scene is called.", "Verse"};
};
} // namespace

SceneButton::SceneButton(EditorModel& owner, const ScenePictures& scenePictures, int number)
    : ActionButton(owner, {ActionKind::scene, number}, "Scene " + juce::String(number + 1), {}), editorModel(owner),
      pictures(scenePictures), scene(number)
{
    setComponentID(fromUtf8(parameterOf(ParameterId::scene).key));
    onClick = [this] { choose(); };
    extendMenu = [this](juce::PopupMenu& menu) { addItems(menu); };
    describe();
}

void SceneButton::choose()
{
    auto& session = editorModel.session;
    const auto settings = editorModel.settings().scenes;
    const bool wasStored = editorModel.preset().patch.structure.scenes[toSize(scene)] != nullptr;
    const bool switches = wasStored && settings.scene != scene;
    if (switches)
        left = Choice{*chosenScene(editorModel.preset().patch), session.document.value(ParameterId::morph)};
    session.chooseScene(scene);

    // The build-up has arrived, and must not still be there on the way back.
    if (switches && settings.morphTo == scene && settings.morph > 0.0F)
        session.setValue(ParameterId::morph, 0.0);
    editorModel.poll();

    if (auto* dialogs = Dialogs::of(*this); dialogs != nullptr && !wasStored)
        dialogs->notify(Severity::news, "Your edits now change scene " + juce::String(scene + 1) +
                                            ". For another section, first click an empty scene.");
}

void SceneButton::mouseDown(const juce::MouseEvent& event)
{
    if (event.getNumberOfClicks() == 1)
        left.reset();
    ActionButton::mouseDown(event);
}

SceneButton::Face SceneButton::presentFace() const
{
    const auto& scenes = editorModel.preset().patch.structure.scenes;
    const auto& own = scenes[toSize(scene)];
    if (own == nullptr)
        return {};

    const auto& settings = editorModel.settings().scenes;
    const bool isPlaying = editorModel.session.document.playingScene() == scene;
    const bool isWaiting = !isPlaying && sceneStandingFor(settings.scene, storedScenes(scenes)) == scene;
    return {fromUtf8(own->name),
            true,
            isPlaying,
            isWaiting,
            isWaiting && juce::Time::getMillisecondCounter() / blinkMilliseconds % 2 == 0,
            !isPlaying && settings.morphTo == scene ? settings.morph : 0.0F};
}

void SceneButton::poll()
{
    ActionButton::poll();
    if (!update(face, presentFace()))
        return;
    describe();
    repaint();
}

void SceneButton::describe()
{
    const juce::String state = face.isPlaying   ? "playing"
                               : face.isWaiting ? "waiting"
                               : face.isStored  ? "stored"
                                                : "empty";
    setDescription(face.name.isEmpty() ? state : face.name + ", " + state);

    const auto name = face.name.isEmpty() ? getTitle() : face.name;
    if (!face.isStored)
        setTooltip(
            "An empty scene. Click to store a copy of what is playing here, and then change it into a new section.");
    else
        setTooltip(name + (face.isPlaying ? " is playing, and your edits change it." : ". Click to switch to it.") +
                   " Right-click to name, copy or clear it.");
}

void SceneButton::mouseDoubleClick(const juce::MouseEvent&)
{
    // It is for naming, so the switch that its first click asked for is called off.
    if (const auto before = std::exchange(left, std::nullopt))
    {
        editorModel.session.setValue(ParameterId::morph, before->morph);
        editorModel.session.chooseScene(before->scene);
    }
    askForName();
}

void SceneButton::askForName()
{
    if (auto* dialogs = Dialogs::of(*this);
        dialogs != nullptr && editorModel.preset().patch.structure.scenes[toSize(scene)] != nullptr)
        dialogs->showSheet(std::make_unique<NameForm>(editorModel, scene));
}

void SceneButton::addItems(juce::PopupMenu& menu)
{
    const auto editing = [this](const char* step, std::function<void(Patch&)> change)
    {
        return [this, step, change = std::move(change)]
        { editorModel.edit(step, [&](Preset& preset) { change(preset.patch); }); };
    };

    menu.addItem("Store what is playing here", !face.isPlaying, false,
                 editing("Store Scene", [this](Patch& patch) { storeScene(patch, scene); }));
    if (!face.isStored)
        return;

    const auto& scenes = editorModel.preset().patch.structure.scenes;
    juce::PopupMenu places;
    for (int other = 0; other < maxScenes; ++other)
        if (other != scene)
            places.addItem(scenes[toSize(other)] != nullptr
                               ? juce::String(other + 1) + ", in place of " + fromUtf8(sceneName(scenes, other))
                               : juce::String(other + 1),
                           editing("Copy Scene", [this, other](Patch& patch) { copyScene(patch, scene, other); }));

    menu.addSubMenu("Copy to", std::move(places));
    menu.addItem("Name...", [this] { askForName(); });
    menu.addItem("Morph to this", true, editorModel.settings().scenes.morphTo == scene,
                 [this] { editorModel.session.setValue(ParameterId::morphTo, scene + 1); });
    menu.addItem("Clear", editing("Clear Scene", [this](Patch& patch) { clearScene(patch, scene); }));
}

void SceneButton::drawMotion(juce::Graphics& g, juce::Rectangle<float> area) const
{
    const auto* picture = pictures.of(scene);
    if (picture == nullptr)
        return;

    const float opacity = face.isPlaying ? 1.0F : 0.6F;
    if (picture->lanes.empty())
    {
        strokeOverTime(g, area, theme::gnat.withAlpha(opacity), picture->y);
        return;
    }
    const auto& lane = picture->lanes.front();
    strokeOverTime(g, area, theme::laneColour(editorModel.preset().lanes[toSize(lane.slot)].colour).withAlpha(opacity),
                   lane.values);
}

void SceneButton::paintButton(juce::Graphics& g, bool isOver, bool)
{
    const auto whole = getLocalBounds().toFloat();
    const juce::String number(scene + 1);
    if (!face.isStored)
    {
        g.setColour(isOver ? theme::outline : theme::grid);
        g.drawRoundedRectangle(whole.reduced(0.5F), theme::controlCorner, 1.0F);
        theme::drawText(g, isOver ? "+ " + number : number, getLocalBounds(), theme::Type::body,
                        isOver ? theme::text : theme::faintText, juce::Justification::centred);
        theme::drawFocus(g, *this);
        return;
    }

    g.setColour((face.isPlaying ? theme::raised : theme::panel).brighter(isOver ? 0.12F : 0.0F));
    g.fillRoundedRectangle(whole, theme::controlCorner);
    g.setColour(theme::accent.withAlpha(0.25F));
    g.fillRoundedRectangle(whole.withWidth(face.morph * whole.getWidth()), theme::controlCorner);

    auto area = getLocalBounds().reduced(6, 1);
    auto words = area.removeFromTop(nameHeight);
    const bool isLit = face.isPlaying || face.isBlinkedOn;
    theme::drawText(g, number, words.removeFromLeft(11), theme::Type::caption,
                    isLit ? theme::accent : theme::faintText);
    theme::drawText(g, face.name, words.withRight(getWidth() - 2), theme::Type::caption,
                    isLit ? theme::text : theme::dimText);
    drawMotion(g, area.withTrimmedBottom(3).toFloat());

    if (isLit)
    {
        g.setColour(theme::accent);
        g.drawRoundedRectangle(whole.reduced(0.75F), theme::controlCorner, 1.5F);
    }
    theme::drawFocus(g, *this);
}
} // namespace swarmline
