#include "Sound/BuiltInSound.h"

#include "Engine/Engine.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swarmline
{
namespace
{
constexpr double fadeSeconds = 0.02;
constexpr std::size_t mostLines = 4096; ///< Two seconds at the highest line rate.

/** Whatever comes in, the effects get a number, and one from which the limiter soon recovers. */
float tamed(float sample) noexcept
{
    constexpr float loudest = 32.0F;
    return std::isfinite(sample) ? std::clamp(sample, -loudest, loudest) : 0.0F;
}
} // namespace

BuiltInSound::BuiltInSound(std::function<bool()> wantsVoice) : voiceIsWanted(std::move(wantsVoice))
{
    if (voiceIsWanted)
        voice.emplace();
    lines.reserve(mostLines);
}

double BuiltInSound::tailSeconds(const SoundSettings& settings, double tempo) noexcept
{
    return settings.releaseSeconds + Effects::tailSeconds(settings, tempo);
}

SoundSettings BuiltInSound::longestRinging(const ParameterValues& values, const Configuration& configuration)
{
    SoundKnobs swung;
    swung.setValues(values);
    swung.setTargets(configuration.soundTargets, configuration.flownSound);
    auto longest = swung.furthest(SoundKnobs::Reach::highest);
    longest.cutoffHertz = swung.furthest(SoundKnobs::Reach::lowest).cutoffHertz;
    return longest;
}

void BuiltInSound::prepare(const PlayFormat& format)
{
    tick = Tick::at(format.sampleRate);
    fadeSamples = static_cast<int>(std::ceil(fadeSeconds * format.sampleRate));
    effects.prepare(tick);
    reset();
}

void BuiltInSound::configure(const Configuration& configuration) noexcept
{
    isOn = configuration.sound;
    knobs.setTargets(configuration.soundTargets, configuration.flownSound);
}

void BuiltInSound::setValues(const ParameterValues& values) noexcept
{
    knobs.setValues(values);
}

void BuiltInSound::reset() noexcept
{
    fallSilent();
    if (voice)
        voice->reset();
    isFresh = true;
}

void BuiltInSound::fallSilent() noexcept
{
    if (voice)
        voice->silence();
    effects.reset();
    lanes.reset();
    fadeDone = 0;
    tick.isFirst = true;
    run.last = tick.samples;
}

void BuiltInSound::begin(const Block& block) noexcept
{
    isWanted = isOn && !block.bypassed;
    if (isFresh)
        fadeDone = isWanted ? fadeSamples : 0;
    isFresh = isFresh && block.samples == 0;

    if (voice)
        voice->setPlaying(isAudible() && voiceIsWanted());

    // While it is off, the latest line waits here.
    if (isAudible() && !lines.empty())
    {
        take(lines.back());
        lines.clear();
    }
}

void BuiltInSound::onLine(const Line& line) noexcept
{
    if (!lines.empty() && (!isAudible() || lines.size() == mostLines))
        lines.pop_back();
    lines.push_back({line.sample, line.lengthSeconds, line.onGrid, line.afterJump, line.lanes});
}

void BuiltInSound::take(const WaitingLine& line) noexcept
{
    lanes.aim({.lengthSeconds = line.lengthSeconds,
               .onGrid = line.onGrid,
               .afterJump = line.afterJump || tick.isFirst,
               .values = {},
               .lanes = line.lanes},
              tick.sampleRate);
}

void BuiltInSound::end(const BlockEnd& result) noexcept
{
    const auto& block = result.block;
    auto event = voice ? result.midi.begin() : result.midi.end();
    if (isAudible())
    {
        const double tempo = result.engine.tempo();
        auto line = lines.begin();
        for (int start = 0; start < block.samples && isAudible();)
        {
            for (; line != lines.end() && line->sample <= start; ++line)
                take(*line);
            for (; event != result.midi.end() && event->sample <= start; ++event)
                voice->hear(*event);
            if (run.last == tick.samples)
                startTick(tempo, block.main.size() == 1);

            const int samples = std::min({static_cast<int>(tick.samples - run.last), block.samples - start,
                                          (line != lines.end() ? line->sample : block.samples) - start,
                                          (event != result.midi.end() ? event->sample : block.samples) - start,
                                          isWanted ? block.samples : fadeDone});
            play(block.main, start, samples);
            start += samples;
        }

        for (; line != lines.end(); ++line)
            take(*line);
        lines.clear();
        if (!isAudible())
            fallSilent();
    }
    for (; event != result.midi.end(); ++event)
        voice->hear(*event);
}

void BuiltInSound::startTick(double tempo, bool isMono) noexcept
{
    const auto& laneValues = lanes.now();
    auto settings = knobs.update(laneValues, tick);
    if (isMono)
        settings.pan = settings.width = 0.0;

    if (voice)
        voice->update(settings, laneValues, tick);
    effects.update(settings, tempo, tick);
    tick.isFirst = false;
    run.last = 0;
}

void BuiltInSound::play(std::span<float* const> main, int start, int samples) noexcept
{
    run.first = run.last;
    run.last += toSize(samples);
    if (main.empty())
        run.silence();
    else
    {
        std::transform(main.front() + start, main.front() + start + samples, &run.left[run.first], tamed);
        std::transform(main.back() + start, main.back() + start + samples, &run.right[run.first], tamed);
    }

    if (voice)
        voice->render(run);
    effects.process(run);
    fadeInto(main, start);
    lanes.advance(samples);
}

void BuiltInSound::fadeInto(std::span<float* const> main, int start) noexcept
{
    for (auto sample = run.first, place = toSize(start); sample < run.last; ++sample, ++place)
    {
        fadeDone = std::min(fadeDone + (isWanted ? 1 : -1), fadeSamples);
        const auto put = [&](float& bus, float wet)
        {
            const float share = static_cast<float>(fadeDone) / static_cast<float>(fadeSamples);
            bus = fadeDone == fadeSamples ? wet : exact::lerp(tamed(bus), wet, exact::smoothStep(share));
        };

        if (main.size() == 1)
            put(main.front()[place], (run.left[sample] + run.right[sample]) / 2.0F);
        else if (!main.empty())
        {
            put(main.front()[place], run.left[sample]);
            put(main.back()[place], run.right[sample]);
        }
    }
}

} // namespace swarmline
