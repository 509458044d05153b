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
    output->setValues(withEveryPart(values, configuration->structure.scenes, overrides));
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

void SignalPath::configure(const ParameterValues& newValues, const Configuration& newConfiguration, Change change,
                           const Overrides& newOverrides) noexcept
{
    const ScopedFloatMode floatMode;
    values = newValues;
    overrides = newOverrides;
    configuration = &newConfiguration;

    flyer.setAutoPlay(configuration->autoPlay);
    if (change == Change::newPreset)
        flyer.load(values, configuration->structure, overrides);
    else
        flyer.update(values, configuration->structure, overrides);

    for (const auto& stage : stages)
        stage.output->configure(*configuration);
    passValuesToOutputs();
}

void SignalPath::setValues(const ParameterValues& newValues, const Overrides& newOverrides) noexcept
{
    values = newValues;
    overrides = newOverrides;
    passOnValues();
}

void SignalPath::passOnValues() noexcept
{
    flyer.update(values, configuration->structure, overrides);
    passValuesToOutputs();
}

void SignalPath::passValuesToOutputs() noexcept
{
    const auto widest = withEveryPart(values, configuration->structure.scenes, overrides);
    for (const auto& stage : stages)
        stage.output->setValues(widest);
}

/** A hand on a controller edits the scene that is playing, as it does in the window. */
void SignalPath::moveSetting(ParameterId id, double value) noexcept
{
    const auto playing = flyer.sceneStatus().playing;
    values.set(id, value);
    overrides[toSize(id)] = playing && belongsToScene(parameterOf(id)) ? onlyScene(*playing) : 0;
    learnedMoves.set(toSize(id));
}

void SignalPath::followControllers(std::span<const MidiEvent> played) noexcept
{
    if (configuration->learned.empty() || played.empty())
    {
        controllers.follow(played, {}, values);
        return;
    }

    auto heard = values;
    if (const auto playing = flyer.sceneStatus().playing)
        takeSceneValues(heard, configuration->structure.scenes, *playing, overrides);
    const auto moved = controllers.follow(played, configuration->learned, heard);
    for (const auto id : parameterIds())
        if (moved[toSize(id)])
            moveSetting(id, heard.get(id));
}

std::span<const MidiEvent> SignalPath::process(Block block)
{
    const ScopedFloatMode floatMode;
    block.midi = actions.hear(block.midi, *configuration, block.bypassed);
    block.cues = actions.cues();
    hadNote = std::ranges::any_of(block.midi, &MidiEvent::isNoteOn);

    learnedMoves.reset();
    followControllers(block.midi);
    for (const auto& action : actions.actions())
    {
        if (action.kind == ActionKind::restart)
            flyer.restart();
        else if (action.kind == ActionKind::freeze)
            moveSetting(ParameterId::freeze, 1.0 - values.get(ParameterId::freeze));
    }
    if (learnedMoves.any())
        passOnValues();

    auto slowest = Backlog::Reader{std::numeric_limits<std::size_t>::max(), midiOut.events};
    for (const auto& stage : stages)
        slowest = {std::min(slowest.lines, stage.reader.lines), std::min(slowest.events, stage.reader.events)};

    backlog.beginBlock(block.samples, slowest);
    backlog.addMidi(flyer.process(block, backlog), latencySamples() > 0);

    if (!block.cues.empty())
    {
        moveSetting(ParameterId::scene, flyer.sceneStatus().chosen + 1);
        passOnValues();
    }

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
