// What is coming, and how the pictures show it.
#include "Editor/Views/Forecaster.h"
#include "Editor/Views/LaneScope.h"
#include "Plugin/Rig.h"
#include "Support/Catch.h"
#include "Support/Eventually.h"
#include "View/Theme.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
struct Foreseeing : Rig
{
    Foreseeing()
    {
        scope.setSize(253, 100);
        scope.setLane(0, juce::Colours::lime);
    }

    void setClock(ClockMode mode) { session.setValue(ParameterId::clock, static_cast<double>(mode)); }

    void play(double seconds)
    {
        for (int frame = 0; frame < juce::roundToInt(60.0 * seconds); ++frame)
        {
            deck.run(800, {800});
            scope.advance();
        }
    }

    /** Plays on, a frame at a time, until lines have come that were flown after this call. */
    void awaitForecast(std::optional<std::uint64_t> otherThan = {})
    {
        REQUIRE(eventually(
            [&]
            {
                play(1.0 / 60.0);
                return forecaster.version() != otherThan &&
                       forecaster.horizon() > session.monitor.time() + Forecaster::secondsAhead;
            }));
    }

    /** Plays four seconds, and returns how far the first lane came from what had been foreseen for them. */
    float worstMiss()
    {
        std::vector<SeenLine> foreseen;
        for (auto number = forecaster.firstLine(); number < forecaster.endLine(); ++number)
            foreseen.push_back(forecaster.line(number));

        const auto first = session.monitor.endLine() + 1;
        play(4.0);
        REQUIRE(session.monitor.endLine() - first > 100);

        float worst = 0.0F;
        for (auto number = first; number < session.monitor.endLine(); ++number)
        {
            const auto& heard = session.monitor.line(number);
            const auto nearest =
                std::ranges::min(foreseen, {}, [&](const SeenLine& line) { return std::abs(line.time - heard.time); });
            worst = std::max(worst, std::abs(nearest.lanes[0] - heard.lanes[0]));
        }
        return worst;
    }

    juce::Image picture() { return scope.createComponentSnapshot(scope.getLocalBounds()); }

    Forecaster forecaster{session};
    LaneScope scope{session.monitor, &forecaster};
};

int crestAt(const juce::Image& image, int x)
{
    int y = 0;
    while (y < image.getHeight() && image.getPixelAt(x, y).getGreen() < image.getPixelAt(x, y).getRed() + 60)
        ++y;
    return y;
}
} // namespace

TEST_CASE(
    "What is foreseen is what is then sent, on the Song clock and on a loop with the transport stopped or running")
{
    const auto [mode, plays] =
        GENERATE(std::pair(ClockMode::song, true), std::pair(ClockMode::loop, true), std::pair(ClockMode::loop, false));
    Foreseeing rig;
    rig.setClock(mode);
    rig.deck.playing = plays;
    rig.deck.tempo = 97.0;
    rig.deck.songSample = 1'234'567;
    rig.play(9.0);
    rig.awaitForecast();
    CHECK(rig.worstMiss() < 1.0e-5F);
}

TEST_CASE("The forecast follows a new seed and a jump, and is otherwise only lengthened")
{
    Foreseeing rig;
    rig.awaitForecast();

    const auto before = rig.forecaster.version();
    if (GENERATE(true, false))
        rig.session.newSeed();
    else
        rig.deck.songSample += 5'000'000;
    rig.awaitForecast(before);

    const auto settled = rig.forecaster.version();
    for (int second = 0; second < 9; ++second)
    {
        rig.play(1.0);
        rig.awaitForecast();
    }
    CHECK(rig.forecaster.version() == settled);
    CHECK(rig.worstMiss() < 1.0e-5F);
}

TEST_CASE("Nothing is foreseen where there is no take")
{
    Foreseeing rig;
    rig.awaitForecast();
    switch (GENERATE(0, 1, 2, 3))
    {
        case 0: rig.setClock(ClockMode::free); break;
        case 1: rig.setClock(ClockMode::note); break;
        case 2: rig.session.setValue(ParameterId::freeze, 1.0); break;
        default: rig.deck.playing = false; break;
    }
    rig.play(0.1);
    CHECK_FALSE(rig.forecaster.isOn());
    CHECK(rig.forecaster.firstLine() == rig.forecaster.endLine());
}

TEST_CASE("A scope has now in its middle, and what is coming drifts through it into the past")
{
    // 240 columns for 6 s.
    Foreseeing rig;
    rig.awaitForecast();
    rig.play(2.0);
    rig.awaitForecast();
    rig.picture();
    for (int frame = 0; frame < 30; ++frame)
    {
        rig.play(1.0 / 60.0);
        rig.picture();
    }

    const auto before = rig.picture();
    CHECK(before.getPixelAt(122, 0) == theme::text);
    rig.play(3.0);
    const auto after = rig.picture();

    std::vector<int> coming;
    for (int x = 130; x < 240; x += 5)
    {
        coming.push_back(crestAt(before, x));
        CHECK(crestAt(after, x - 120) == Approx(coming.back()).margin(2));
    }
    CHECK(std::ranges::max(coming) - std::ranges::min(coming) > 20);
}
