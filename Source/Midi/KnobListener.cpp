#include "Midi/KnobListener.h"

#include "Core/Index.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace swarmline
{
namespace
{
constexpr int bankSelect = 0;
constexpr int firstModeMessage = 120;

constexpr double pairSeconds = 0.01;   ///< Between the halves of a value.
constexpr double pauseSeconds = 0.4;   ///< After this a turn is over.
constexpr double straySeconds = 1.5;   ///< After this, what was too little for a turn is forgotten.
constexpr double longestSeconds = 3.0; ///< A knob that never pauses is judged as it is.

/** The values that encoders send at a moderate speed lie in four zones. */
enum Zone : unsigned
{
    above0 = 1,
    below64 = 2,
    above64 = 4,
    below128 = 8,
    elsewhere = 16
};

Zone zoneOf(int value) noexcept
{
    constexpr int largestStep = 8;
    if (value <= largestStep)
        return above0;
    if (value != 64 && std::abs(value - 64) <= largestStep)
        return value < 64 ? below64 : above64;
    return value >= 128 - largestStep ? below128 : elsewhere;
}

/** Sustain, sostenuto and soft. A piano's travel too, so movement cannot tell them from knobs. */
bool isPianoPedal(int number) noexcept
{
    return number == midi::sustain || number == 66 || number == 67;
}

bool isBankSelect(int number) noexcept
{
    return number == bankSelect || number == bankSelect + midi::lsbOffset;
}

bool mayBeLowHalf(int number) noexcept
{
    return number >= midi::lsbOffset && number < 2 * midi::lsbOffset;
}

/** Synths that count an NRPN from 0 to 255 or so, and not to 16,383, are common. */
int likelyHighest(int heard) noexcept
{
    constexpr int widestNarrowRange = 1023;
    if (heard > widestNarrowRange)
        return midi::top14;
    return std::max(static_cast<int>(std::bit_ceil(toSize(heard + 1))) - 1, midi::top7);
}
} // namespace

void KnobListener::Candidate::take(int value) noexcept
{
    ++moves;
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
    leftEnds = leftEnds || (value != 0 && value != midi::top7);
    if (value == 0)
        return;

    ++steps;
    repeats += std::exchange(lastStep, value) == value ? 1 : 0;
    zones |= zoneOf(value);
}

bool KnobListener::Candidate::travels() const noexcept
{
    // Some controllers do have a fader on CC 0, but it has more to prove.
    const int fewestMoves = kind != MidiKind::nrpn && isBankSelect(number) ? 8 : 3;
    return moves >= fewestMoves && leftEnds && highest - lowest > 1;
}

std::optional<KnobMode> KnobListener::Candidate::encoding() const noexcept
{
    // A knob that has a position seldom sends the same one twice running, and an encoder mostly does.
    const bool isButton = !leftEnds && lowest == 0;
    if (kind != MidiKind::cc || isBankSelect(number) || isButton || (zones & elsewhere) != 0 || steps < 3 ||
        2 * repeats < steps - 1)
        return std::nullopt;

    if ((zones & (below64 | above64)) == 0)
        return KnobMode::twosComplement;
    return (zones & above0) != 0 ? KnobMode::signBit : KnobMode::binaryOffset;
}

void KnobListener::listenFor(Wanted newWanted) noexcept
{
    wanted = newWanted;
    candidates.fill({});
    previous.fill({});
}

std::optional<TurnedKnob> KnobListener::hear(std::span<const MidiEvent> played, std::span<const MidiEvent> sent,
                                             double blockSeconds) noexcept
{
    std::optional<TurnedKnob> note;
    for (const auto& event : played)
    {
        if (event.isController())
        {
            selections[toSize(event.channel() - 1)].follow(event);
            if (!echoes.isEcho(event, now) && wanted != Wanted::nothing)
                hearController(event);
        }
        else if (event.isNoteOn() && wanted == Wanted::trigger)
        {
            note = {.channel = event.channel(), .number = event.bytes[1], .isNote = true};
            wanted = Wanted::nothing;
        }
        else if (event.status() == midi::programChange)
        {
            drop(MidiKind::cc, event.channel(), bankSelect);
            drop(MidiKind::cc, event.channel(), bankSelect + midi::lsbOffset);
            drop(MidiKind::cc14, event.channel(), bankSelect);
        }
    }

    now += blockSeconds;
    lastBlockSeconds = blockSeconds;
    echoes.noteSent(sent, now);
    return wanted == Wanted::nothing ? note : decide();
}

void KnobListener::hearController(const MidiEvent& event) noexcept
{
    const int channel = event.channel();
    const int number = event.bytes[1];
    const int value = event.bytes[2];
    const auto before = std::exchange(previous[toSize(channel - 1)], {number, value, now});

    const auto& selection = selections[toSize(channel - 1)];
    if (number >= firstModeMessage || midi::selectsParameter(number) || (isPianoPedal(number) && !takesButtons()))
        return;

    if (midi::belongsToDataEntry(number) && !selection.isNull())
    {
        if (!selection.registered && wanted != Wanted::trigger)
            hearDataEntry(event, selection.number());
        return;
    }

    const int highNumber = mayBeLowHalf(number) ? number - midi::lsbOffset : number;
    if (highNumber < midi::lsbOffset && before.number == (number ^ midi::lsbOffset) &&
        now - before.at <= lastBlockSeconds + pairSeconds && find(MidiKind::cc14, channel, highNumber) == nullptr)
        joinHalves(event, before);

    if (find(MidiKind::cc14, channel, highNumber) == nullptr)
    {
        touch(MidiKind::cc, channel, number).take(value);
        return;
    }

    auto& pair = touch(MidiKind::cc14, channel, highNumber);
    if (const auto whole = number == highNumber ? pair.fine.takeHigh(value) : pair.fine.takeLow(value))
        pair.take(*whole);
}

/** The two controllers, in either order, are one from now on. */
void KnobListener::joinHalves(const MidiEvent& event, const Previous& before) noexcept
{
    const int highNumber = before.number % midi::lsbOffset;
    drop(MidiKind::cc, event.channel(), highNumber);
    drop(MidiKind::cc, event.channel(), highNumber + midi::lsbOffset);

    auto& fine = touch(MidiKind::cc14, event.channel(), highNumber).fine;
    if (before.number == highNumber)
        fine.takeHigh(before.value);
    else
        fine.takeLow(before.value);
}

void KnobListener::hearDataEntry(const MidiEvent& event, int nrpn) noexcept
{
    auto& candidate = touch(MidiKind::nrpn, event.channel(), nrpn);
    const int number = event.bytes[1];
    if (number == midi::dataEntry)
        candidate.take(candidate.fine.takeHigh(event.bytes[2]));
    else if (number != midi::dataEntryLsb)
        candidate.take(candidate.highest + 1); // an increment or a decrement, which is travel with no position
    else if (const auto whole = candidate.fine.takeLow(event.bytes[2]))
        candidate.take(*whole);
}

KnobListener::Candidate* KnobListener::find(MidiKind kind, int channel, int number) noexcept
{
    for (auto& candidate : candidates)
        if (candidate.kind == kind && candidate.channel == channel && candidate.number == number)
            return &candidate;
    return nullptr;
}

KnobListener::Candidate& KnobListener::touch(MidiKind kind, int channel, int number) noexcept
{
    auto* candidate = find(kind, channel, number);
    if (candidate == nullptr)
    {
        candidate = &*std::ranges::min_element(candidates, {}, &Candidate::moves);
        *candidate = {kind, channel, number, now};
    }
    candidate->lastAt = now;
    return *candidate;
}

void KnobListener::drop(MidiKind kind, int channel, int number) noexcept
{
    if (auto* candidate = find(kind, channel, number))
        *candidate = {};
}

bool KnobListener::isCertain(const Candidate& candidate) const noexcept
{
    const bool isOver = now - candidate.lastAt >= pauseSeconds || now - candidate.firstAt >= longestSeconds;
    if (takesButtons() && candidate.moves > 0 && (candidate.kind == MidiKind::nrpn || !isBankSelect(candidate.number)))
        return isOver;

    // The rest of the turn may yet show an NRPN's range, a pair's high half, or an encoder's other direction.
    const bool mayTellMore =
        candidate.kind == MidiKind::nrpn ||
        (candidate.kind == MidiKind::cc && (mayBeLowHalf(candidate.number) || (candidate.zones & elsewhere) == 0));
    return (candidate.travels() || candidate.encoding()) && (isOver || !mayTellMore);
}

std::optional<TurnedKnob> KnobListener::decide() noexcept
{
    const Candidate* best = nullptr;
    for (auto& candidate : candidates)
    {
        if (isCertain(candidate))
            best = best == nullptr || candidate.moves > best->moves ? &candidate : best;
        else if (now - candidate.lastAt > straySeconds)
            candidate = {};
    }
    if (best == nullptr)
        return std::nullopt;

    TurnedKnob knob{best->kind, best->channel, best->number};
    if (wanted == Wanted::knob)
        knob.encoding = best->encoding();
    if (best->kind == MidiKind::nrpn && best->fine.isWhole())
        knob.highest = likelyHighest(best->highest);
    wanted = Wanted::nothing;
    return knob;
}
} // namespace swarmline
