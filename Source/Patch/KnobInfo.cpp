#include "Patch/KnobInfo.h"

namespace swarmline
{

namespace
{

/** Less for the knobs of which a quarter of the travel would be a shock. */
double firstDepthOf(ParameterId id) noexcept
{
    if (id == ParameterId::tune)
        return 0.02;
    if (id == ParameterId::volume)
        return 0.08;
    return id == ParameterId::cutoff ? 0.2 : KnobInfo::usualDepth;
}

} // namespace

KnobInfo builtInKnob(ParameterId id, const ParameterValues& values)
{
    const auto& row = parameterOf(id);
    return {std::string(row.key), std::string(row.name), row.normalise(values.get(id)), {},
            firstDepthOf(id),     !isSoundKnob(row)};
}

std::vector<KnobInfo> builtInKnobs(const ParameterValues& values)
{
    std::vector<KnobInfo> knobs;
    for (const auto& row : parameters())
        if (row.group == Group::voice || row.group == Group::effects)
            knobs.push_back(builtInKnob(*row.id, values));
    return knobs;
}

} // namespace swarmline
