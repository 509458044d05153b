// Follow: each gnat closes a fixed share of its distance to the wasp, on a stage and without overlap if asked.
#include "Core/ExactMath.h"
#include "Swarm/Behaviours/Behaviour.h"
#include "Swarm/Lanewise.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr double framesPerSecond = 30.0;

/** At this lag setting, a gnat's k is a whole number from 11 to 40. */
constexpr double classicLagFrames = 25.0;
constexpr int leastLag = 11;
constexpr int lagCount = 30;

/** Distances between centres, in body radii. Bodies touch at 2, and the rest is slop. */
constexpr float blockedAt = 1.85F;
constexpr float overlappedAt = 1.8F;

/** Of a gnat that finds itself off the stage or inside another. */
constexpr float escapeSpeed = 30.0F;

class Follow final : public Behaviour
{
public:
    using Behaviour::Behaviour;

    static PassCost cost(const FlightSettings& settings) noexcept
    {
        const double dimensions = settings.dimensions;
        if (settings.follow.noOverlap)
            return {20.0, 30.0 + 5.0 * dimensions, 1.3 + 0.22 * dimensions};
        return {10.0, 1.5 + 1.5 * dimensions, 0.0};
    }

    /** The wasp hops and waits, and the gnats close in soon enough to rest before it leaves. */
    static WaspPart characterise(const FlightSettings& asked, Swarm& swarm) noexcept
    {
        swarm.settings.follow.lagFrames = inCharacter(asked, asked.follow.lagFrames, 0.4 * asked.follow.lagFrames);
        characteriseSpread(asked, swarm);

        return hoppingWasp(asked, 7.0F);
    }

    Scatter typicalScatter() const noexcept override { return {1.0F + swarm.settings.spread / 3.0F, 0.0F}; }

    void enter() noexcept override
    {
        waiting = {};
        drawLags();
    }

    void retune(const FlightSettings& before) noexcept override
    {
        const auto& now = swarm.settings;
        if (now.gnats != before.gnats || now.seed != before.seed || now.passSeconds != before.passSeconds ||
            now.follow.lagFrames != before.follow.lagFrames)
            drawLags();
    }

    void fly() noexcept override
    {
        planSteps();
        if (!swarm.settings.follow.noOverlap)
        {
            const auto& cells = swarm.gnats.cells();
            std::copy_n(swarm.gnats.pushes(), cells.groups * groupSize * cells.dimensions, cells.positions);
            return;
        }
        // One at a time, so that two gnats never step into the same gap.
        for (int gnat = 0; gnat < swarm.gnats.count(); ++gnat)
            stepWithCare(gnat);
    }

    void draw(Snapshot& snapshot) const noexcept override
    {
        for (int agent = 1; agent < snapshot.agents; ++agent)
            if (swarm.settings.follow.noOverlap && waiting[agent - 1])
                snapshot.states[toSize(agent)] = AgentState::waiting;
    }

private:
    void drawLags() noexcept
    {
        const auto& settings = swarm.settings;
        std::array<float, lagCount> shareOfLag{};
        for (int lag = 0; lag < lagCount; ++lag)
        {
            const double frames = std::max((leastLag + lag) * (settings.follow.lagFrames / classicLagFrames), 1.1);
            shareOfLag[toSize(lag)] =
                static_cast<float>(1.0 - exact::pow(1.0 - 1.0 / frames, settings.passSeconds * framesPerSecond));
        }
        for (int place = 0; place < swarm.gnats.cells().groups * groupSize; ++place)
        {
            const bool spare = place >= swarm.gnats.count();
            const auto lag = static_cast<int>(drawsAt(settings.seed, DrawKind::followLag, place).unit(0) * lagCount);
            shares[place] = spare ? 0.0F : shareOfLag[toSize(lag)];
            ignored[place] = spare ? farAway : 0.0F;
        }
    }

    /** The furthest that a centre may be from the origin in any dimension. */
    float edge() const noexcept
    {
        const auto& follow = swarm.settings.follow;
        return follow.stage ? std::max(follow.stageSize - follow.bodyRadius, 0.0F) : farAway;
    }

    /** A gnat that the stage has closed on walks back to it rather than jump. */
    static float keepOnStage(float wanted, float from, float stageEdge, float escapeStep) noexcept
    {
        const float nearer = std::abs(from) - escapeStep;
        return within(wanted, nearer > stageEdge ? nearer : stageEdge);
    }

    /** Writes where each gnat would go to its pushes, and its velocity if it does. */
    void planSteps() noexcept
    {
        const auto cells = swarm.gnats.cells();
        const float spread = swarm.settings.spread;
        const float* const aims = swarm.aims();
        float* const planned = swarm.gnats.pushes();
        const float stageEdge = edge();
        const float escapeStep = escapeSpeed * swarm.passSeconds();
        const float perSecond = 1.0F / swarm.passSeconds();

        int cell = 0;
        for (int first = 0; first < cells.count; first += groupSize)
        {
            for (int dimension = 0; dimension < cells.dimensions; ++dimension, cell += groupSize)
            {
                const float* const from = cells.positions + cell;
                const auto to = eachLane(
                    [&](int lane)
                    {
                        const float goal = swarm.wasp.position[dimension] + aims[cell + lane] * spread;
                        return keepOnStage(exact::lerp(from[lane], goal, shares[first + lane]), from[lane], stageEdge,
                                           escapeStep);
                    });
                eachLane([&](int lane) { return (to[lane] - from[lane]) * perSecond; }).store(cells.velocities + cell);
                to.store(planned + cell);
            }
        }
    }

    void stepWithCare(int gnat) noexcept
    {
        const auto position = swarm.gnats.position(gnat);
        const auto planned = swarm.gnats.push(gnat);
        float stepSquared = 1.0e-20F;
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
        {
            start[dimension] = position[dimension];
            step[dimension] = planned[dimension] - position[dimension];
            stepSquared += step[dimension] * step[dimension];
        }

        const float radius = swarm.settings.follow.bodyRadius;
        const float contact = blockedAt * radius;
        ignored[gnat] = farAway;
        const auto clearance = swarm.kernels.sweep(swarm.gnats.cells(), start.data(), step.data(), stepSquared,
                                                   contact * contact, ignored.data(), swarm.gnats.work());
        ignored[gnat] = 0.0F;

        const bool overlapped = std::sqrt(clearance.nearestSquared) < overlappedAt * radius;
        const float share = overlapped ? planEscape(gnat, clearance.nearestSquared) : clearance.freeShare;
        waiting[gnat] = !overlapped && share < 0.5F;

        const auto velocity = swarm.gnats.velocity(gnat);
        const float stageEdge = edge();
        const float perSecond = 1.0F / swarm.passSeconds();
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
        {
            // A gnat that waits off the stage stays where it is, but none gets further off.
            position[dimension] =
                keepOnStage(start[dimension] + step[dimension] * share, start[dimension], stageEdge, 0.0F);
            velocity[dimension] = (position[dimension] - start[dimension]) * perSecond;
        }
    }

    /** Points the step away from the nearest gnat, and returns the share of it to take. An escape may shove into
        others, who then escape in turn: otherwise a crowd would trap those in its middle for ever. */
    float planEscape(int gnat, float nearestSquared) noexcept
    {
        const float* const squares = swarm.gnats.work();
        const auto nearest =
            static_cast<int>(std::find(squares, squares + swarm.gnats.count(), nearestSquared) - squares);
        const auto other = swarm.gnats.position(nearest);
        const float radius = swarm.settings.follow.bodyRadius;

        // A little of the gnat's own direction parts two that coincide.
        const auto leaning = drawsAt(swarm.settings.seed, DrawKind::escape, gnat);
        float lengthSquared = 1.0e-20F;
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
        {
            step[dimension] = start[dimension] - other[dimension] + radius * leaning.between(-0.01F, 0.01F, dimension);
            lengthSquared += step[dimension] * step[dimension];
        }
        const float depth = 2.0F * radius - std::sqrt(nearestSquared);
        return std::min(depth, escapeSpeed * swarm.passSeconds()) / std::sqrt(lengthSquared);
    }

    PerGnat<float> shares; ///< Of its gap, in one pass.
    PerGnat<float> ignored;
    PerGnat<bool> waiting;
    Point start;
    Point step;
};
} // namespace

constinit const BehaviourType followType{makeBehaviour<Follow>, Follow::cost, Follow::characterise};
} // namespace swarmline
