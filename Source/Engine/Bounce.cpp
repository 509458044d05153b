#include "Engine/Bounce.h"

#include <utility>

namespace swarmline
{
Bounce::Bounce(Patch patchToPlay, const BounceSettings& bounceSettings)
    : patch(std::move(patchToPlay)), settings(bounceSettings)
{
    player.prepare(settings.sampleRate);
    player.load(patch.values, patch.structure);
    if (settings.startsNoteClock && patch.values.toSettings().clock.mode == ClockMode::note)
        player.restart();
}

HostPosition Bounce::position() const noexcept
{
    const double beatsPerSecond = settings.tempo / 60.0;
    const double secondsDone = static_cast<double>(done) / settings.sampleRate;

    HostPosition position;
    position.playing = true;
    position.seconds = settings.startBeats / beatsPerSecond + secondsDone;
    position.beats = settings.startBeats + secondsDone * beatsPerSecond;
    position.tempo = settings.tempo;
    position.beatsPerBar = settings.beatsPerBar;
    return position;
}

std::span<const MidiEvent> Bounce::process(int samples, LineListener& listener, std::span<const MidiEvent> played)
{
    Block block;
    block.samples = samples;
    block.position = position();
    block.midi = played;
    block.offline = true;
    done += samples;
    return player.process(block, listener);
}
} // namespace swarmline
