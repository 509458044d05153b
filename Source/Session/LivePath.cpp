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

std::optional<Action> LivePath::takeAction() noexcept
{
    Action action;
    return actions.pop(action) ? std::optional(action) : std::nullopt;
}

std::optional<int> LivePath::playingScene() const noexcept
{
    static_assert(decltype(sceneReport)::is_always_lock_free);
    const auto [edges, playing] = sceneReport.load();
    return edges == changeEdges && playing >= 0 ? std::optional(playing) : std::nullopt;
}

void LivePath::takeChanges() noexcept
{
    const auto edges = changeEdges.load();
    const bool isChanging = edges % 2 != 0;
    const bool isNew = !isChanging && handovers.fetch();
    const auto changes = bank.changeCount();
    if (isChanging)
        return;
    if (!isNew && changes == changesSeen)
    {
        edgesSeen = edges;
        return;
    }

    // Values that a change has overtaken wait for the next block, unless there was a fetch: that gave the old
    // configuration back to the writer, so the path must let go of it now.
    bank.read(values);
    const auto overrides = bank.overrides();
    if (!isNew && changeEdges.load() != edges)
        return;

    changesSeen = changes;
    edgesSeen = edges;
    const auto& [configuration, loads] = handovers.current();
    if (!isNew)
        signalPath.setValues(values, overrides);
    else
        signalPath.configure(values, configuration,
                             std::exchange(loadsSeen, loads) != loads ? SignalPath::Change::newPreset
                                                                      : SignalPath::Change::edit,
                             overrides);
}

void LivePath::listen(const Block& block, std::span<const MidiEvent> sent) noexcept
{

    if (const auto knob = listener.hear(block.midi, sent, block.samples / signalPath.format().sampleRate))
    {
        answers.draft() = {questions.current().number, *knob};
        answers.publish();
    }
}

void LivePath::reportBlock() noexcept
{
    // A scene that MIDI has chosen is in the song already, and must not be recorded again as automation.
    signalPath.forEachLearnedMove(
        [this](ParameterId id, double value, std::uint8_t inScenes)
        { bank.setting(id).set(value, id == ParameterId::scene ? Announce::asNews : Announce::asSweep, inScenes); });

    for (const auto& action : signalPath.actionsSetOff())
        actions.push(action);
    if (signalPath.wasPlayed())
        wasPlayed = true;
    sceneReport = {edgesSeen, signalPath.engine().sceneStatus().playing.value_or(-1)};
    hasRun = true;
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

    if (questions.fetch())
        listener.listenFor(questions.current().wanted);
    signalPath.setLearningAction(listener.wantsTrigger());

    block.soloLane = solo.load(std::memory_order_relaxed);
    const auto midi = signalPath.process(block);
    reportBlock();
    listen(block, midi);
    return midi;
}
} // namespace swarmline
