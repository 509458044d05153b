// What a host needs of our MIDI in order to pass it on to a VST3.
#include "Plugin/Rig.h"
#include "Support/Catch.h"

#include <algorithm>

using namespace swarmline;
using namespace swarmline::test;

namespace
{
Take untimed(Take take)
{
    for (auto& message : take)
        message.sample = 0;
    return take;
}
} // namespace

TEST_CASE("MPE's zone and two NRPN lanes leave the plugin with a sample for each message, in the engine's order")
{
    auto preset = readPreset(R"({ "format": 1, "settings": { "seed": "1 2 3" }, "voices": { "on": true },
                                  "lanes": [ { "autoRange": true, "midi": "NRPN", "number": 300 },
                                             { "autoRange": true, "midi": "NRPN", "number": 301 } ] })",
                             "two lanes")
                      .value.value();
    Rig rig;
    rig.session.loadState(writeProject({preset, {}}));
    rig.processor.setNonRealtime(true);

    constexpr int samples = 47900;
    const auto sent = rig.deck.run(samples, {GENERATE(3, 512)});
    REQUIRE(sent.size() > 100);
    CHECK(differenceBetween(untimed(sent), untimed(EngineTake(preset.patch, samples).midi)) == "None");
    CHECK((std::ranges::adjacent_find(sent, {}, &TimedMessage::sample) == sent.end()));
}
