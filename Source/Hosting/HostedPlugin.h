// One loaded plugin, and how a stretch of audio goes through it.
#pragma once

#include "Engine/Output.h"
#include "Hosting/Knobs.h"
#include "Hosting/Loader.h"
#include "Hosting/Playhead.h"

#include <atomic>
#include <span>

namespace swarmline
{
class Lv2Worker;

/** A stretch of a block over which the lanes stand still. */
struct HostedSlice
{
    int start = 0;
    int samples = 0; ///< No more than the format's block.
    const LaneValues& lanes;
    const PlayPosition& blockPosition;
    bool bypassed = false;
    bool offline = false; ///< Some hosts say so block by block, and never prepare anew.
    bool leaving = false; ///< Fade out, to silence or to the untouched input.
};

class HostedPlugin final : private juce::AudioPlayHead, private juce::AudioProcessorListener
{
public:
    /** Throws HostingError if the plugin has no audio bus to do its job with. */
    HostedPlugin(LoadedPlugin plugin, PluginKind kind);
    ~HostedPlugin() override;

    const PluginName& name() const noexcept { return loaded.name; }
    const std::string& location() const noexcept { return loaded.location; }
    bool isLv2() const noexcept { return loaded.name.format == "LV2"; }
    juce::AudioPluginInstance& plugin() const noexcept { return *loaded.instance; }
    Knobs& knobs() noexcept { return pluginKnobs; }

    /** Never while it plays. Until the next prepare(), it is not ready. */
    void suspendUnless(const PlayFormat& wanted) noexcept;

    /** Does nothing while it is ready, so it is safe while audio runs. */
    void prepare(const PlayFormat& wanted);
    bool isReady() const noexcept { return ready.load(); }

    /** Runs one block of silence. Never while it plays. */
    void warmUp();

    /** A pause, while audio runs: fadeOut(), then once it is silent suspend(), and resume() to fade in again. */
    void fadeOut() noexcept { pausing = true; }
    bool isSilent() const noexcept { return silent.load(); }
    void suspend() noexcept { ready = false; }
    void resume() noexcept;

    HostedState save();

    /** Whether it has reported a change that is in no parameter, such as a new sample, since this was last asked. */
    bool takeStateChange() noexcept { return stateChanged.exchange(false); }

    /** Never while it plays. Throws HostingError if the state is damaged. */
    void restore(std::span<const std::uint8_t> state);

    /** Audio thread. `midi` counts from the start of the slice, and the plugin may overwrite it. */
    void play(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi, HostedSlice slice) noexcept;

    /** Never while it plays. */
    void reset();

    /** Audio thread: for a start that nothing was heard before. */
    void skipFades(bool bypassed) noexcept;
    bool hasFadedOut() const noexcept { return presence <= 0.0F; }

private:
    PlayPosition getPosition() const override { return position; }
    void audioProcessorParameterChanged(juce::AudioProcessor*, int, float) override {}
    void audioProcessorChanged(juce::AudioProcessor*, const ChangeDetails& details) override;

    void runPlugin(juce::MidiBuffer& midi, bool offline) noexcept;
    void feed(const juce::AudioBuffer<float>& audio, const HostedSlice& slice) noexcept;
    void mix(juce::AudioBuffer<float>& audio, const HostedSlice& slice) noexcept;

    LoadedPlugin loaded;
    std::shared_ptr<Lv2Worker> worker; ///< Of the instance that was prepared, if it has one.
    const PluginKind kind;
    Knobs pluginKnobs;
    PlayFormat format;
    std::atomic<bool> ready{false};
    std::atomic<bool> pausing{false};
    std::atomic<bool> silent{true};
    std::atomic<bool> stateChanged{false};

    int inputs = 0; ///< Of the plugin's channels, how many we feed and how many we hear.
    int outputs = 0;
    juce::AudioBuffer<float> pluginAudio;
    juce::AudioBuffer<float> history; ///< An effect's input, for a bypass as late as the effect.
    int historyEnd = 0;
    PlayPosition position;

    float fadeStep = 1.0F;
    float presence = 0.0F; ///< 0 before it has faded in, and after it has faded out.
    float activity = 1.0F; ///< 0 when bypassed.
};
} // namespace swarmline
