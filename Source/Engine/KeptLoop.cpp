#include "Engine/KeptLoop.h"

#include "Engine/LoopTracks.h"
#include "Lanes/Soloists.h"
#include "Lanes/Sources.h"

#include <utility>

namespace swarmline
{
namespace
{
constexpr double glideSeconds = 0.25;
} // namespace

void KeptLoop::configure(const Playback& newPlayback, double mutate) noexcept
{
    if (newPlayback != playback && (playback.recording != nullptr || newPlayback.recording != nullptr))
        broken = true;
    if (newPlayback.recording != playback.recording)
        restartBeats.reset();
    if (newPlayback.recording == nullptr) // a frozen loop that is only edited stays where it is
        latestPhase.reset();
    playback = newPlayback;
    liveShare = static_cast<float>(mutate);
}

void KeptLoop::restart(double beats) noexcept
{
    restartBeats = beats;
    latestPhase.reset();
}

void KeptLoop::rejoin() noexcept
{
    broken = broken || (restartBeats && playback.recording != nullptr);
    restartBeats.reset();
}

void KeptLoop::forget() noexcept
{
    restartBeats.reset();
    latestPhase.reset();
    broken = false;
    glide.cancel();
}

double KeptLoop::phaseAt(double beats) const noexcept
{
    if (playback.frozen && latestPhase)
        return *latestPhase;
    const double loops = (beats - restartBeats.value_or(playback.origin)) / playback.loopBeats;
    return loops - std::floor(loops);
}

void KeptLoop::play(Signals& signals, const Signals& previous, const LaneSlots& lanes, double beats,
                    double realSeconds) noexcept
{
    if (playback.recording != nullptr)
    {
        latestPhase = phaseAt(beats);
        overlay(signals, lanes, *latestPhase);
    }
    if (std::exchange(broken, false))
        glide.begin(previous, signals, realSeconds, glideSeconds);
    glide.apply(signals, realSeconds);
}

void KeptLoop::preview(Signals& signals, const LaneSlots& lanes, double beats, double realSeconds) const noexcept
{
    if (playback.recording != nullptr)
        overlay(signals, lanes, phaseAt(beats));
    glide.apply(signals, realSeconds);
}

void KeptLoop::overlay(Signals& signals, const LaneSlots& lanes, double phase) const noexcept
{
    const float positionGain = equalPowerGain(liveShare, 1.0F); // the kept and the live flight are unrelated
    for (const auto& track : playback.recording->tracks)
    {
        const auto& source = track.source;
        if (track.frames.empty() || source.kind == SourceKind::notePulse || !isFlown(source, maxDimensions, maxGnats))
            continue;

        const float kept = valueAt(track, phase);
        const auto mixInto = [&](float& live, float gain) { live = gain * exact::lerp(kept, live, liveShare); };
        if (track.part != Recording::Part::value)
        {
            if (const auto which = swingOf(source.kind))
            {
                auto& swing = signals.swings[static_cast<std::size_t>(*which)];
                mixInto(track.part == Recording::Part::centre ? swing.centre : swing.deviation, 1.0F);
            }
        }
        else if (usesGnat(source.kind))
        {
            for (int slot = 0; slot < maxLanes; ++slot)
                if (lanes[toSize(slot)].source == source)
                    mixInto(signalOf(signals, source, slot), positionGain);
            for (int soloist = 0; playback.movesSoloists && soloist < maxSoloists; ++soloist)
                for (int axis = 0; axis < soloistAxes; ++axis)
                    if (soloistSource(soloist, axis, playback.soloistDimension, signals.gnats, signals.dimensions) ==
                        source)
                        mixInto(signalOf(signals, source, soloistProbe(soloist, axis)), positionGain);
        }
        else
            mixInto(signalOf(signals, source, 0), usesDimension(source.kind) ? positionGain : 1.0F);
    }
}
} // namespace swarmline
