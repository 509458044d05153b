#include "Render/CsvFile.h"

#include "Core/Text.h"
#include "Io/AtomicFile.h"

#include <iomanip>
#include <limits>
#include <locale>
#include <sstream>

namespace swarmline
{
namespace
{
/** A preset may come from a stranger, and a spreadsheet would run a name that starts like a formula. */
std::string textCell(std::string name)
{
    if (trim(name).find_first_of("=+-@") == 0 || name.find_first_of("\t\r") == 0)
        name = std::string("'").append(name);
    if (name.find_first_of(",;\"\t\r\n") == std::string::npos)
        return name;

    std::ostringstream cell;
    cell << std::quoted(name, '"', '"');
    return cell.str();
}

class RowWriter final : public FileOutput
{
public:
    RowWriter(const Preset& preset, juce::OutputStream& output) : slots(activeLanes(preset)), stream(output)
    {
        rows.imbue(std::locale::classic());
        rows << "seconds";
        for (const int slot : slots)
            rows << ',' << textCell(preset.lanes[toSize(slot)].name);
        rows << '\n';
    }

    void onLine(const Line& line) noexcept override
    {
        if (!line.onGrid)
            return;
        constexpr int digitsOfSeconds = 12;
        rows << std::setprecision(digitsOfSeconds) << line.seconds
             << std::setprecision(std::numeric_limits<float>::max_digits10);
        for (const int slot : slots)
            rows << ',' << line.lanes.values[toSize(slot)];
        rows << '\n';
    }

    void end(const BlockEnd& /*result*/) override
    {
        constexpr std::streamoff chunkBytes = 1 << 16;
        if (rows.tellp() >= chunkBytes)
            finish();
    }

    void finish() override
    {
        const auto text = rows.str();
        rows.str({});
        hasFailed |= !stream.write(text.data(), text.size());
    }

private:
    std::vector<int> slots;
    juce::OutputStream& stream;
    std::ostringstream rows;
};
} // namespace

juce::Result writeCsvFile(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    return writeAtomically(file,
                           [&](juce::OutputStream& stream)
                           {
                               Bounce bounce(preset.patch, job.bounce);
                               return render(bounce, job, bounce.path().add<RowWriter>(preset, stream));
                           });
}
} // namespace swarmline
