// When a window is given a frame.
#include "Editor/FramePacer.h"
#include "Support/Catch.h"

using namespace swarmline;

namespace
{
/** In the second from `start`, on a display of this rate, where painting a frame takes so long, if it is painted. */
int framesInASecond(FrameSchedule& schedule, double start, int hertz, std::optional<double> paintMilliseconds)
{
    int frames = 0;
    for (int refresh = 0; refresh < hertz; ++refresh)
    {
        const double now = start + refresh * 1000.0 / hertz;
        if (!schedule.isDue(now))
            continue;
        ++frames;
        if (paintMilliseconds)
            schedule.notePainting(now, now + *paintMilliseconds);
    }
    return frames;
}
} // namespace

TEST_CASE("At full pace a moving window gets every refresh of an ordinary display, and an even share of a fast one's")
{
    const auto [hertz, frames] = GENERATE(std::pair(60, 60), std::pair(75, 75), std::pair(120, 60), std::pair(240, 60));
    FrameSchedule schedule(Pace::full);
    CHECK(framesInASecond(schedule, 1000.0, hertz, 2.0) == frames);
}

TEST_CASE("A thrifty window gets half the frames, except for two seconds after the mouse has moved")
{
    FrameSchedule schedule(Pace::thrifty);
    CHECK(framesInASecond(schedule, 1000.0, 60, 2.0) == 30);
    schedule.noteMouse(1990.0);
    CHECK(framesInASecond(schedule, 2000.0, 60, 2.0) == 60);
    CHECK(framesInASecond(schedule, 4000.0, 60, 2.0) == 30);
}

TEST_CASE("Slow painting leaves half of the time to the host")
{
    FrameSchedule schedule(Pace::full);
    CHECK(framesInASecond(schedule, 1000.0, 60, 49.0) == 10);
}

TEST_CASE("A still window is polled five times a second, until the mouse moves")
{
    FrameSchedule schedule(Pace::full);
    CHECK(framesInASecond(schedule, 1000.0, 60, std::nullopt) == 5);
    REQUIRE(schedule.isDue(2000.0));
    CHECK_FALSE(schedule.isDue(2017.0));
    schedule.noteMouse(2020.0);
    CHECK(schedule.isDue(2033.0));
}

TEST_CASE("A window asks to be woken only as often as it has frames")
{
    FrameSchedule schedule(Pace::thrifty);
    CHECK(schedule.hertz(1000.0) == 10);
    framesInASecond(schedule, 1000.0, 60, 2.0);
    CHECK(schedule.hertz(2000.0) == 30);
    schedule.noteMouse(2000.0);
    CHECK(schedule.hertz(2001.0) == 60);
    CHECK(schedule.hertz(4001.0) == 10);

    FrameSchedule stage(Pace::full);
    framesInASecond(stage, 1000.0, 10, 2.0);
    CHECK(stage.hertz(2000.0) == 60);
}

TEST_CASE("A readout that changes with each beat does not keep a still window awake")
{
    FrameSchedule schedule(Pace::thrifty);
    for (int beat = 2; beat < 10; ++beat)
    {
        schedule.notePainting(500.0 * beat, 500.0 * beat + 1.0);
        CHECK(schedule.isAtRest(500.0 * beat + 2.0));
    }
}
