#include "Session/LivePath.h"

namespace swarmline
{
void LivePath::endChange(const Configuration& configuration, std::uint32_t loads)
{
    if (Handover latest{configuration, loads}; latest != lastSent)
    {
        handovers.draft() = lastSent = std::move(latest);
        handovers.publish();
    }

    ++changeEdges;
}

void LivePath::listenFor(KnobListener::Wanted wanted) noexcept
{
    questions.draft() = {++questionsAsked, wanted};
    questions.publish();
}

std::optional<TurnedKnob> LivePath::takeTurnedKnob() noexcept
{
    if (!answers.fetch() || answers.current().question != questionsAsked)
        return std::nullopt;
    return answers.current().knob;
}

void LivePath::takeChanges() noexcept
{
    const auto edges = changeEdges.load();
    const bool isChanging = edges % 2 != 0;
    const bool isNew = !isChanging && handovers.fetch();
    const auto changes = bank.changeCount();
    if (isChanging || (!isNew && changes == changesSeen))
        return;

    // Values that a change has overtaken wait for the next block, unless there was a fetch: that gave the old
    // configuration back to the writer, so the path must let go of it now.
    bank.read(values);
    if (!isNew && changeEdges.load() != edges)
        return;

    changesSeen = changes;
    const auto& [configuration, loads] = handovers.current();
    if (!isNew)
        signalPath.setValues(values);
    else
        signalPath.configure(values, configuration,
                             std::exchange(loadsSeen, loads) != loads ? SignalPath::Change::newPreset
                                                                      : SignalPath::Change::edit);
}

void LivePath::listen(const Block& block, std::span<const MidiEvent> sent) noexcept
{
    if (questions.fetch())
        listener.listenFor(questions.current().wanted);

    if (const auto knob = listener.hear(block.midi, sent, block.samples / signalPath.format().sampleRate))
    {
        answers.draft() = {questions.current().number, *knob};
        answers.publish();
    }
}

std::span<const MidiEvent> LivePath::process(Block block) noexcept
{
    takeChanges();

    auto& engine = signalPath.engine();
    for (Place place; drops.pop(place);)
        engine.drop(place);

    if (restartWanted.load(std::memory_order_relaxed) && restartWanted.exchange(false))
        engine.restart();

    if (introductionWanted.load(std::memory_order_relaxed) && introductionWanted.exchange(false))
        engine.introduce();

    block.soloLane = solo.load(std::memory_order_relaxed);
    const auto midi = signalPath.process(block);
    signalPath.forEachLearnedMove([this](ParameterId id, double value)
                                  { bank.setting(id).set(value, Announce::asSweep); });
    listen(block, midi);
    return midi;
}
} // namespace swarmline
