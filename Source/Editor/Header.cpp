#include "Editor/Header.h"

#include "Editor/Hosted/HostedPanel.h"
#include "Editor/Presets/PresetBrowser.h"
#include "Editor/Setup/SetupSheet.h"
#include "Editor/Widgets/Layout.h"
#include "Hosting/PluginSlot.h"

namespace swarmline
{
namespace
{
constexpr int logoWidth = 142;
constexpr int widestPresetBar = 480;
constexpr int widestPluginName = 190;

/** The icon's wasp, and the gnats strung out behind it. */
void drawLogo(juce::Graphics& g, juce::Point<float> centre)
{
    const auto dot = [&](float x, float y, float radius, juce::Colour colour)
    {
        g.setColour(colour);
        g.fillEllipse(juce::Rectangle(2.0F * radius, 2.0F * radius).withCentre(centre.translated(x, y)));
    };
    dot(-13.5F, 0.5F, 1.2F, theme::gnat.withAlpha(0.5F));
    dot(-10.5F, 5.0F, 1.6F, theme::gnat.withAlpha(0.62F));
    dot(-5.8F, 8.0F, 2.0F, theme::gnat.withAlpha(0.74F));
    dot(0.2F, 7.0F, 2.3F, theme::gnat.withAlpha(0.87F));
    dot(4.5F, 1.8F, 2.7F, theme::gnat);
    dot(9.5F, -6.2F, 4.3F, theme::wasp);
}

/** It is lit for a project's Audition too, and switches that off for good. */
Binding bindSound(EditorModel& model)
{
    auto binding = model.bindProject(fields::sound);
    binding.get = [&model] { return model.project().sound || model.project().audition ? 1.0 : 0.0; };
    binding.set = [&model](double value)
    {
        model.editProject(
            [value](ProjectSettings& project)
            {
                project.sound = value != 0.0;
                project.audition = false;
            });
    };
    return binding;
}

void describeStep(Button& button, const juce::String& verb, const std::optional<std::string>& step)
{
    button.setEnabled(step.has_value());
    button.setTooltip(step ? verb + ": " + fromUtf8(*step) : "There is nothing to " + verb.toLowerCase() + ".");
}
} // namespace

Header::PresetName::PresetName() : Button("Presets", "Opens the preset browser. A dot marks unsaved changes.") {}

void Header::PresetName::show(const juce::String& nameToShow, bool isEdited)
{
    setButtonText(nameToShow.isEmpty() ? "Untitled" : nameToShow);
    setDescription(getButtonText() + (isEdited ? ", edited" : ""));
    if (update(edited, isEdited))
        repaint();
}

void Header::PresetName::paintButton(juce::Graphics& g, bool isOver, bool)
{
    g.setColour(isOver ? theme::raised : theme::panel);
    g.fillRoundedRectangle(getLocalBounds().toFloat(), theme::controlCorner);
    theme::drawText(g, getButtonText(), getLocalBounds().reduced(20, 0), theme::Type::strong, theme::text,
                    juce::Justification::centred);
    if (edited)
    {
        g.setColour(theme::accent);
        g.fillEllipse(getLocalBounds().removeFromRight(22).withSizeKeepingCentre(6, 6).toFloat());
    }
    theme::drawFocus(g, *this);
}

Header::Header(EditorModel& editorModel, PresetActions& presetActions, Dialogs& dialogs)
    : model(editorModel), presets(presetActions), sound(bindSound(model), Switch::Look::button, Icon::speaker),
      hosted(model.session.variant == Variant::effect ? "Effect" : "Synth",
             "Plays a plugin inside Swarmline, so that lanes can move its knobs directly.", Icon::plug)
{
    addAll(*this, {&previous, &name, &next, &save, &share, &undo, &redo, &sound, &hosted, &setup});
    sound.setVisible(model.session.pluginSlot != nullptr);
    hosted.setVisible(model.session.pluginSlot != nullptr);

    previous.onClick = [this] { presets.step(-1); };
    next.onClick = [this] { presets.step(1); };
    name.onClick = [this, &dialogs] { dialogs.showSheet(std::make_unique<PresetBrowser>(model, presets)); };
    save.onClick = [this] { presets.askToSave(); };
    share.onClick = [this] { showShareMenu(); };
    undo.onClick = [this] { model.session.undo(); };
    redo.onClick = [this] { model.session.redo(); };

    setup.onClick = [this, &dialogs] { dialogs.showSheet(makeSetupSheet(model)); };
    hosted.onClick = [this, &dialogs]
    {
        auto panel = std::make_unique<HostedPanel>(model.session);
        panel->setSize(620, 460);
        dialogs.showSheet(std::move(panel));
    };
}

void Header::showShareMenu()
{
    juce::PopupMenu menu;
    menu.addItem("Copy as a code", [this] { presets.copyCode(); });
    menu.addItem("Paste a code", [this] { presets.pasteCode(); });
    menu.addSeparator();
    menu.addItem("Export a file...", [this] { presets.askToExport(); });
    menu.addItem("Import a file...", [this] { presets.askToImport(); });
    showMenu(std::move(menu), share);
}

void Header::poll()
{
    if (!update(shownRevision, {model.revision()}))
        return;
    name.show(fromUtf8(model.preset().name), model.session.document.settings().presetEdited);
    describeStep(undo, "Undo", model.session.document.undoName());
    describeStep(redo, "Redo", model.session.document.redoName());
    if (hosted.isVisible())
        nameHostedPlugin();
}

void Header::nameHostedPlugin()
{
    const auto loaded = model.session.pluginSlot->status().plugin;
    const auto wanted = model.session.wantedPlugin();
    if (wanted)
        hosted.setButtonText("Load " + fromUtf8(wanted->name) + "?");
    else
        hosted.setButtonText(loaded.name.empty() ? hosted.getTitle() : fromUtf8(loaded.name));
    hosted.setToggleState(wanted.has_value(), juce::dontSendNotification);
    hosted.setDescription(hosted.getButtonText());
    resized();
}

void Header::paint(juce::Graphics& g)
{
    auto area = getLocalBounds().removeFromLeft(logoWidth);
    drawLogo(g, area.removeFromLeft(42).toFloat().getCentre());
    theme::drawText(g, "Swarmline", area, theme::Type::title, theme::text);
}

void Header::resized()
{
    auto row = getLocalBounds().withTrimmedLeft(logoWidth).withSizeKeepingCentre(getWidth() - logoWidth, 28);
    packRight(row, 4, setup);
    if (hosted.isVisible())
        hosted.setBounds(takeRight(row, std::min(hosted.idealWidth(), widestPluginName), 4));
    if (sound.isVisible())
        packRight(row, 4, sound);

    row = row.removeFromLeft(std::min(row.getWidth() - theme::padding, widestPresetBar));

    packRight(row, 2, redo, undo);
    row.removeFromRight(theme::gap);
    packRight(row, 2, share, save, next);
    packLeft(row, 2, previous);
    name.setBounds(row);
}
} // namespace swarmline
