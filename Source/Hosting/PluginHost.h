// Plays one synth or effect inside Swarmline, as a destination of the lanes.
#pragma once

#include "Engine/Block.h"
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
struct HostStatus
{
    PluginName plugin; ///< Empty for none. A missing plugin keeps its name.
    bool loaded = false;
    std::string problem; ///< Why a plugin that the project names is not playing.
    int edits = 0;       ///< Counts changes made in the plugin's own window, which the project should save.

    bool operator==(const HostStatus&) const = default;
};

/** What a hand in the plugin's own window has done to the mappings. */
enum class HandEdit
{
    none,
    mapped, ///< The learning lane has a new target.
    moved   ///< A range has a new centre. A drag gives many of these.
};

/** onLine(), process() and takeNewcomer() belong to the audio thread, and never allocate, lock or wait. The rest may be
   called while audio runs, from any other thread unless it says otherwise; it may wait for the message thread, so hold
   no lock that the message thread takes. */
class PluginHost final : public LineListener
{
public:
    /** Plugins of the other kind are refused. */
    explicit PluginHost(PluginKind accepted);
    ~PluginHost() override;

    PluginKind acceptedKind() const noexcept;

    /** Never during process(). Longer blocks than announced are played in parts. */
    void prepare(double sampleRate, int blockSamples, bool offline);

    void onLine(const Line& line) noexcept override;

    /** Once after every block of the engine, with the MIDI that it returned. `audio` is the main bus, of one or two
        channels: a synth's sound is added to it, an effect's replaces it, and with no plugin it is left alone.
        Bypassed, a synth is silent and an effect gives its input, as late as its latency. */
    void process(juce::AudioBuffer<float>& audio, std::span<const MidiEvent> midi,
                 const juce::Optional<juce::AudioPlayHead::PositionInfo>& position, bool bypassed) noexcept;

    /** After process(): whether a plugin has just taken over, and so has missed the MIDI sent before. */
    bool takeNewcomer() noexcept;

    /** Any thread. It can change at any time, so ask after prepare() and restore() and with each poll(). */
    int latencySamples() const noexcept;
    double tailSeconds() const noexcept;

    /** Takes a file, a bundle, an LV2 URI or a catalogue's location. A failure changes nothing.
        If it is the plugin that is missing, it gets the kept state. */
    juce::Result load(const std::string& location);
    void remove();

    /** The plugin with its knobs' own values; for a missing one, whatever restore() was given. */
    HostedState state();

    /** An empty state removes the plugin. One that cannot be loaded is kept, and status() says why. */
    void restore(const HostedState& state);

    HostStatus status() const;

    /** They apply whenever the plugin that they name is loaded. Cheap when nothing has changed. */
    void setMappings(const Mappings& mappings);

    /** Those that a lane can move. */
    std::vector<HostedParameter> parameters() const;

    /** Message thread. A normalised value in the plugin's own words, or nothing if it has no such parameter. */
    std::optional<std::string> valueText(const std::string& parameterId, double value) const;

    /** The next knob to be touched becomes a target of this lane. */
    void learn(std::optional<int> lane);
    std::optional<int> learningLane() const;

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
    std::shared_ptr<Parts> parts;
};
} // namespace swarmline
