#include "Patch/StageLook.h"

namespace swarmline
{

Fields<StageLook> stageLookFields() noexcept
{
    return {};
}

} // namespace swarmline
