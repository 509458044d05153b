// Plays one synth or effect inside Swarmline, as an output of the lanes.
#pragma once

#include "Engine/Output.h"
#include "Hosting/Catalogue.h"
#include "Hosting/Mappings.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace swarmline
{
struct SlotStatus
{
    PluginName plugin; ///< Empty for none. A missing plugin keeps its name.
    bool loaded = false;
    std::string problem; ///< Why a plugin that the project names is not playing.
    int edits = 0;       ///< Counts changes made in the plugin's own window, which the project should save.

    bool operator==(const SlotStatus&) const = default;
};

/** While Map is on, each knob that is touched gets a lane of its own, or joins the one that was picked. */
struct MapMode
{
    std::optional<int> pickedLane;

    bool operator==(const MapMode&) const = default;
};

/** What a hand in the plugin's own window has done to the mappings. */
enum class HandEdit
{
    none,
    mapped, ///< A knob has been mapped.

    moved ///< A range has a new centre. A drag gives many of these.
};

/** A synth's sound is added to the main bus, an effect's replaces it, and with no plugin it is left alone. Bypassed, a
    synth is silent and an effect gives its input, as late as its latency.

    What is not part of Output may be called while audio runs, from any other thread unless it says otherwise. It may
    wait for the message thread, so hold no lock that the message thread takes. */
class PluginSlot final : public Output
{
public:
    /** Plugins of the other kind are refused. With an `owner`, the plugin sees its host's whole playhead. */
    explicit PluginSlot(PluginKind accepted, const juce::AudioProcessor* owner = nullptr);
    ~PluginSlot() override;

    PluginKind acceptedKind() const noexcept;

    void prepare(const PlayFormat& format) override;
    void onLine(const Line& line) noexcept override;
    void end(const BlockEnd& result) noexcept override;
    void reset() override;

    /** These can change at any time, so ask after prepare() and restore() and with each poll(). */
    int latencySamples() const noexcept override;

    /** Any thread, without waiting. */
    bool holdsPlugin() const noexcept;

    /** Takes a file, a bundle, an LV2 URI or a catalogue's location. A failure changes nothing.
        If it is the plugin that is missing, it gets the kept state. */
    juce::Result load(const std::string& location);
    void remove();

    /** The plugin with its knobs' own values; for a missing one, whatever restore() was given. */
    HostedState state();

    /** An empty state removes the plugin, and one of the loaded plugin is given to that instance. One that cannot be
        loaded, or whose plugin crashed or hung the last time, is kept, and status() says why. */
    void restore(const HostedState& state);

    /** Loads the plugin that status() has a problem with, even if it crashed the last time. */
    void tryAgain();

    /** Before a render, on the message thread: lets the plugin start and finish what it loads in the background. */
    void finishLoading(const std::function<bool()>& keepWaiting);

    SlotStatus status() const;

    /** They apply whenever the plugin that they name is loaded. Cheap when nothing has changed. */
    void setMappings(const Mappings& mappings);

    /** Those that a lane can move. */
    std::vector<KnobInfo> parameters() const;

    /** Message thread. A normalised value in the plugin's own words, or nothing if it has no such parameter. */
    std::optional<std::string> valueText(const std::string& parameterId, double value) const;

    /** Gives the knobs that are named new places of their own. */
    void placeKnobs(const KnobPlaces& places);

    /** Nothing for off, as it is once the plugin or its window has gone. */
    void setMapMode(std::optional<MapMode> mode);
    std::optional<MapMode> mapMode() const;

    /** Message thread, many times a second: frees plugins that have faded out, and returns whether followHands() has
        something to do. */
    bool poll();

    /** Message thread. Writes touches and moves into the preset, whose mappings the caller then sets as usual. */
    HandEdit followHands(Preset& preset);

    /** Message thread. The window takes the look of `beside`, so close it before that look is destroyed. */
    void openWindow(juce::Component* beside);
    void closeWindow();

private:
    struct Parts;
    const juce::AudioProcessor* processor;
    std::shared_ptr<Parts> parts;
};
} // namespace swarmline
