// The scrolling stream and the lanes' scopes.
#include "Support/Catch.h"
#include "View/Playing.h"

using namespace swarmline;
using namespace swarmline::test;
using namespace swarmline::view;

namespace
{
juce::Image pictureOf(juce::Component& component)
{
    return component.createComponentSnapshot(component.getLocalBounds());
}

/** The columns of a scope's top row that are brighter than this. */
std::vector<int> rulesIn(const juce::Image& scope, float brightness)
{
    std::vector<int> found;
    for (int x = 3; x < scope.getWidth() - 10; ++x)
        if (scope.getPixelAt(x, 0).getBrightness() > brightness)
            found.push_back(x);
    return found;
}
} // namespace

TEST_CASE("A click or Return on a row of the stream asks for a lane of its dimension")
{
    Playing playing;
    playing.set(ParameterId::dimensions, 4);
    playing.play(1);
    std::vector<int> asked;
    playing.stream.onRowClicked = [&](int dimension) { asked.push_back(dimension); };
    playing.stream.mouseUp(eventAt(playing.stream, {300.0F, 175.0F}));
    for (const int code : {Key::downKey, Key::downKey, Key::returnKey})
        playing.stream.keyPressed(Key(code));
    CHECK(asked == std::vector{2, 1});
}

TEST_CASE("Clipping is marked in the stream, and comes in at the right")
{
    Playing playing;
    playing.set(ParameterId::dimensions, GENERATE(8, 64));
    playing.set(ParameterId::gain, 0);
    playing.play(13 * 60);
    const auto markedBetween = [&](int left, int right)
    {
        const auto image = playing.stream.createComponentSnapshot({left, 140, right - left, 130});
        int marked = 0;
        for (int y = 0; y < image.getHeight(); ++y)
            for (int x = 0; x < image.getWidth(); ++x)
                marked += static_cast<int>(image.getPixelAt(x, y).getRed() > image.getPixelAt(x, y).getBlue() + 60);
        return marked;
    };
    CHECK(markedBetween(120, 760) == 0);

    playing.set(ParameterId::offset, 510);
    playing.play(120);
    playing.set(ParameterId::offset, 100);
    CHECK(markedBetween(670, 760) > 100);
    CHECK(markedBetween(350, 450) == 0);
    playing.play(6 * 60);
    CHECK(markedBetween(670, 760) == 0);
    CHECK(markedBetween(350, 450) > 100);
}

TEST_CASE("A scope's meter stands at its lane's value, in its colour")
{
    Playing playing;
    const double centre = GENERATE(25.0, 75.0);
    playing.session.setValue(laneDepthId(1), 0.0);
    playing.session.setValue(laneCentreId(1), centre);
    auto& scope = *playing.scopes[1];
    scope.setSize(200, 100);
    scope.setLane(1, juce::Colours::lime);
    playing.play(60);

    const auto image = scope.createComponentSnapshot(scope.getLocalBounds());
    int lit = 0;
    for (int y = 0; y < 100; ++y)
        lit += static_cast<int>(image.getPixelAt(194, y) == juce::Colours::lime);
    CHECK(lit == Approx(centre).margin(1.5));
}

TEST_CASE("In a scope, what came first is on the left")
{
    Playing playing;
    playing.session.setValue(laneDepthId(1), 0.0);
    auto& scope = *playing.scopes[1];
    scope.setLane(1, juce::Colours::lime);
    for (const double centre : {90.0, 10.0})
    {
        playing.session.setValue(laneCentreId(1), centre);
        playing.play(180);
    }

    const auto image = pictureOf(scope);
    const auto crestAt = [&](int x)
    {
        int y = 0;
        while (y < image.getHeight() && image.getPixelAt(x, y).getGreen() < 150)
            ++y;
        return y;
    };
    CHECK(crestAt(50) == Approx(4).margin(1));
    CHECK(crestAt(150) == Approx(31).margin(1));
}

TEST_CASE("Beats are ruled, and bars more brightly, where they fell")
{
    // 240 columns for 6 s, so at 120 bpm a beat is 20 and a bar is 80.
    Playing playing;
    playing.set(ParameterId::clock, static_cast<double>(ClockMode::song));
    auto& scope = *playing.scopes[0];
    scope.setSize(253, 36);
    playing.play(500);
    pictureOf(scope);
    playing.play(25); // to half way between two beats

    const auto image = pictureOf(scope);
    const auto beats = rulesIn(image, 0.1F);
    const auto bars = rulesIn(image, 0.25F);
    CAPTURE(beats, bars);
    REQUIRE(beats.size() == 12);
    REQUIRE(bars.size() == 3);
    CHECK(beats[11] - beats[0] == Approx(220).margin(1));
    CHECK(bars[2] - bars[0] == Approx(160).margin(1));
    CHECK(bars[2] == Approx(242 - 20 * std::fmod(playing.session.monitor.status().beats, 4.0)).margin(1.5));
}

TEST_CASE("A stream that has scrolled a frame at a time looks like one painted at once")
{
    Playing playing;
    playing.set(ParameterId::linesPerSecond, GENERATE(3, 32));
    StreamView fresh(playing.session);
    fresh.setBounds(playing.stream.getBounds());
    for (int frame = 0; frame < 60; ++frame)
    {
        playing.play(1 + frame % 3);
        pictureOf(playing.stream);
    }
    fresh.advance();

    const auto scrolled = pictureOf(playing.stream);
    const auto whole = pictureOf(fresh);
    int different = 0;
    for (int y = 0; y < whole.getHeight(); ++y)
        for (int x = 0; x < whole.getWidth(); ++x)
            different += static_cast<int>(scrolled.getPixelAt(x, y) != whole.getPixelAt(x, y));
    CHECK(different == 0);
}
