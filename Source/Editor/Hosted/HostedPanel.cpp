#include "Editor/Hosted/HostedPanel.h"

#include "Editor/Widgets/Dialogs.h"
#include "Editor/Widgets/Layout.h"
#include "Hosting/Lv2Bundles.h"
#include "Session/Session.h"

namespace swarmline
{
HostedPanel::HostedPanel(Session& newSession)
    : session(newSession), pluginSlot(*session.pluginSlot),
      noun(pluginSlot.acceptedKind() == PluginKind::synth ? "synth" : "effect"), status(pluginSlot.status())
{
    setTitle(pluginSlot.acceptedKind() == PluginKind::synth ? "Play a synth inside Swarmline"
                                                            : "Run an effect inside Swarmline");
    message.wrap();
    note.align(juce::Justification::centredRight);
    list.setExplicitFocusOrder(1);
    list.setItems({}, "Looking through the plugin folders.");

    list.onChoose = [this](std::size_t index) { choose(plugins[index].location); };
    open.onClick = [this] { pluginSlot.openWindow(this); };
    retry.onClick = [this] { tryAgain(); };
    remove.onClick = [this] { askToDiscard("Remove", [this] { pluginSlot.remove(); }); };
    loadWanted.onClick = [this]
    {
        if (const auto* wanted = findWanted())
            choose(wanted->location);
    };
    file.onClick = [this] { pickFile(); };

    for (auto* child :
         std::initializer_list<Component*>{&name, &message, &open, &retry, &loadWanted, &remove, &list, &file, &note})
        addAndMakeVisible(child);
    setSize(620, 460);
    showStatus();
    catalogue->watch();
}

HostedPanel::~HostedPanel()
{
    catalogue->stopWatching();
}

void HostedPanel::poll()
{
    if (!showsOneBundle && update(listing, catalogue->listing()))
        offer(*listing);
    if (update(status, pluginSlot.status()))
        showStatus();
}

void HostedPanel::offer(std::vector<ListedPlugin> listed)
{
    plugins = std::move(listed);
    std::erase_if(plugins, [this](const ListedPlugin& plugin)
                  { return plugin.kind != PluginKind::unknown && plugin.kind != pluginSlot.acceptedKind(); });
    list.whenNoneMatch =
        pluginSlot.acceptedKind() == PluginKind::effect
            ? "No effect matches. To play a synth inside, use the instrument, Swarmline, in place of FX."
            : "No synth matches. To play an effect inside, use Swarmline FX.";
    std::vector<SearchList::Item> items;
    items.reserve(plugins.size());
    for (const auto& plugin : plugins)
        items.push_back({plugin.name, plugin.format});
    list.setItems(std::move(items), "No " + noun + " was found in the standard plugin folders.");
    if (session.wantedPlugin())
        showStatus();
}

const ListedPlugin* HostedPanel::findWanted() const
{
    const auto wanted = session.wantedPlugin();
    const auto isWanted = [&](const ListedPlugin& plugin)
    { return plugin.format == wanted->format && (plugin.location == wanted->id || plugin.name == wanted->name); };
    const auto found = wanted ? std::ranges::find_if(plugins, isWanted) : plugins.end();
    return found != plugins.end() ? &*found : nullptr;
}

void HostedPanel::pickFile()
{
    if (auto* dialogs = Dialogs::of(*this))
        picker.ask(*dialogs,
                   {FileRequest::Purpose::openFileOrFolder, "Choose a plugin, or any file inside its bundle", "*"},
                   [this](const auto& files) { useFile(files[0]); });
}

void HostedPanel::useFile(const juce::File& picked)
{
    std::vector<ListedPlugin> inside;
    for (const auto& plugin : readLv2Bundle(picked.isDirectory() ? picked : picked.getParentDirectory()))
        if (plugin.kind == pluginSlot.acceptedKind())
            inside.push_back({plugin.name, "LV2", locationInBundle(plugin), plugin.kind});
    if (inside.size() < 2)
    {
        choose(picked.getFullPathName().toStdString());
        return;
    }
    showsOneBundle = true;
    offer(std::move(inside));
    showMessage("That bundle holds several plugins. Choose one of them below.", theme::text);
}

void HostedPanel::choose(const std::string& location)
{
    askToDiscard("Replace", [this, location] { load(location); });
}

void HostedPanel::load(const std::string& location)
{
    juce::MouseCursor::showWaitCursor();
    const auto wanted = session.wantedPlugin();
    const auto result = pluginSlot.load(location);
    juce::MouseCursor::hideWaitCursor();
    status = pluginSlot.status();
    if (wanted && result.wasOk() && isSamePlugin(*wanted, status.plugin))
        session.takeUpWantedPlugin();
    showStatus();
    if (result.failed())
        showMessage(result.getErrorMessage(), theme::danger);
}

void HostedPanel::tryAgain()
{
    juce::MouseCursor::showWaitCursor();
    pluginSlot.tryAgain();
    juce::MouseCursor::hideWaitCursor();
    status = pluginSlot.status();
    showStatus();
}

void HostedPanel::askToDiscard(const juce::String& verb, const std::function<void()>& action)
{
    auto* dialogs = Dialogs::of(*this);
    if (dialogs == nullptr || !remove.isEnabled())
    {
        action();
        return;
    }
    const auto* warning =
        status.loaded ? "Its settings go with it, and Undo cannot bring them back."
                      : "Its kept settings are lost, unless you are loading the same plugin from another place.";
    dialogs->confirm(verb + " " + name.getTitle() + "?", warning, verb,
                     [alive = SafePointer{this}, action]
                     {
                         if (alive != nullptr)
                             action();
                     });
}

void HostedPanel::showStatus()
{
    const bool missing = !status.problem.empty();
    open.setEnabled(status.loaded);
    open.setVisible(!missing);
    retry.setVisible(missing);
    remove.setEnabled(status.loaded || missing);
    const auto unnamed = missing ? "Unknown " + noun : "No " + noun + " is loaded";
    name.setText(status.plugin.name.empty() ? unnamed : fromUtf8(status.plugin.name));

    const auto wanted = session.wantedPlugin();
    loadWanted.setVisible(findWanted() != nullptr);
    if (missing)
        showMessage(fromUtf8(status.problem), theme::warning);
    else if (wanted)
        showMessage("This preset was made for " + fromUtf8(wanted->name) +
                        (loadWanted.isVisible() || listing == nullptr ? "." : ", which is not in the plugin folders."),
                    theme::text);
    else if (status.loaded)
        showMessage("To move its knobs, switch Map on and turn them. To fly between its sounds, open the Fly page.",
                    theme::dimText);
    else
        showMessage("Choose one, and the lanes can move its knobs directly, with no MIDI routing.", theme::dimText);
}

void HostedPanel::showMessage(const juce::String& words, juce::Colour colour)
{
    message.setText(words);
    message.setTextColour(colour);
    resized();
    repaint();
}

void HostedPanel::paint(juce::Graphics& g)
{
    theme::fillPanel(g, card, theme::window);
}

void HostedPanel::resized()
{
    auto area = getLocalBounds();
    const int messageHeight = std::min(message.idealHeight(getWidth() - 2 * theme::padding), getHeight() / 3);
    card = area.removeFromTop(theme::controlHeight + theme::gap + messageHeight + 2 * theme::padding);

    auto inside = card.reduced(theme::padding);
    auto top = inside.removeFromTop(theme::controlHeight);
    for (auto* button : {&remove, retry.isVisible() ? &retry : &open})
    {
        button->setBounds(top.removeFromRight(button->idealWidth()));
        top.removeFromRight(theme::gap);
    }
    if (loadWanted.isVisible())
        packRight(top, theme::gap, loadWanted);
    name.setBounds(top);
    message.setBounds(inside.withTrimmedTop(theme::gap));

    auto bottom = area.removeFromBottom(theme::controlHeight);
    file.setBounds(bottom.removeFromLeft(file.idealWidth()));
    note.setBounds(bottom);
    list.setBounds(area.reduced(0, theme::padding));
}
} // namespace swarmline
