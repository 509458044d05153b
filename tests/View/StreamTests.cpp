// The scrolling stream and the lanes' scopes.
#include "Support/Catch.h"
#include "View/Playing.h"

using namespace swarmline;
using namespace swarmline::test;
using namespace swarmline::view;

TEST_CASE("A click or Return on a row of the stream asks for a lane of its dimension")
{
    Playing playing;
    playing.set(ParameterId::dimensions, 4);
    playing.play(1);
    std::vector<int> asked;
    playing.stream.onRowClicked = [&](int dimension) { asked.push_back(dimension); };
    playing.stream.mouseUp(eventAt(playing.stream, {300.0F, 60.0F}));
    for (const int code : {Key::downKey, Key::downKey, Key::returnKey})
        playing.stream.keyPressed(Key(code));
    CHECK(asked == std::vector{2, 1});
}

TEST_CASE("Clipping is marked in the stream, and scrolls from left to right")
{
    Playing playing;
    playing.set(ParameterId::dimensions, GENERATE(8, 64));
    playing.set(ParameterId::gain, 0);
    playing.play(13 * 60);
    const auto markedBetween = [&](int left, int right)
    {
        const auto image = playing.stream.createComponentSnapshot({left, 52, right - left, 40});
        int marked = 0;
        for (int y = 0; y < image.getHeight(); ++y)
            for (int x = 0; x < image.getWidth(); ++x)
                marked += static_cast<int>(image.getPixelAt(x, y).getRed() > image.getPixelAt(x, y).getBlue() + 60);
        return marked;
    };
    CHECK(markedBetween(110, 760) == 0);

    playing.set(ParameterId::offset, 510);
    playing.play(120);
    playing.set(ParameterId::offset, 100);
    CHECK(markedBetween(110, 200) > 100);
    CHECK(markedBetween(400, 500) == 0);
    playing.play(6 * 60);
    CHECK(markedBetween(110, 200) == 0);
    CHECK(markedBetween(400, 500) > 100);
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
        lit += static_cast<int>(image.getPixelAt(4, y) == juce::Colours::lime);
    CHECK(lit == Approx(centre).margin(1.5));
}
