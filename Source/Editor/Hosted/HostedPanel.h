// Chooses, opens and removes the plugin that plays inside Swarmline.
#pragma once

#include "Editor/FilePicker.h"
#include "Editor/Hosted/SearchList.h"
#include "Editor/Widgets/Button.h"
#include "Editor/Widgets/Polled.h"
#include "Hosting/KeptCatalogue.h"
#include "Hosting/PluginSlot.h"

namespace swarmline
{
class Session;

/** A sheet, with its own size and title. The session must have a host. */
class HostedPanel final : public juce::Component, public Polled
{
public:
    explicit HostedPanel(Session& session);
    ~HostedPanel() override;

    void poll() override;
    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    void offer(std::vector<ListedPlugin> listed);
    void pickFile();
    void useFile(const juce::File& file);
    void choose(const std::string& location);
    void load(const std::string& location);
    void tryAgain();

    /** Replacing a plugin discards its settings, and cannot be undone. */
    void askToDiscard(const juce::String& verb, const std::function<void()>& action);

    /** Only among those that are installed: a preset cannot name a file to run. */
    const ListedPlugin* findWanted() const;
    void showStatus();
    void showMessage(const juce::String& words, juce::Colour colour);

    Session& session;
    PluginSlot& pluginSlot;
    const juce::String noun; ///< "synth" or "effect".
    SlotStatus status;
    juce::SharedResourcePointer<KeptCatalogue> catalogue;
    KeptCatalogue::Listing listing;
    bool showsOneBundle = false;
    std::vector<ListedPlugin> plugins;

    Label name{{}, theme::Type::strong, theme::text};
    Label message;
    Button open{"Window", "Opens the plugin's own window.", Icon::expand};
    Button retry{"Try again", "Loads the plugin with its kept settings. Save your work first, in case it crashes."};
    Button loadWanted{"Load it", "Loads the plugin that this preset was made for.", Icon::plug, Button::Look::primary};
    Button remove{"Remove", "Unloads the plugin. The lanes keep their targets.", Icon::trash};
    SearchList list{"Search plugins", "The plugins in the standard folders. Only the one that you choose is run."};
    Button file{"Choose a file", "Loads a plugin from outside the standard folders."};
    Label note{"A hosted plugin shares Swarmline's process.", theme::Type::caption, theme::faintText};
    FilePicker picker;
    juce::Rectangle<int> card;
};
} // namespace swarmline
