// The motion that the view puts between snapshots.
#include "Support/Catch.h"
#include "View/Screening.h"

using namespace swarmline;
using namespace swarmline::view;
using test::frameSeconds;

namespace
{
/** A snapshot of agents in a row, all at one x. */
struct Puppets
{
    void show(float x, int agents = 2, bool jumped = false)
    {
        snapshot->dimensions = 3;
        snapshot->agents = agents;
        for (int agent = 0; agent < agents; ++agent)
            snapshot->position(agent)[0] = x;
        motion.aim(*snapshot, time, {}, jumped);
    }

    /** Returns how far the wasp moves. */
    float step()
    {
        const float before = motion.agents().front().position.x;
        motion.advance(frameSeconds);
        return motion.agents().front().position.x - before;
    }

    std::unique_ptr<Snapshot> snapshot = std::make_unique<Snapshot>();
    view::Motion motion;
    double time = 0.0;
};
} // namespace

TEST_CASE("Motion is steady when snapshots come far less often than frames")
{
    constexpr int framesPerSnapshot = 6;
    Puppets puppets;
    for (int frame = 0; frame < 120; ++frame)
    {
        const int snapshotFrame = frame - frame % framesPerSnapshot;
        puppets.time = snapshotFrame * static_cast<double>(frameSeconds);
        puppets.show(static_cast<float>(snapshotFrame));
        const float step = puppets.step();
        if (frame > 40)
            REQUIRE(step == Approx(1.0).margin(0.05));
    }
}

TEST_CASE("Agents glide to their new places at a handover")
{
    Puppets puppets;
    puppets.show(0);
    puppets.step();
    const bool handover = GENERATE(true, false);
    puppets.show(30, 2, handover);

    float longest = 0.0F;
    for (int frame = 0; frame < 30; ++frame, puppets.show(30))
        longest = std::max(longest, puppets.step());
    CHECK((longest < 2.0F) == handover);
    CHECK(puppets.motion.agents().front().position.x == 30.0F);
}

TEST_CASE("Gnats fade in and out over a tenth of a second")
{
    Puppets puppets;
    const auto after = [&](float seconds, int agents)
    {
        puppets.show(0, agents);
        puppets.motion.advance(seconds);
        return puppets.motion.agents().size() < 3 ? -1.0F : puppets.motion.agents()[2].opacity;
    };
    CHECK(after(0.05F, 3) == Approx(0.5));
    CHECK(after(0.051F, 3) == 1.0F);
    CHECK(after(0.05F, 2) == Approx(0.5));
    CHECK(after(0.051F, 2) == -1.0F);
}
