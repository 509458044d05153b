#include "Library/Devices/DeviceCsv.h"

#include "Core/Text.h"
#include "Library/Devices/CsvRows.h"
#include "Midi/Controllers.h"
#include "Midi/MidiMessages.h"
#include "Preset/Refusal.h"

#include <algorithm>
#include <cstdlib>

namespace swarmline
{
namespace
{
/** Costs one row, and not the file. */
class BadRow final : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/** "Parameter Name" is parameter_name. */
std::string columnKey(std::string_view heading)
{
    auto key = lowerCase(tidyName(heading));
    std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return key;
}

/** The rows below the headings, with their cells by column. */
class Table
{
public:
    /** A title may stand above the headings, which also show what separates the cells. */
    explicit Table(std::string_view text) : rows(text, ',')
    {
        std::string firstCause;
        for (const char separator : {',', ';', '\t'})
        {
            rows = CsvRows(text, separator);
            try
            {
                if (findHeadings())
                    return;
            }
            catch (const Refusal& refusal) // perhaps only because this is the wrong separator
            {
                firstCause = firstCause.empty() ? std::string("; ") + refusal.what() : firstCause;
            }
        }
        throw Refusal("none of its first rows has the headings parameter_name and cc_msb or nrpn_lsb" + firstCause);
    }

    bool next() { return rows.next(); }
    std::string place() const { return rows.place(); }
    bool hasExtraCells() const noexcept { return rows.cells().size() > columns.size(); }

    std::string_view text(std::string_view column) const
    {
        const auto index = static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
        return index < std::min(columns.size(), rows.cells().size()) ? rows.cells()[index] : std::string_view();
    }

    /** Nothing for an empty cell. */
    std::optional<int> number(std::string_view column, int highest) const
    {
        const auto cell = tidyName(text(column));
        if (cell.empty())
            return std::nullopt;

        const auto value = parseWholeNumber(cell);
        if (!value || *value < 0 || *value > highest)
            throw BadRow(std::string(column) + " must be a whole number from 0 to " + std::to_string(highest) +
                         " in plain digits, not \"" + cell + "\"");
        return value;
    }

private:
    bool findHeadings()
    {
        constexpr int mostRowsAbove = 20;
        constexpr std::size_t mostColumns = 256;
        const auto has = [this](std::string_view column) { return std::ranges::count(columns, column) > 0; };
        for (int above = 0; above <= mostRowsAbove && rows.next(); ++above)
        {
            columns.resize(std::min(rows.cells().size(), mostColumns));
            std::transform(rows.cells().begin(), rows.cells().begin() + std::ssize(columns), columns.begin(),
                           columnKey);
            if (has("parameter_name") && (has("cc_msb") || has("nrpn_lsb")))
                return true;
        }
        return false;
    }

    CsvRows rows;
    std::vector<std::string> columns;
};

std::optional<MidiTarget> controllerOf(const Table& row)
{
    const auto number = row.number("cc_msb", midi::top7);
    if (!number)
        return std::nullopt;

    // A low half that is not where MIDI puts it is left alone, and the high half still spans the control.
    const bool isPair =
        *number <= highestNumber(MidiKind::cc14) && row.number("cc_lsb", midi::top7) == *number + midi::lsbOffset;
    MidiTarget target{isPair ? MidiKind::cc14 : MidiKind::cc, 1, *number};

    // A range up to 127 is that of the high half. A wider one counts steps that are spread over both.
    const int from = row.number("cc_min_value", midi::top14).value_or(0);
    const int to = row.number("cc_max_value", midi::top14).value_or(midi::top7);
    if (std::max(from, to) <= midi::top7)
        setRange(target, isPair ? ValueRange{from << 7, to << 7 | midi::top7} : ValueRange{from, to});
    return target;
}

std::optional<MidiTarget> nrpnOf(const Table& row)
{
    // Some charts give the whole number in place of its low half.
    const auto high = row.number("nrpn_msb", midi::top7);
    const auto low = row.number("nrpn_lsb", high.value_or(0) > 0 ? midi::top7 : midi::top14);
    if (!low && high)
        throw BadRow("nrpn_lsb is empty");
    if (!low)
        return std::nullopt;

    MidiTarget target{MidiKind::nrpn, 1, high.value_or(0) << 7 | *low};
    setRange(target, {row.number("nrpn_min_value", midi::top14).value_or(0),
                      row.number("nrpn_max_value", midi::top14).value_or(midi::top14)});
    return target;
}

/** An NRPN takes four messages a value, so it is used only where the chart shows that it is finer. */
std::optional<MidiTarget> targetOf(const Table& row)
{
    const auto controller = controllerOf(row);
    const auto nrpn = nrpnOf(row);
    if (!controller || !nrpn)
        return controller ? controller : nrpn;

    const auto range = rangeOf(*nrpn);
    const bool isFiner = controller->kind == MidiKind::cc && !row.text("nrpn_max_value").empty() &&
                         std::abs(range.to - range.from) > midi::top7;
    return isFiner ? nrpn : controller;
}

void readRow(const Table& row, DeviceCollector& collector)
{
    if (row.hasExtraCells())
        throw BadRow("it has more cells than there are headings, as when a comma is not in quotes");

    const auto target = targetOf(row);
    auto name = tidyName(row.text("parameter_name"));
    if (target && name.empty())
        throw BadRow("parameter_name is empty");
    if (target)
        collector.add({std::move(name), tidyName(row.text("section")), *target});
}

void readTable(std::string_view text, DeviceCollector& collector)
{
    std::string maker;
    std::string model;
    for (Table row(text); row.next();)
    {
        if (columnKey(row.text("parameter_name")) == "parameter_name") // files that were joined repeat their headings
            continue;

        // People fill these in only where they change.
        maker = row.text("manufacturer").empty() ? maker : tidyName(row.text("manufacturer"));
        model = row.text("device").empty() ? model : tidyName(row.text("device"));
        collector.beginDevice(maker, model);
        try
        {
            readRow(row, collector);
        }
        catch (const BadRow& bad)
        {
            collector.warn(row.place(), bad.what());
        }
    }
}
} // namespace

LoadedDevices readDeviceCsv(std::string_view bytes, std::string_view fileName)
{
    return DeviceCollector::collect(bytes, fileName, readTable);
}
} // namespace swarmline
