// Writes the generated files into the source tree, for the targets update_reference and record_format1.
#include "Fixtures.h"
#include "Reference.h"

int main(int argc, char* argv[])
{
    using namespace swarmline::test;

    const std::string_view job = argc == 2 ? argv[1] : "";
    if (job == "update_reference")
    {
        writeFile(sourcePath("docs/reference/settings.md"), settingsReference());
        writeFile(sourcePath("docs/preset.schema.json"), presetSchema());
        return 0;
    }
    if (job == "record_format1")
    {
        writeFile(fixturePath("ranges.txt"), frozenRanges());
        for (const auto* name : fixtureNames)
            writeFile(takePath(name), playFixture(name));
        return 0;
    }
    return 1;
}
