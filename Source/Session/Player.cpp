#include "Session/Player.h"

namespace swarmline
{
namespace
{
/** Controllers from here on are channel mode messages, which no knob sends. */
constexpr int firstModeController = 120;
constexpr double highestControllerValue = 127.0;

/** Spreads a controller over the choices in use, leaving out a setting's spare slots. */
double valueForController(const Parameter& row, int controllerValue) noexcept
{
    const double travel = controllerValue / highestControllerValue;
    if (row.range.kind == ParameterKind::choice)
        return travel * static_cast<double>(row.range.choices.size() - 1);
    return row.denormalise(travel);
}
} // namespace

Player::Player(ParameterBank& hostParameters) : bank(hostParameters) {}

void Player::endChange(const Setup& newSetup)
{
    if (newSetup != lastSent)
    {
        lastSent = newSetup;
        setups.draft() = newSetup;
        setups.publish();
    }
    ++changeEdges;
}

std::shared_ptr<const Recording> Player::keep(double bars, const LaneSlots& lanes) const
{
    return flyer.keep(bars, lanes);
}

std::optional<int> Player::takeHeardController() noexcept
{
    const int controller = heardController.exchange(noController);
    return controller == noController ? std::nullopt : std::optional(controller);
}

void Player::prepare(double sampleRate) noexcept
{
    flyer.prepare(sampleRate);
    watched.prepare(sampleRate);
}

bool Player::takeChanges(std::span<const MidiEvent> played) noexcept
{
    const auto edges = changeEdges.load();
    const bool isChanging = edges % 2 != 0;
    const bool isNewSetup = !isChanging && setups.fetch();
    followControllers(played);

    const auto changes = bank.changeCount();
    if (isChanging || (!isNewSetup && changes == changesSeen))
        return false;

    // Values that a change has overtaken wait for the next block, unless there was a fetch: that gave the old setup
    // back to the writer, so the engine must let go of it now.
    bank.read(values);
    if (!isNewSetup && changeEdges.load() != edges)
        return false;

    changesSeen = changes;
    if (std::exchange(loadsSeen, setup().loads) != setup().loads)
        flyer.load(values, setup().structure);
    else
        flyer.update(values, setup().structure);
    return isNewSetup;
}

void Player::followControllers(std::span<const MidiEvent> played) noexcept
{
    for (const auto& event : played)
    {
        const int controller = event.bytes[1];
        if (!event.isController() || controller >= firstModeController)
            continue;

        // The first counts, because a 14-bit knob follows its controller with the one for its low bits.
        int none = noController;
        heardController.compare_exchange_strong(none, controller, std::memory_order_relaxed);
        for (const auto& learned : setup().learned)
            if (learned.controller == controller)
                bank.setting(learned.parameter)
                    .set(valueForController(parameters()[toSize(learned.parameter)], event.bytes[2]));
    }
}

std::span<const MidiEvent> Player::process(Block block, LineListener& destinations) noexcept
{
    for (Place place; drops.pop(place);)
        flyer.drop(place);
    if (restartWanted.load(std::memory_order_relaxed) && restartWanted.exchange(false))
        flyer.restart();
    if (introductionWanted.load(std::memory_order_relaxed) && introductionWanted.exchange(false))
        flyer.introduce();

    block.soloLane = solo.load(std::memory_order_relaxed);
    listener = &destinations;
    const auto midi = flyer.process(block, *this);

    watched.endBlock(flyer, block.samples);
    publishOutputs();
    return midi;
}

void Player::onLine(const Line& line) noexcept
{
    unpublished = line.lanes.values;
    watched.addLine(line);
    listener->onLine(line);
}

void Player::publishOutputs() noexcept
{
    if (!unpublished)
        return;

    for (int lane = 0; lane < maxLanes; ++lane)
        if (const auto& settings = setup().structure.lanes[toSize(lane)]; settings.used && settings.publish)
            bank.output(lane).publish((*unpublished)[toSize(lane)]);
    unpublished.reset();
}
} // namespace swarmline
