#include "Session/LivePath.h"

#include "Patch/Fields.h"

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

std::optional<int> LivePath::takeHeardController() noexcept
{
    const int controller = heardController.exchange(noController);
    return controller == noController ? std::nullopt : std::optional(controller);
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

void LivePath::noteControllers(std::span<const MidiEvent> played) noexcept
{
    // The first counts, because a 14-bit knob follows its controller with the one for its low bits.
    for (const auto& event : played)
        if (int none = noController;
            event.isController() && event.bytes[1] <= learnedFields().front().rule.range.maximum)
            heardController.compare_exchange_strong(none, event.bytes[1], std::memory_order_relaxed);
}

std::span<const MidiEvent> LivePath::process(Block block) noexcept
{
    takeChanges();
    noteControllers(block.midi);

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
    return midi;
}
} // namespace swarmline
