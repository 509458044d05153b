// How a preset's swarm is shown on the stage.
#pragma once

#include "Patch/Field.h"

namespace swarmline
{

struct StageLook
{
    bool operator==(const StageLook&) const = default;
};

/** The rows of a preset's "look". */
Fields<StageLook> stageLookFields() noexcept;

} // namespace swarmline
