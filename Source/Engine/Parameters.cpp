#include "Engine/Parameters.h"

#include "Core/Text.h"
#include "Engine/ParameterTable.h"

#include <deque>
#include <stdexcept>
#include <vector>

namespace swarmline
{
namespace
{
struct Table
{
    Table() : rows(settingRows().begin(), settingRows().end())
    {
        for (int lane = 0; lane < maxLanes; ++lane)
        {
            const auto number = std::to_string(lane + 1);
            for (auto row : laneRows())
            {
                row.id = texts.emplace_back("lane" + number + std::string(row.id));
                row.name = texts.emplace_back("Lane " + number + " " + std::string(row.name));
                row.lane = lane;
                rows.push_back(row);
            }
        }
        if (std::ssize(rows) > maxParameters)
            throw std::logic_error("The parameter table has outgrown maxParameters");
    }

    std::vector<Parameter> rows;
    std::deque<std::string> texts;
};
} // namespace

std::span<const Parameter> parameters()
{
    static const Table table;
    return table.rows;
}

std::optional<int> findParameter(std::string_view id)
{
    const auto rows = parameters();
    for (int index = 0; index < std::ssize(rows); ++index)
        if (equalsIgnoringCase(rows[toSize(index)].id, id))
            return index;
    return std::nullopt;
}

int parameterIndex(std::string_view id)
{
    if (const auto index = findParameter(id))
        return *index;
    throw std::logic_error("No parameter has the id " + std::string(id));
}

int laneDepthIndex(int lane)
{
    return static_cast<int>(std::ssize(settingRows()) + lane * std::ssize(laneRows()));
}

int laneCentreIndex(int lane)
{
    return laneDepthIndex(lane) + 1;
}

ParameterValues::ParameterValues()
{
    const auto rows = parameters();
    for (std::size_t index = 0; index < rows.size(); ++index)
        values[index] = rows[index].defaultValue;
}

void ParameterValues::set(int index, double value) noexcept
{
    values[toSize(index)] = parameters()[toSize(index)].constrain(value);
}

Settings ParameterValues::toSettings() const noexcept
{
    Settings settings;
    const auto rows = parameters();
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index].store(settings, values[index], rows[index].lane);
    return settings;
}
} // namespace swarmline
