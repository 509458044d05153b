#include "Engine/Engine.h"

#include "Core/FloatMode.h"
#include "Engine/Conductor.h"
#include "Swarm/AudioFollower.h"

#include <bitset>
#include <limits>

namespace swarmline
{
namespace
{
/** How often audio that steers is passed on to the flight. */
constexpr int samplesPerListen = 128;

class HeldNotes
{
public:
    void follow(const MidiEvent& event) noexcept
    {
        auto& keys = channels[toSize(event.channel() - 1)];
        if (event.isNoteOn() || event.isNoteOff())
            keys.set(event.bytes[1] & 0x7FU, event.isNoteOn());
        else if (event.endsAllNotes())
            keys.reset();
        else
            return;
        anyHeld = std::ranges::any_of(channels, [](const auto& channel) { return channel.any(); });
    }

    bool any() const noexcept { return anyHeld; }

private:
    std::array<std::bitset<128>, 16> channels{};
    bool anyHeld = false;
};
} // namespace

struct Engine::Parts
{
    void configure(const ParameterValues& values, const Structure& structure, bool newPreset) noexcept
    {
        const ScopedFloatMode floatMode;
        const auto settings = values.toSettings();
        const bool midiChanged =
            structure.lanes != conductor.lanes() || structure.voices != conductor.voices() ||
            settings.lanes.midiMessagesPerSecond != conductor.settings().lanes.midiMessagesPerSecond;
        conductor.configure(settings, structure, newPreset);
        if (midiChanged || newPreset)
            midi.configure(structure.lanes, structure.voices, settings.lanes.midiMessagesPerSecond);
    }

    void play(const MidiEvent& event) noexcept
    {
        midi.play(event);
        if (event.isNoteOn())
            conductor.noteOn(event.bytes[1], event.bytes[2], heldNotes.any());
        heldNotes.follow(event);
    }

    /** Plays the events due by this sample, and returns the rest. */
    std::span<const MidiEvent> playUpTo(int sample, std::span<const MidiEvent> events) noexcept
    {
        for (; !events.empty() && events.front().sample <= sample; events = events.subspan(1))
            play(events.front());
        return events;
    }

    void sendLines(int sample, LineListener& listener) noexcept
    {
        while (const auto line = conductor.takeLine(sample))
        {
            midi.send(sample, line->lanes);
            listener.onLine(*line);
        }
    }

    void runBlock(const Block& block, LineListener& listener) noexcept
    {
        const auto& flight = conductor.settings().flight;
        const bool listens = heedsAudio(flight);
        auto events = block.midi;
        for (int sample = 0; sample < block.samples;)
        {
            events = playUpTo(sample, events);
            sendLines(sample, listener);

            int samples = std::min(block.samples, events.empty() ? block.samples : events.front().sample) - sample;
            samples = conductor.samplesUntilDue(listens ? std::min(samples, samplesPerListen) : samples);
            const bool wrapped = conductor.run(samples);
            if (listens)
            {
                const bool onset =
                    audio.listen(block.audio, sample, sample + samples, flight.steering.audioSensitivity);
                conductor.hear(audio.level(), onset);
            }
            sample += samples;
            if (wrapped)
            {
                resendIsDue = sample == block.samples;
                if (!resendIsDue)
                    midi.resend(sample);
            }
        }
        playUpTo(std::numeric_limits<int>::max(), events);
    }

    Conductor conductor;
    MidiOutput midi;
    AudioFollower audio;
    HeldNotes heldNotes;
    bool resendIsDue = false;
};

Engine::Engine()
{
    const ScopedFloatMode floatMode;
    parts = std::make_unique<Parts>();

    // Whatever happens first, there is something to fly, and the parameter table is built off the audio thread.
    const Patch patch;
    prepare(48000.0);
    load(patch.values, patch.structure);
}

Engine::~Engine() = default;

void Engine::prepare(double sampleRate) noexcept
{
    const ScopedFloatMode floatMode;
    if (!std::isfinite(sampleRate) || sampleRate < 1.0)
        return;
    parts->conductor.setSampleRate(sampleRate);
    parts->midi.prepare(sampleRate);
    parts->audio.prepare(sampleRate);
    parts->heldNotes = {};
}

void Engine::update(const ParameterValues& values, const Structure& structure) noexcept
{
    parts->configure(values, structure, false);
}

void Engine::load(const ParameterValues& values, const Structure& structure) noexcept
{
    parts->configure(values, structure, true);
}

void Engine::restart() noexcept
{
    parts->conductor.pressRestart();
}

void Engine::introduce() noexcept
{
    parts->midi.introduce();
}

void Engine::drop(const Place& place) noexcept
{
    const ScopedFloatMode floatMode;
    parts->conductor.drop(place);
}

std::span<const MidiEvent> Engine::process(const Block& block, LineListener& listener) noexcept
{
    const ScopedFloatMode floatMode;
    auto& conductor = parts->conductor;
    auto& midi = parts->midi;
    midi.beginBlock(block.samples, block.midi, block.bypassed);
    if (conductor.beginBlock(block, parts->heldNotes.any()) || parts->resendIsDue)
        midi.resend(0);
    parts->resendIsDue = false;
    parts->runBlock(block, listener);
    conductor.endBlock();
    return midi.endBlock();
}

void Engine::capture(Scene& scene) const noexcept
{
    const ScopedFloatMode floatMode;
    parts->conductor.capture(scene);
}

Status Engine::status() const noexcept
{
    auto status = parts->conductor.status();
    status.midi = parts->midi.traffic();
    return status;
}

std::shared_ptr<const Recording> Engine::keep(double bars, const LaneSlots& lanes) const
{
    return parts->conductor.recorder().keep(wholeLoopBars(bars), lanes);
}
} // namespace swarmline
