// Writes the generated files into the source tree, for the targets update_reference and record_fixtures.
#include "FixtureSound.h"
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
    if (job == "record_fixtures")
    {
        writeFile(fixturePath("ranges.txt"), frozenRanges());

        // What is recorded stays as it is.
        for (const auto& fixture : format2Fixtures())
        {
            if (const auto take = beside(fixture, ".take"); !exists(take))
                writeFile(take, playFixture(fixture, format2BlocksPerNote));
            if (const auto sound = beside(fixture, ".sound"); !exists(sound))
                writeFile(sound, sketchSound(presetOf(fixture)));
        }
        return 0;
    }
    return 1;
}
