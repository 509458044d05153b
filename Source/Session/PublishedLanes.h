// Shows lanes to the host as output parameters.
#pragma once

#include "Engine/Output.h"
#include "Session/ParameterBank.h"

namespace swarmline
{
/** At most once a block, and only for lanes that ask for it: see OutputParameter::publish(). */
class PublishedLanes final : public Output
{
public:
    explicit PublishedLanes(ParameterBank& hostParameters) : bank(hostParameters) {}

    void configure(const Configuration& configuration) noexcept override { lanes = &configuration.structure.lanes; }
    void onLine(const Line& line) noexcept override { unpublished = line.lanes.values; }

    void end(const BlockEnd& /*result*/) noexcept override
    {
        for (int slot = 0; unpublished && slot < maxLanes; ++slot)
            if (const auto& lane = (*lanes)[toSize(slot)]; lane.used && lane.publish)
                bank.output(slot).publish((*unpublished)[toSize(slot)]);

        unpublished.reset();
    }

private:
    ParameterBank& bank;
    const LaneSlots* lanes = nullptr;
    std::optional<std::array<float, maxLanes>> unpublished;
};
} // namespace swarmline
