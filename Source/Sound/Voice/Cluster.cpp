#include "Sound/Voice/Cluster.h"

#include "Core/ExactMath.h"

#include <utility>

namespace swarmline
{
namespace
{
constexpr double phasePerTurn = 0x1p32;

/** An oscillator that is nearer than both of these to the note's pitch locks to it. The second is ten cents. */
constexpr double lockHertz = 0.5;
constexpr double lockShare = 0.006;

/** The pull is strongest here, so no locked oscillator leads by more, and one that slips does not linger beyond. */
constexpr double mostLockedTurns = 0.06;

/** Beats that are faster than this are part of the tone, and are not levelled. */
constexpr double slowBeatHertz = 2.0;

/** Of the power that unrelated phases would give. A dip is made up by no more than 3 dB. */
constexpr double leastPowerShare = 0.5;

constexpr double gainSeconds = 0.003;
constexpr double tableFadeSeconds = 0.008;
constexpr double topHertz = 22000.0;
constexpr double topShareOfRate = 0.48;

/** Keeps a pitch that wavers at the edge of two tables in one of them. */
constexpr double tableMargin = 0.97;

std::uint32_t toPhase(double turns) noexcept
{
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * phasePerTurn));
}

/** From minus a half to a half. */
double turnsAhead(std::uint32_t phase, std::uint32_t other) noexcept
{
    return static_cast<std::int32_t>(phase - other) / phasePerTurn;
}

/** From -1 to 1. */
double pullAt(double turns) noexcept
{
    return 2.0 * mostLockedTurns * turns / (turns * turns + mostLockedTurns * mostLockedTurns);
}
} // namespace

void Cluster::update(double hertz, Waveform waveform, const Formation& formation, const Tick& tick) noexcept
{
    chooseTable(waveform, tune(hertz, formation, tick), tick);

    const double level = gain.follow(1.0 / std::sqrt(powerOf(hertz, waveform, formation)), gainSeconds, tick);
    const auto members = formation.members();
    for (std::size_t index = 0; index < count; ++index)
    {
        oscillators[index].left.aim(level * members[index].left, tick);
        oscillators[index].right.aim(level * members[index].right, tick);
    }
}

/** Returns the highest frequency. */
double Cluster::tune(double hertz, const Formation& formation, const Tick& tick) noexcept
{
    const auto members = formation.members();
    for (std::size_t joining = count; joining < members.size(); ++joining)
        oscillators[joining] = {centre + toPhase(members[joining].firstLead), 0, {}, {}};
    count = members.size();

    const double pullHertz = std::min(lockHertz, lockShare * hertz);
    const double sampleSeconds = 1.0 / tick.sampleRate;
    double highest = hertz;
    for (std::size_t index = 0; index < count; ++index)
    {
        auto& oscillator = oscillators[index];
        const double own = hertz * (1.0 + members[index].detune);
        const double pulled = own - pullHertz * pullAt(turnsAhead(oscillator.phase, centre));
        oscillator.increment = toPhase(std::min(pulled * sampleSeconds, 0.5));
        highest = std::max(highest, own);
    }
    centreIncrement = toPhase(std::min(hertz * sampleSeconds, 0.5));
    return highest;
}

void Cluster::chooseTable(Waveform waveform, double highestHertz, const Tick& tick) noexcept
{
    const double room = std::min(topHertz, topShareOfRate * tick.sampleRate) / highestHertz;
    const auto& wanted = Wavetables::shared().brightest(waveform, tableMargin * room);
    if (tick.isFirst)
        table = &wanted;

    if (fadeDone >= 1.0)
    {
        fadingTable = nullptr;
        if (table->waveform != waveform || table->harmonics > room || table->harmonics < wanted.harmonics)
        {
            fadingTable = std::exchange(table, &wanted);
            fadeDone = 0.0;
            fade = {};
        }
    }
    if (fadingTable != nullptr)
    {
        fadeDone += tick.seconds / tableFadeSeconds;
        fade.aim(exact::smoothStep(fadeDone), tick);
    }
}

double Cluster::powerOf(double hertz, Waveform waveform, const Formation& formation) const noexcept
{
    const auto members = formation.members();
    double unrelated = 0.0;
    double shared = 0.0;
    for (std::size_t index = 0; index < count; ++index)
    {
        const auto& one = members[index];
        unrelated += (one.left * one.left + one.right * one.right) / 2.0;
        for (std::size_t earlier = 0; earlier < index; ++earlier)
        {
            const auto& other = members[earlier];
            const double apart = std::abs(turnsAhead(oscillators[index].phase, oscillators[earlier].phase));
            const double beat = hertz * (one.detune - other.detune) / slowBeatHertz;
            shared += (one.left * other.left + one.right * other.right) * autocorrelation(waveform, apart) /
                      (1.0 + beat * beat);
        }
    }
    return std::max(unrelated + shared, leastPowerShare * unrelated);
}

void Cluster::addOscillators(Run& run, const auto& wave) noexcept
{
    const auto first = static_cast<int>(run.first);
    const auto last = static_cast<int>(run.last);
    std::array<float, Tick::mostSamples> values; // only what is written is read
    for (auto& oscillator : std::span(oscillators).first(count))
    {
        auto [phase, increment, left, right] = oscillator;
        for (auto sample = run.first; sample < run.last; ++sample, phase += increment)
            values[sample] = wave(phase, sample);
        oscillator.phase = phase;

        // Apart from the table, with copies of the ramps and an index of 32 bits, this can be vectorised.
        for (int index = first; index < last; ++index)
        {
            const auto sample = static_cast<std::size_t>(index);
            run.left[sample] += values[sample] * left.at(sample);
            run.right[sample] += values[sample] * right.at(sample);
        }
    }
}

void Cluster::render(Run& run) noexcept
{
    run.silence();
    if (fadingTable == nullptr)
        addOscillators(run, [&wave = *table](std::uint32_t phase, std::size_t) { return wave.at(phase); });
    else
        addOscillators(run, [this](std::uint32_t phase, std::size_t sample)
                       { return exact::lerp(fadingTable->at(phase), table->at(phase), fade.at(sample)); });
    centre += centreIncrement * static_cast<std::uint32_t>(run.last - run.first);
}

} // namespace swarmline
