// The window's words and units for the settings.
#include "Patch/Parameters.h"
#include "Patch/Wording.h"
#include "Support/Catch.h"

using namespace swarmline;

TEST_CASE("The window shows a musician's unit where the row has the model's")
{
    const auto shown = [](ParameterId id, double value) { return Wording(parameterOf(id)).text(value); };
    CHECK(shown(ParameterId::followLag, 30) == "1000 ms");
    CHECK(shown(ParameterId::offset, 127.5) == "50%");
    CHECK(shown(ParameterId::foodRate, 0.2) == "12/min");
    CHECK(shown(ParameterId::linesPerSecond, 32) == "32 Hz");
    CHECK(shown(ParameterId::gnatAcceleration, 1000) == "100%");
    CHECK(shown(ParameterId::cutoff, 440) == "440 Hz");
    CHECK(Wording(parameterOf(ParameterId::followLag)).describeAllowed() == "a number from 66.7 to 10000 ms");
}

TEST_CASE("Whatever the window shows of a setting can be typed back, with its unit or without")
{
    for (const auto& row : parameters())
        for (const double travel : {0.0, 0.37, 1.0})
        {
            const Wording wording(row);
            const double value = row.denormalise(travel);
            for (const auto& typed : {wording.text(value), wording.number(value), wording.rowText(value)})
            {
                CAPTURE(row.key, typed);
                const auto parsed = wording.parse(typed);
                REQUIRE(parsed);
                CHECK(row.normalise(*parsed) == Approx(row.normalise(value)).margin(0.005));
            }
        }
}
