// A hosted plugin's parameters, shared between the lanes that move them and the hand that owns them.
#pragma once

#include "Core/TripleBuffer.h"
#include "Hosting/Lv2Bundles.h"
#include "Hosting/Mappings.h"
#include "Lanes/KnobSwing.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace swarmline
{
/** move() and elapse() belong to the audio thread. One other thread at a time may call the rest. */
class Knobs
{
public:
    /** JUCE relays the moves in an LV2's window on the audio thread. In other formats, a change there comes from MIDI.
     */
    Knobs(juce::AudioPluginInstance& plugin, bool handsArriveWithAudio, const PortFeels& feels);
    ~Knobs();

    /** Before each slice: writes the lanes' values, and puts back the knobs that are no longer mapped. */
    void move(const LaneValues& lanes) noexcept;

    /** After each slice. */
    void elapse(double seconds) noexcept;

    /** Targets that name no parameter of this plugin are ignored. */
    void route(const Mappings& mappings);

    /** Moves the knobs that are named, as a hand would, though takeHandMoves() does not hear of it. */
    void place(const KnobPlaces& places);

    std::vector<KnobInfo> list() const;

    /** Where a hand left it, whatever the lanes are doing to it. */
    float ownValue(const juce::AudioProcessorParameter& parameter) const;
    std::optional<std::string> valueText(const std::string& id, double value) const;

    /** Runs something that reads the plugin's state, and returns the own value of each knob that the state may have
        wrong: one that is being modulated, or was set so lately that the plugin had not been run since. */
    std::vector<KnobInfo> correctionsTo(const std::function<void()>& reading) const;

    /** Runs something that disturbs the parameters, such as loading a state, which must not be taken for a hand, and
        then sets these own values. Never while audio runs. */
    void correctAfter(const std::function<void()>& disturbance, const std::vector<KnobInfo>& corrections);

    /** Before a state is loaded: what it sets becomes each knob's own value. Never while audio runs. */
    void forgetModulation() noexcept;

    bool hasHandMoves() const noexcept { return handMoved.load(); }

    /** The knobs that a hand has moved since the last call, the one most likely meant first. */
    std::vector<KnobInfo> takeHandMoves();

    /** For a window that closes in the middle of a drag. */
    void letGo() noexcept;

private:
    class Knob;

    /** The knob is put where the flight has it. Then lanes with a From and a To swing it around the mean of their
        centres instead, and those with a depth swing it along its taper. */
    struct Route
    {
        Knob* knob = nullptr;
        float centre = 0.0F;
        int handMoves = 0; ///< How many of them the centre takes into account.
        std::vector<KnobSwing> ranges{};
        std::vector<KnobSwing> swings{};
        std::optional<FlownKnob> flight{};
    };

    Knob* find(const std::string& id) const;

    const bool handsArriveWithAudio;
    std::vector<std::unique_ptr<Knob>> knobs;
    std::map<std::string, Knob*> byId;
    std::map<const juce::AudioProcessorParameter*, Knob*> byParameter;
    std::vector<Knob*> routed;
    TripleBuffer<std::vector<Route>> routes;
    std::atomic<std::uint64_t> slicesRun{0};
    std::atomic<double> secondsRun{0.0};
    std::atomic<bool> handMoved{false};
    std::atomic<bool> deaf{false};
    std::atomic<juce::Thread::ThreadID> audioThread{nullptr}; ///< Only during a slice.
};
} // namespace swarmline
