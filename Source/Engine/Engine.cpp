#include "Engine/Engine.h"

#include "Core/FloatMode.h"
#include "Engine/SceneScheduler.h"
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

struct MidiSetup
{
    LaneSlots lanes{};
    VoiceSettings voices;
    double messagesPerSecond = 0.0;
    int playingParts = 0;

    bool operator==(const MidiSetup&) const = default;
};
} // namespace

struct Engine::Parts
{
    void configure(const ParameterValues& values, const Structure& structure, const Overrides& overrides,
                   bool newPreset) noexcept
    {
        const ScopedFloatMode floatMode;
        scheduler.configure(values, overrides, structure, newPreset);

        const auto widest = withEveryPart(values, structure.scenes, overrides);
        const int playingParts =
            widest.get(ParameterId::notesOn) != 0.0 ? static_cast<int>(widest.get(ParameterId::notesParts)) : 0;
        followScene({scheduler.playing().lanes(), structure.voices, values.get(ParameterId::midiRate), playingParts},
                    newPreset);
    }

    /** Gives MIDI and Auto-play the settings of the scene that is playing. */
    void followScene(const MidiSetup& setup, bool newPreset) noexcept
    {
        if (setup != midiSetup || newPreset)
        {
            midiSetup = setup;
            midi.configure(setup.lanes, setup.voices, setup.messagesPerSecond, setup.playingParts);
        }
        chord.configure(settings().chord, settings().notes.tonality, settings().notes.channel);
    }

    const Settings& settings() const noexcept { return scheduler.playing().settings(); }

    void noteOn(TakeFollower::Note note, bool legato, bool live) noexcept
    {
        scheduler.forEachHeard([&](LineScheduler& lines) { lines.noteOn(note, legato, live); });
    }

    void followKeys() noexcept
    {
        scheduler.forEachFlown([this](LineScheduler& lines) { lines.setKeysDown(mixer.pitchClassesDown()); });
    }

    void play(const MidiEvent& event) noexcept
    {
        const bool legato = mixer.anyKeyIsPressed();
        if (event.isNoteOn())
        {
            playerHasPlayed = autoPlayIsOn;
            autoPlays = false;
            scheduler.forEachFlown([](LineScheduler& lines) { lines.stopAutoPlay(); });
            moveChord(event.sample);
        }
        mixer.play(event);
        if (event.isNoteOn())
            noteOn({event.bytes[1], event.bytes[2]}, legato, true);
        if (event.isNoteOn() || event.isNoteOff() || event.endsAllNotes())
            followKeys();
    }

    /** Returns the samples until it next has to be moved. */
    double moveChord(int sample) noexcept
    {
        const auto before = chord.notes();
        double samples = std::numeric_limits<double>::infinity();
        const auto& time = scheduler.time();
        if (autoPlays && !settings().notes.on)
            samples =
                std::max(time.samplesInBeats(chord.moveTo(time.song().beats - time.transport.meter().barOrigin)), 1.0);
        else
            chord.stop();

        mixer.playChord(chord.notes(), sample);
        bool legato = false;
        for (std::size_t tone = 0; tone < before.size(); ++tone)
            if (const auto& note = chord.notes()[tone]; note.strikes != before[tone].strikes)
                noteOn({note.pitch, note.velocity}, std::exchange(legato, true), false);
        return samples;
    }

    void beginBlock(const Block& block) noexcept
    {
        const auto& notes = settings().notes;
        double stepBeats = notes.stepBeats;
        scheduler.forEachFlown([&](const LineScheduler& lines)
                               { stepBeats = std::min(stepBeats, lines.settings().notes.stepBeats); });
        const double stepSamples = std::max(scheduler.time().samplesInBeats(stepBeats), 1.0);
        midi.beginBlock(block.samples, block.midi, block.bypassed, 1 + static_cast<int>(block.samples / stepSamples));

        // Some hosts drop whatever an empty block sends.
        if (block.samples > 0)
            mixer.beginBlock(block.holdsKeys && !block.bypassed,
                             notes.on && notes.keys == KeyRole::silentChord && !block.bypassed);

        autoPlays = autoPlayIsOn && !playerHasPlayed && block.isHeard && !block.bypassed && !mixer.anyKeyIsDown();
        if (scheduler.beginBlock(block, {mixer.pitchClassesDown(), autoPlays}) || resendIsDue)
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

    std::span<const SceneCue> switchScenes(int sample, std::span<const SceneCue> cues) noexcept
    {
        for (; !cues.empty() && cues.front().sample <= sample; cues = cues.subspan(1))
            scheduler.cue(cues.front().scene);
        if (scheduler.switchIfDue())
            followScene(
                {scheduler.playing().lanes(), midiSetup.voices, midiSetup.messagesPerSecond, midiSetup.playingParts},
                false);
        return cues;
    }

    /** Passes on the audio of these samples, if it steers a scene that is heard. */
    void listen(const Block& block, int first, int last) noexcept
    {
        const auto* flight = steeredByAudio();
        if (flight == nullptr)
            return;
        const bool onset = audio.listen(block.audio, first, last, flight->steering.audioSensitivity);
        scheduler.forEachHeard(
            [&](LineScheduler& lines)
            {
                if (heedsAudio(lines.settings().flight))
                    lines.hear(audio.level(), onset);
            });
    }

    const FlightSettings* steeredByAudio() noexcept
    {
        const FlightSettings* found = nullptr;
        scheduler.forEachHeard(
            [&](const LineScheduler& lines)
            {
                if (found == nullptr && heedsAudio(lines.settings().flight))
                    found = &lines.settings().flight;
            });
        return found;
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
        auto events = block.midi;
        auto cues = block.cues;
        for (int sample = 0; sample < block.samples;)
        {
            cues = switchScenes(sample, cues);
            events = playUpTo(sample, events);
            const double untilChord = moveChord(sample);
            sendLines(sample, listener);

            int samples = std::min(block.samples, events.empty() ? block.samples : events.front().sample) - sample;
            samples = static_cast<int>(
                std::min<double>(cues.empty() ? samples : std::min(samples, cues.front().sample - sample), untilChord));
            samples =
                scheduler.samplesUntilDue(steeredByAudio() != nullptr ? std::min(samples, samplesPerListen) : samples);
            const bool wrapped = scheduler.run(samples);
            listen(block, sample, sample + samples);
            sample += samples;
            if (wrapped)
            {
                resendIsDue = sample == block.samples;
                if (!resendIsDue)
                    startAfresh(sample);
            }
        }
        for (const auto& cue : cues)
            scheduler.cue(cue.scene);
        playUpTo(std::numeric_limits<int>::max(), events);
    }

    const Patch unloaded;
    SceneScheduler scheduler;
    MidiSetup midiSetup;
    MidiMerger midi;
    AudioFollower audio;
    NoteMixer mixer{midi};
    AutoChord chord;
    bool autoPlayIsOn = false;
    bool autoPlays = false;
    bool playerHasPlayed = false; ///< Since Auto-play was switched on.
    bool resendIsDue = false;
};

Engine::Engine()
{
    const ScopedFloatMode floatMode;
    parts = std::make_unique<Parts>();

    // Whatever happens first, there is something to fly, and the parameter table is built off the audio thread.
    prepare(48000.0);
    load(parts->unloaded.values, parts->unloaded.structure);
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

void Engine::update(const ParameterValues& values, const Structure& structure, const Overrides& overrides) noexcept
{
    parts->configure(values, structure, overrides, false);
}

void Engine::load(const ParameterValues& values, const Structure& structure, const Overrides& overrides) noexcept
{
    parts->configure(values, structure, overrides, true);
}

void Engine::setAutoPlay(bool on) noexcept
{
    parts->autoPlayIsOn = on;
    parts->playerHasPlayed = parts->playerHasPlayed && on;
}

void Engine::restart() noexcept
{
    parts->scheduler.forEachHeard([](LineScheduler& lines) { lines.pressRestart(); });
}

void Engine::introduce() noexcept
{
    parts->midi.introduce();
}

void Engine::drop(const Place& place) noexcept
{
    const ScopedFloatMode floatMode;
    parts->scheduler.forEachHeard([&](LineScheduler& lines) { lines.drop(place); });
}

std::span<const MidiEvent> Engine::process(const Block& block, LineListener& listener) noexcept
{
    const ScopedFloatMode floatMode;
    parts->beginBlock(block);
    parts->runBlock(block, listener);
    parts->scheduler.endBlock();
    return parts->midi.endBlock();
}

void Engine::capture(Snapshot& snapshot) const noexcept
{
    const ScopedFloatMode floatMode;
    parts->scheduler.capture(snapshot);
}

Status Engine::status() const noexcept
{
    auto status = parts->scheduler.status();
    status.midi = parts->midi.traffic();
    const auto pitches = parts->mixer.pitches();
    status.notesSounding = pitches.played;
    status.keysDown = pitches.down;
    return status;
}

SceneStatus Engine::sceneStatus() const noexcept
{
    return parts->scheduler.sceneStatus();
}

double Engine::tempo() const noexcept
{
    return parts->scheduler.time().song().tempo;
}

std::shared_ptr<const Recording> Engine::keep(double bars, const LaneSlots& lanes) const
{
    return parts->scheduler.time().history.keep(wholeLoopBars(bars), lanes);
}
} // namespace swarmline
