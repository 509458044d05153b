// The kinds of parameter that a host sees.
#pragma once

#include "Patch/Parameter.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <atomic>
#include <cstdint>

namespace swarmline
{
/** How a host hears of a change. It records an edit as automation, and asks to save it. */
enum class Announce
{
    nothing,
    asNews, ///< The value alone, which touches no automation: a preset or a project brought it.
    asEdit,
    asSweep ///< One of a run of moves with no marked end, which together are one edit.
};

/** What a host reads back once it has set a choice that is kept spare, which sounds as the default. */
enum class SpareReads
{
    asDefault, ///< As it is saved, so that a restored state reads the same.
    asSet      ///< An Audio Unit's validation wants every step to keep its value.
};

/** A row of the table. It holds the exact value, of which the host sees only the knob's travel, as a float. */
class SettingParameter final : public juce::AudioProcessorParameterWithID
{
public:
    /** Every change of the value, from whatever thread, adds to the counter. */
    SettingParameter(const Parameter& tableRow, std::atomic<std::uint32_t>& changeCounter, SpareReads howSpareReads);

    double get() const noexcept { return exactValue.load(); }

    /** Any thread. The host hears of it at the next announce(). */
    void set(double newValue, Announce how = Announce::asEdit, std::uint8_t inScenes = 0) noexcept;

    /** The scenes in which this value counts in place of their own: see Overrides. A move by the host makes it all. */
    std::uint8_t overriddenScenes() const noexcept { return overridden.load(); }
    void overrideScenes(std::uint8_t scenes) noexcept;

    /** Not the audio thread. Tells the host if set() has changed the value. */
    void announce();
    bool hasEditToAnnounce() const noexcept { return unannounced == Announce::asEdit; }

    /** Once a heartbeat: ends a sweep that has come to rest. */
    void followSweep();
    void endSweep();

    void beginGesture();
    void endGesture();

    float getValue() const override;
    void setValue(float travel) override;
    float getDefaultValue() const override;
    int getNumSteps() const override;
    bool isDiscrete() const override;
    bool isBoolean() const override;
    juce::String getText(float travel, int maximumLength) const override;
    float getValueForText(const juce::String& text) const override;

private:
    static constexpr float noTravel = -1.0F;

    bool store(double legalValue) noexcept;

    const Parameter& row;

    std::atomic<std::uint32_t>& changes;
    std::atomic<double> exactValue;
    std::atomic<double> lastSet; ///< The host knows it only as a travel.
    std::atomic<std::uint8_t> overridden{0};
    std::atomic<Announce> unannounced{Announce::nothing};
    std::atomic<float> announcedTravel{noTravel};
    std::atomic<int> openGestures{0};
    std::atomic<int> beatsUntilSweepRests{0};

    /** Until then the host may be sending back an edit, which is not automation. */
    std::atomic<int> beatsUntilEchoesEnd{0};

    const SpareReads spareReads;
    std::atomic<float> spareTravel{noTravel};
};

/** A lane's value, for the host to read. */
class OutputParameter final : public juce::AudioProcessorParameterWithID
{
public:
    explicit OutputParameter(int lane);

    /** Audio thread. This takes JUCE's listener lock, the one lock there, so nothing of ours may listen. */
    void publish(float laneValue) noexcept;

    float getValue() const override { return latest.load(std::memory_order_relaxed); }
    void setValue(float travel) override;
    float getDefaultValue() const override { return 0.0F; }
    juce::String getText(float travel, int maximumLength) const override;
    float getValueForText(const juce::String& text) const override;

private:
    std::atomic<float> latest{0.0F};
};
} // namespace swarmline
