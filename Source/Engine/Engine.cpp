#include "Engine/Engine.h"

#include "Core/FloatMode.h"
#include "Engine/LineScheduler.h"
#include "Midi/SoundingNotes.h"
#include "Swarm/AudioFollower.h"

#include <limits>

namespace swarmline
{
namespace
{
/** How often audio that steers is passed on to the flight. */
constexpr int samplesPerListen = 128;
} // namespace

struct Engine::Parts
{
    void configure(const ParameterValues& values, const Structure& structure, bool newPreset) noexcept
    {
        const ScopedFloatMode floatMode;
        const auto settings = values.toSettings();
        const bool midiChanged =
            structure.lanes != scheduler.lanes() || structure.voices != scheduler.voices() ||
            settings.lanes.midiMessagesPerSecond != scheduler.settings().lanes.midiMessagesPerSecond;
        scheduler.configure(settings, structure, newPreset);
        if (midiChanged || newPreset)
            midi.configure(structure.lanes, structure.voices, settings.lanes.midiMessagesPerSecond);
    }

    void play(const MidiEvent& event) noexcept
    {
        midi.play(event);
        if (event.isNoteOn())
            scheduler.noteOn(event.bytes[1], event.bytes[2], heldNotes.anyKeyIsDown());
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
        while (const auto line = scheduler.takeLine(sample))
        {
            midi.send(sample, line->lanes);
            listener.onLine(*line);
        }
    }

    void runBlock(const Block& block, LineListener& listener) noexcept
    {
        const auto& flight = scheduler.settings().flight;
        const bool listens = heedsAudio(flight);
        auto events = block.midi;
        for (int sample = 0; sample < block.samples;)
        {
            events = playUpTo(sample, events);
            sendLines(sample, listener);

            int samples = std::min(block.samples, events.empty() ? block.samples : events.front().sample) - sample;
            samples = scheduler.samplesUntilDue(listens ? std::min(samples, samplesPerListen) : samples);
            const bool wrapped = scheduler.run(samples);
            if (listens)
            {
                const bool onset =
                    audio.listen(block.audio, sample, sample + samples, flight.steering.audioSensitivity);
                scheduler.hear(audio.level(), onset);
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

    LineScheduler scheduler;
    MidiMerger midi;
    AudioFollower audio;
    SoundingNotes heldNotes;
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
    parts->scheduler.setSampleRate(sampleRate);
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

void Engine::setAutoPlay(bool) noexcept {}

void Engine::restart() noexcept
{
    parts->scheduler.pressRestart();
}

void Engine::introduce() noexcept
{
    parts->midi.introduce();
}

void Engine::drop(const Place& place) noexcept
{
    const ScopedFloatMode floatMode;
    parts->scheduler.drop(place);
}

std::span<const MidiEvent> Engine::process(const Block& block, LineListener& listener) noexcept
{
    const ScopedFloatMode floatMode;
    auto& scheduler = parts->scheduler;
    auto& midi = parts->midi;
    midi.beginBlock(block.samples, block.midi, block.bypassed);
    if (scheduler.beginBlock(block, parts->heldNotes.anyKeyIsDown()) || parts->resendIsDue)
        midi.resend(0);
    parts->resendIsDue = false;
    parts->runBlock(block, listener);
    scheduler.endBlock();
    return midi.endBlock();
}

void Engine::capture(Scene& scene) const noexcept
{
    const ScopedFloatMode floatMode;
    parts->scheduler.capture(scene);
}

Status Engine::status() const noexcept
{
    auto status = parts->scheduler.status();
    status.midi = parts->midi.traffic();
    return status;
}

std::shared_ptr<const Recording> Engine::keep(double bars, const LaneSlots& lanes) const
{
    return parts->scheduler.recorder().keep(wholeLoopBars(bars), lanes);
}
} // namespace swarmline
