#include "Engine/Bounce.h"

#include <utility>

namespace swarmline
{
Bounce::Bounce(const Patch& patch, const BounceSettings& bounceSettings, std::vector<LearnedController> learned)
    : Bounce(patch.values, {.structure = patch.structure, .learned = std::move(learned), .cvOn = true}, bounceSettings)
{
}

Bounce::Bounce(const ParameterValues& values, Configuration playedBy, const BounceSettings& bounceSettings)
    : configuration(std::move(playedBy)), settings(bounceSettings),
      channels(toSize(settings.mainChannels + settings.cvChannels))
{
    signalPath.prepare({.sampleRate = settings.sampleRate, .offline = true});
    signalPath.configure(values, configuration, SignalPath::Change::newPreset);
    const Patch patch{values, configuration.structure};
    if (settings.startsNoteClock &&
        inScene(patch, chosenScene(patch)).values.toSettings().clock.mode == ClockMode::note)
        signalPath.engine().restart();
}

void Bounce::changeTempo(double newTempo) noexcept
{
    beatsAtTempoChange = *position().beats;
    sampleOfTempoChange = done;
    tempo = newTempo;
}

HostPosition Bounce::position() const noexcept
{
    const double secondsDone = static_cast<double>(done) / settings.sampleRate;
    const double secondsAtTempo = static_cast<double>(done - sampleOfTempoChange) / settings.sampleRate;

    HostPosition position;
    position.playing = true;
    position.seconds = settings.startSeconds.value_or(settings.startBeats / (settings.tempo / 60.0)) + secondsDone;
    position.beats = beatsAtTempoChange + secondsAtTempo * (tempo / 60.0);
    position.tempo = tempo;
    position.beatsPerBar = settings.beatsPerBar;
    position.barStartBeats = settings.barStartBeats;
    return position;
}

std::span<const MidiEvent> Bounce::process(int samples, std::span<const MidiEvent> played)
{
    audio.assign(channels.size() * toSize(samples), 0.0F);
    for (std::size_t channel = 0; channel < channels.size(); ++channel)
        channels[channel] = audio.data() + channel * toSize(samples);

    Block block;
    block.samples = samples;
    block.position = position();
    block.midi = played;
    block.main = std::span(channels).first(toSize(settings.mainChannels));
    block.cv = std::span(channels).last(toSize(settings.cvChannels));
    block.offline = true;
    if (input)
    {
        input(block.main, samples);
        block.audio = block.main;
    }
    done += samples;
    return signalPath.process(block);
}
} // namespace swarmline
