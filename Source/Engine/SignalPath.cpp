#include "Engine/SignalPath.h"

#include "Core/FloatMode.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace swarmline
{
void SignalPath::connect(std::unique_ptr<Output> output)
{
    const ScopedFloatMode floatMode;
    output->prepare(playFormat);
    output->configure(*configuration);
    output->setValues(values);
    stages.push_back({std::move(output), {}});
}

void SignalPath::prepare(PlayFormat wanted)
{
    const ScopedFloatMode floatMode;
    if (!std::isfinite(wanted.sampleRate) || wanted.sampleRate < 1.0)
        wanted.sampleRate = PlayFormat{}.sampleRate;

    if (wanted.blockSamples < 1)
        wanted.blockSamples = PlayFormat{}.blockSamples;

    playFormat = wanted;
    flyer.prepare(playFormat.sampleRate);
    backlog.flush();
    for (const auto& stage : stages)
        stage.output->prepare(playFormat);
}

void SignalPath::configure(const ParameterValues& newValues, const Configuration& newConfiguration,
                           Change change) noexcept
{
    const ScopedFloatMode floatMode;
    values = newValues;
    configuration = &newConfiguration;

    flyer.setAutoPlay(configuration->autoPlay);
    if (change == Change::newPreset)
        flyer.load(values, configuration->structure);
    else
        flyer.update(values, configuration->structure);

    for (const auto& stage : stages)
    {
        stage.output->configure(*configuration);
        stage.output->setValues(values);
    }
}

void SignalPath::setValues(const ParameterValues& newValues) noexcept
{
    values = newValues;
    passOnValues();
}

void SignalPath::passOnValues() noexcept
{
    flyer.update(values, configuration->structure);
    for (const auto& stage : stages)
        stage.output->setValues(values);
}

std::span<const MidiEvent> SignalPath::process(const Block& block)
{
    const ScopedFloatMode floatMode;
    learnedMoves = controllers.follow(block.midi, configuration->learned, values);
    if (learnedMoves.any())
        passOnValues();

    auto slowest = Backlog::Reader{std::numeric_limits<std::size_t>::max(), midiOut.events};
    for (const auto& stage : stages)
        slowest = {std::min(slowest.lines, stage.reader.lines), std::min(slowest.events, stage.reader.events)};

    backlog.beginBlock(block.samples, slowest);
    backlog.addMidi(flyer.process(block, backlog), latencySamples() > 0);

    int delay = 0;
    for (auto& [output, reader] : stages)
    {
        output->begin(block);
        backlog.readLines(reader, delay, *output);
        output->end({block, backlog.readMidi(reader, delay), flyer});
        delay += output->latencySamples();
    }

    return backlog.readMidi(midiOut, delay);
}

void SignalPath::reset()
{
    const ScopedFloatMode floatMode;
    backlog.flush();
    for (const auto& stage : stages)
        stage.output->reset();
}

int SignalPath::latencySamples() const noexcept
{
    int samples = 0;
    for (const auto& stage : stages)
        samples += stage.output->latencySamples();

    return samples;
}
} // namespace swarmline
