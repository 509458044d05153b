#include "Library/Devices/CsvRows.h"

#include "Core/Text.h"
#include "Preset/Refusal.h"

#include <algorithm>
#include <array>

namespace swarmline
{
namespace
{
bool take(std::string_view& text, char wanted) noexcept
{
    const bool isThere = text.starts_with(wanted);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}
} // namespace

bool CsvRows::next()
{
    for (row.clear(); row.empty() && !rest.empty(); ++line)
    {
        rowLine = line;
        do
            row.push_back(takeCell());
        while (take(rest, separator));

        take(rest, '\r');
        take(rest, '\n');
        while (!row.empty() && row.back().empty())
            row.pop_back();
    }
    return !row.empty();
}

std::string CsvRows::takeCell()
{
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    auto cell = take(rest, '"') ? takeQuoted() : std::string();

    const std::array ends{separator, '\r', '\n'};
    const auto plain = rest.substr(0, rest.find_first_of({ends.data(), ends.size()}));
    rest.remove_prefix(plain.size());
    return std::string(trim(cell.append(plain)));
}

std::string CsvRows::takeQuoted()
{
    std::string cell;
    for (;;)
    {
        const auto quote = rest.find('"');
        if (quote == std::string_view::npos)
            throw Refusal(place() + ": a quote is opened and never closed");

        cell += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (!take(rest, '"'))
            break;
        cell += '"';
    }
    line += static_cast<int>(std::ranges::count(cell, '\n'));
    return cell;
}
} // namespace swarmline
