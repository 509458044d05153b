// Splits text into rows of cells, as RFC 4180 and spreadsheets do.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace swarmline
{
class CsvRows
{
public:
    /** The text is borrowed. */
    CsvRows(std::string_view text, char cellSeparator) : rest(text), separator(cellSeparator) {}

    /** Moves to the next row that is not empty, and returns false at the end. An unclosed quote throws a Refusal. */
    bool next();

    /** Without empty ones at the end. */
    const std::vector<std::string>& cells() const noexcept { return row; }

    /** "line 3", where the row starts. */
    std::string place() const { return "line " + std::to_string(rowLine); }

private:
    std::string takeCell();
    std::string takeQuoted();

    std::string_view rest;
    char separator;
    std::vector<std::string> row;
    int line = 1;
    int rowLine = 1;
};
} // namespace swarmline
