// Gives each played note a channel of MPE's lower zone, and lets a gnat move it there.
#pragma once

#include "Midi/MidiWire.h"
#include "Midi/MpeZone.h"

#include <array>
#include <cstdint>
#include <optional>

namespace swarmline
{
/** It sees every note, also while it is off, and ends each on the channel where it began. So no note sticks, whatever
    is switched while it sounds. Voice n plays on channel n + 2. */
class MidiVoices
{
public:
    /** The switches from sustain up. */
    static constexpr int pedalCount = 6;

    explicit MidiVoices(MidiWire& output) noexcept;

    void prepare(double sampleRate) noexcept { rate = sampleRate; }
    void configure(const VoiceSettings& voices) noexcept;

    /** Whether a played event could become several in the coming block. */
    bool isEngaged() const noexcept { return settings.on || heldCount > 0; }

    /** Announces or withdraws the zone, and puts the channels that it has left to rest, if that is due and it may send.
     */
    void beginBlock(bool bypassed, bool maySendInBlock) noexcept;

    /** Returns the event, perhaps on another channel, unless it has been dealt with. */
    std::optional<MidiEvent> play(const MidiEvent& event) noexcept;
    void send(const LaneValues& values) noexcept;
    void forget() noexcept;
    void forgetZone() noexcept { zone.forget(); }

private:
    /** Timbre, pressure and bend, in MIDI's units. */
    using Touch = std::array<int, 3>;
    static constexpr Touch untouched{64, 0, midi::bendCentre};

    enum class Key : std::uint8_t
    {
        up,
        passed, ///< Sounding on the player's own channel.
        voiced,
        stolen ///< Still down, but its note has been ended.
    };

    struct Voice
    {
        int channel = 2;
        std::array<MidiControl, 3> controls{};
        VoiceValues gnat;
        Touch touch = untouched;
        bool used = false; ///< Its channel may be away from neutral.
        bool held = false;
        bool sustained = false;
        int playedChannel = 1;
        int pitch = 0;
        std::uint64_t turn = 0; ///< When it was last taken or let go, in order.
        std::int64_t ringsUntil = 0;
    };

    /** Where a pedal is down. */
    struct Pedal
    {
        bool onOwnChannel = false;
        bool onMaster = false;
    };

    struct PlayedChannel
    {
        std::array<Key, 128> keys{};
        Touch touch = untouched;
        std::int64_t touchedAt = 0;
        std::array<Pedal, pedalCount> pedals{};
    };

    bool noteOn(const MidiEvent& event) noexcept;
    bool noteOff(const MidiEvent& event) noexcept;
    void endNotes(int playedChannel) noexcept;
    void letGo(Voice& voice, MidiEvent noteOffEvent, Key leaves) noexcept;
    void express(const MidiEvent& event, std::size_t expression) noexcept;
    std::optional<MidiEvent> pressKey(const MidiEvent& event) noexcept;
    MidiEvent routeController(const MidiEvent& event) noexcept;
    void resetControllers(int playedChannel, bool onMaster) noexcept;
    void setSustained(bool down) noexcept;

    void restChannels() noexcept;
    int valueOf(const Voice& voice, std::size_t expression) const noexcept;
    bool isSounding(const Voice& voice) const noexcept;
    std::int64_t endOfTail() const noexcept;
    Voice* voiceOf(const MidiEvent& event) noexcept;
    Key& keyOf(int channel, int note) noexcept;

    MidiWire& wire;
    MpeZone zone{wire};
    VoiceSettings settings;
    std::array<Voice, maxVoices> bank{};
    std::array<PlayedChannel, midi::channelCount> played{};
    double rate = 48000.0;
    std::uint64_t turns = 0;
    int heldCount = 0;
    bool maySend = false;
    bool active = false;
    bool needsRest = false;
    bool sustained = false;
};
} // namespace swarmline
