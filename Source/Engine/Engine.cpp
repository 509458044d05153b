#include "Engine/Engine.h"

#include "Core/FloatMode.h"
#include "Engine/LineScheduler.h"
#include "Notes/AutoChord.h"
#include "Notes/NoteMixer.h"
#include "Swarm/AudioFollower.h"

#include <limits>
#include <utility>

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
        const auto partsOf = [](const NoteSettings& notes) { return notes.on ? notes.parts : 0; };
        const bool midiChanged =
            partsOf(settings.notes) != partsOf(scheduler.settings().notes) || structure.lanes != scheduler.lanes() ||
            structure.voices != scheduler.voices() ||
            settings.lanes.midiMessagesPerSecond != scheduler.settings().lanes.midiMessagesPerSecond;
        scheduler.configure(settings, structure, newPreset);
        if (midiChanged || newPreset)
            midi.configure(structure.lanes, structure.voices, settings.lanes.midiMessagesPerSecond,
                           partsOf(settings.notes));
        chord.configure(settings.chord, settings.notes.tonality, settings.notes.channel);
    }

    void play(const MidiEvent& event) noexcept
    {
        const bool legato = mixer.anyKeyIsPressed();
        if (event.isNoteOn())
        {
            playerHasPlayed = autoPlayIsOn;
            scheduler.stopAutoPlay();
            moveChord(event.sample);
        }
        mixer.play(event);
        if (event.isNoteOn())
            scheduler.noteOn({event.bytes[1], event.bytes[2]}, legato, true);
        if (event.isNoteOn() || event.isNoteOff() || event.endsAllNotes())
            scheduler.setKeysDown(mixer.pitchClassesDown());
    }

    /** Returns the samples until it next has to be moved. */
    double moveChord(int sample) noexcept
    {
        const auto before = chord.notes();
        double samples = std::numeric_limits<double>::infinity();
        if (scheduler.autoPlays() && !scheduler.settings().notes.on)
            samples = std::max(scheduler.samplesIn(chord.moveTo(scheduler.songMoment().beats)), 1.0);
        else
            chord.stop();

        mixer.playChord(chord.notes(), sample);
        bool legato = false;
        for (std::size_t tone = 0; tone < before.size(); ++tone)
            if (const auto& note = chord.notes()[tone]; note.strikes != before[tone].strikes)
                scheduler.noteOn({note.pitch, note.velocity}, std::exchange(legato, true), false);
        return samples;
    }

    void beginBlock(const Block& block) noexcept
    {
        const auto& notes = scheduler.settings().notes;
        const double stepSamples = std::max(scheduler.samplesIn(notes.stepBeats), 1.0);
        midi.beginBlock(block.samples, block.midi, block.bypassed, 1 + static_cast<int>(block.samples / stepSamples));

        // Some hosts drop whatever an empty block sends.
        if (block.samples > 0)
            mixer.beginBlock(block.holdsKeys && !block.bypassed,
                             notes.on && notes.keys == KeyRole::silentChord && !block.bypassed);

        const bool autoPlays =
            autoPlayIsOn && !playerHasPlayed && block.isHeard && !block.bypassed && !mixer.anyKeyIsDown();
        scheduler.setKeysDown(mixer.pitchClassesDown());
        if (scheduler.beginBlock(block, {mixer.anyKeyIsDown(), autoPlays}) || resendIsDue)
            startAfresh(0);
        resendIsDue = false;
    }

    void startAfresh(int sample) noexcept
    {
        midi.resend(sample);
        chord.startAfresh();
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
            mixer.playParts(line->lanes.parts, sample);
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
            const double untilChord = moveChord(sample);
            sendLines(sample, listener);

            int samples = std::min(block.samples, events.empty() ? block.samples : events.front().sample) - sample;
            samples = static_cast<int>(std::min<double>(samples, untilChord));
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
                    startAfresh(sample);
            }
        }
        playUpTo(std::numeric_limits<int>::max(), events);
    }

    LineScheduler scheduler;
    MidiMerger midi;
    AudioFollower audio;
    NoteMixer mixer{midi};
    AutoChord chord;
    bool autoPlayIsOn = false;
    bool playerHasPlayed = false; ///< Since Auto-play was switched on.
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
    parts->mixer.forgetKeys();
    parts->chord.startAfresh();
}

void Engine::update(const ParameterValues& values, const Structure& structure) noexcept
{
    parts->configure(values, structure, false);
}

void Engine::load(const ParameterValues& values, const Structure& structure) noexcept
{
    parts->configure(values, structure, true);
}

void Engine::setAutoPlay(bool on) noexcept
{
    parts->autoPlayIsOn = on;
    parts->playerHasPlayed = parts->playerHasPlayed && on;
}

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
    parts->beginBlock(block);
    parts->runBlock(block, listener);
    parts->scheduler.endBlock();
    return parts->midi.endBlock();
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
    status.notesSounding = parts->mixer.pitchesPlayed();
    status.keysDown = parts->mixer.pitchesDown();
    return status;
}

double Engine::tempo() const noexcept
{
    return parts->scheduler.songMoment().tempo;
}

std::shared_ptr<const Recording> Engine::keep(double bars, const LaneSlots& lanes) const
{
    return parts->scheduler.recorder().keep(wholeLoopBars(bars), lanes);
}
} // namespace swarmline
