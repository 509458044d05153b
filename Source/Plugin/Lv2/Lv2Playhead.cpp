#include "Plugin/Lv2/Lv2Playhead.h"

#include <lv2/atom/util.h>
#include <lv2/time/time.h>

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr double largestNumber = 1.0e15; // still whole as a double
constexpr double longestMeter = 1024.0;
constexpr double jitterSeconds = 0.002;
constexpr double driftQuarters = 0.5; // a host may tell of a new tempo a long block late

/** Bars are made of notes no shorter than this, in quarters. */
constexpr double barGrain = 1.0 / 8.0;

double onBarGrain(double quarters) noexcept
{
    return std::round(quarters / barGrain) * barGrain;
}

std::optional<double> asMeter(std::optional<double> value) noexcept
{
    return value && *value >= 1.0 && *value <= longestMeter ? value : std::nullopt;
}

template <typename Number>
std::optional<double> bodyOf(const LV2_Atom& atom) noexcept
{
    if (atom.size < sizeof(Number))
        return std::nullopt;
    const auto number = static_cast<double>(juce::readUnaligned<Number>(&atom + 1));
    return std::abs(number) <= largestNumber ? std::optional(number) : std::nullopt;
}
} // namespace

Lv2Playhead::Lv2Playhead(const LV2_URID_Map& map, double sampleRate)
    : words(
          [&map]() -> Words
          {
              const auto id = [&map](const char* uri) { return map.map(map.handle, uri); };
              return {.sequence = id(LV2_ATOM__Sequence),
                      .object = id(LV2_ATOM__Object),
                      .blank = id(LV2_ATOM__Blank),
                      .position = id(LV2_TIME__Position),
                      .int32 = id(LV2_ATOM__Int),
                      .int64 = id(LV2_ATOM__Long),
                      .float32 = id(LV2_ATOM__Float),
                      .float64 = id(LV2_ATOM__Double),
                      .frame = id(LV2_TIME__frame),
                      .speed = id(LV2_TIME__speed),
                      .tempo = id(LV2_TIME__beatsPerMinute),
                      .beatsPerBar = id(LV2_TIME__beatsPerBar),
                      .beatUnit = id(LV2_TIME__beatUnit),
                      .bar = id(LV2_TIME__bar),
                      .barBeat = id(LV2_TIME__barBeat),
                      .beat = id(LV2_TIME__beat),
                      .ardourScale = id("http://ardour.org/lv2/time#scale")};
          }()),
      rate(sampleRate)
{
}

void Lv2Playhead::beginBlock(const LV2_Atom_Sequence* events, std::int64_t samples) noexcept
{
    atBlockStart = now();
    std::int64_t done = 0;
    if (events != nullptr && events->atom.type == words.sequence)
    {
        for (const auto* event = lv2_atom_sequence_begin(&events->body);
             !lv2_atom_sequence_is_end(&events->body, events->atom.size, event); event = lv2_atom_sequence_next(event))
        {
            const auto& object = reinterpret_cast<const LV2_Atom_Object&>(event->body);
            if ((event->body.type != words.object && event->body.type != words.blank) ||
                object.body.otype != words.position)
                continue;

            const auto sample = std::clamp<std::int64_t>(event->time.frames, done, samples);
            run(sample - std::exchange(done, sample));
            read(object);
            if (sample == 0)
                atBlockStart = now();
        }
    }
    run(samples - done);
}

std::optional<double> Lv2Playhead::numberIn(const LV2_Atom_Object& object, LV2_URID key) const noexcept
{
    for (const auto* property = lv2_atom_object_begin(&object.body);
         !lv2_atom_object_is_end(&object.body, object.atom.size, property); property = lv2_atom_object_next(property))
    {
        if (property->key != key)
            continue;

        // Hosts disagree about the type of every one of these.
        const auto& value = property->value;
        if (value.type == words.int32)
            return bodyOf<std::int32_t>(value);
        if (value.type == words.int64)
            return bodyOf<std::int64_t>(value);
        if (value.type == words.float32)
            return bodyOf<float>(value);
        if (value.type == words.float64)
            return bodyOf<double>(value);
    }
    return std::nullopt;
}

void Lv2Playhead::read(const LV2_Atom_Object& position) noexcept
{
    const auto givenFrame = numberIn(position, words.frame);
    const bool hasJumped = givenFrame && (!frame || std::abs(*givenFrame - *frame) > jitterSeconds * rate);
    const bool followsOn = givenFrame && !hasJumped && speed != 0.0 && quarters;
    if (givenFrame)
        frame = givenFrame;
    if (const auto givenTempo = numberIn(position, words.tempo); givenTempo > 0.0)
        tempo = givenTempo;
    speed = numberIn(position, words.speed).value_or(speed);

    const double lastQuartersPerBar = quartersPerBar();
    const auto givenBeatsPerBar = asMeter(numberIn(position, words.beatsPerBar));
    beatsPerBar = givenBeatsPerBar.value_or(beatsPerBar);
    beatUnit = asMeter(numberIn(position, words.beatUnit)).value_or(beatUnit);
    hasMeter = hasMeter || givenBeatsPerBar;
    hasHeard = true;

    const auto bar = numberIn(position, words.bar);
    const auto barBeat = numberIn(position, words.barBeat);
    const auto beat = numberIn(position, words.beat);
    if (!opening || bar == 0.0)
        opening = Pace{tempo, quartersPerBar()};

    if (bar && barBeat && hasMeter)
    {
        hasSeenWholeFraction = hasSeenWholeFraction || *barBeat - std::floor(*barBeat) > 4.0 / beatUnit;
        const double likely = followsOn ? *quarters - barStartQuarters.value_or(0.0) : quartersAtPresentTempo();
        const double intoBar = numberIn(position, words.ardourScale) && !hasSeenWholeFraction
                                   ? quartersIntoArdourBar(*barBeat, likely)
                                   : *barBeat * 4.0 / beatUnit;

        const double countedStart = barStartQuarters.value_or(0.0) + (*bar - barNumber) * lastQuartersPerBar;
        const bool countHolds =
            followsOn && barStartQuarters && std::abs(countedStart + intoBar - *quarters) < driftQuarters;

        // Some hosts give the beat within the bar as the song's.
        barStartQuarters =
            countHolds ? countedStart : barStartAfterJump(*bar, intoBar, beat > barBeat ? beat : std::nullopt);
        barNumber = *bar;
        quarters = *barStartQuarters + intoBar;
    }
    else if (beat || hasJumped)
    {
        quarters = beat;
        barStartQuarters.reset();
    }
}

/** Ardour 7 adds the whole beats of the meter to the quarters since the last one. Where a beat is longer than a
    quarter that can be read in several ways, and the one taken is most nearly in step with `likelyQuarters`. */
double Lv2Playhead::quartersIntoArdourBar(double barBeat, double likelyQuarters) const noexcept
{
    const double quartersPerBeat = 4.0 / beatUnit;
    const auto reading = [&](double beats) { return beats * quartersPerBeat + barBeat - beats; };
    const auto error = [&](double beats)
    { return std::abs(std::remainder(reading(beats) - likelyQuarters, quartersPerBeat)); };

    const double mostBeats = std::min(std::floor(barBeat), beatsPerBar - 1.0);
    double best = mostBeats;
    for (int fewer = 1; fewer <= mostBeats && barBeat - (mostBeats - fewer) < quartersPerBeat; ++fewer)
        if (error(mostBeats - fewer) < error(best))
            best = mostBeats - fewer;
    return reading(best);
}

/** A bar's number says where it starts only if every bar before it was as long. */
double Lv2Playhead::barStartAfterJump(double bar, double quartersIntoBar,
                                      std::optional<double> givenBeat) const noexcept
{
    if (givenBeat && beatUnit == 4.0)
        return onBarGrain(*givenBeat - quartersIntoBar);
    if (frame && tempo && tempo == opening->tempo && quartersPerBar() != opening->quartersPerBar)
        return onBarGrain(quartersAtPresentTempo() - quartersIntoBar);
    return bar * quartersPerBar();
}

void Lv2Playhead::run(std::int64_t samples) noexcept
{
    const double moved = speed * static_cast<double>(samples);
    if (frame)
        *frame += moved;
    if (quarters && tempo)
        *quarters += moved / rate * *tempo / 60.0;
    else if (moved != 0.0)
        quarters.reset();
}

juce::Optional<juce::AudioPlayHead::PositionInfo> Lv2Playhead::now() const noexcept
{
    if (!hasHeard)
        return {};

    PositionInfo info;
    info.setIsPlaying(speed != 0.0);
    if (tempo)
        info.setBpm(*tempo);
    if (hasMeter)
        info.setTimeSignature(TimeSignature{juce::roundToInt(beatsPerBar), juce::roundToInt(beatUnit)});
    if (frame)
        info.setTimeInSeconds(*frame / rate);
    if (quarters)
        info.setPpqPosition(*quarters);
    if (quarters && barStartQuarters)
    {
        const double barsSince = std::floor((*quarters - *barStartQuarters) / quartersPerBar());
        info.setPpqPositionOfLastBarStart(*barStartQuarters + barsSince * quartersPerBar());
    }
    return info;
}
} // namespace swarmline
