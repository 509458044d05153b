#include "View/Space/Motion.h"

#include "Core/Update.h"

#include <utility>

namespace swarmline::view
{
namespace
{
constexpr std::size_t mostRipples = 24;
constexpr float longestSnapshotSeconds = 0.25F;
constexpr float turnSeconds = 0.06F;

/** A destination that moves less than this, in units, is being led and has not been picked anew. */
constexpr float leastNewDestination = 4.0F;

bool isGone(const Body& body) noexcept
{
    return !body.present && body.opacity == 0.0F;
}

float farthestAxis(Vector v) noexcept
{
    return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
}
} // namespace

void Trail::add(Vector point) noexcept
{
    newest = (newest + 1) % capacity;
    points[toSize(newest)] = point;
    count = std::min(count + 1, capacity);
}

void Trail::extend(Vector from, Vector to, int steps) noexcept
{
    // It bends from the way that it was going, so that slow frames do not leave corners.
    const auto chord = to - from;
    const auto bend = count < 2 ? Vector{} : (((*this)[0] - (*this)[1]) * static_cast<float>(steps) - chord) * 0.6F;
    for (int step = 1; step <= steps; ++step)
    {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        add(from + chord * share + bend * (share * (1.0F - share)));
    }
}

void Motion::forEachBody(auto&& action)
{
    action(centre);
    for (auto& body : bodies)
        action(body);
    for (auto& thing : props)
        action(thing.body);
}

void Motion::aimBody(Body& body, Vector target, bool jumped) noexcept
{
    if (body.opacity == 0.0F)
        body.position = body.smoothed = target;
    else if (jumped)
    {
        body.offset = body.position - target;
        body.smoothed = target;
    }
    else if (target != body.target)
        secondsToArrive = 1.5F * snapshotSeconds; // still on its way when the next snapshot comes, even if that is late
    body.target = target;
    body.present = true;
}

void Motion::aimAgents(const Snapshot& snapshot, const Projection& projection, bool jumped)
{
    bodies.resize(std::max(bodies.size(), toSize(snapshot.agents)));
    for (int agent = 0; agent < snapshot.agents; ++agent)
    {
        auto& body = bodies[toSize(agent)];
        aimBody(body, projection(snapshot.position(agent)), jumped);

        changed |= update(body.favour, agent > 0 && agent <= snapshot.favouredGnats ? snapshot.favour : 0.0F);
        if (agent > 0 && agent <= maxSoloists)
            body.note.hear(snapshot.notes[toSize(agent - 1)]);

        const auto state = snapshot.states[toSize(agent)];
        const auto before = std::exchange(body.state, state);
        if (state == before)
            continue;
        changed = true;
        if (!jumped && state == AgentState::knockedOut)
            addRipple(Ripple::Cause::knockOut, body.position);
        else if (!jumped && before == AgentState::carrying)
            addRipple(Ripple::Cause::delivery, body.position);
    }
}

void Motion::aimThings(const Snapshot& snapshot, const Projection& projection, bool jumped)
{
    for (const auto& prop : std::span(snapshot.props).first(toSize(snapshot.propCount)))
    {
        const auto found = std::ranges::find_if(props, [&](const Thing& thing)
                                                { return thing.kind == prop.kind && thing.id == prop.id; });
        auto& thing = found != props.end() ? *found : props.emplace_back(Thing{prop.kind, prop.id, prop.strength, {}});
        changed |= std::exchange(thing.strength, prop.strength) != prop.strength;
        aimBody(thing.body, projection(prop.position), jumped);
    }
    for (const auto& thing : props)
        if (thing.kind == Prop::Kind::enemy && !thing.body.present && thing.body.opacity == 1.0F && !jumped)
            addRipple(Ripple::Cause::enemyGone, thing.body.position);
}

void Motion::aim(const Snapshot& snapshot, double snapshotTime, const Projection& projection, bool jumped)
{
    const auto gap = static_cast<float>(snapshotTime - std::exchange(latestSnapshotTime, snapshotTime));
    if (gap > longestSnapshotSeconds) // the view has been hidden, and has missed how the swarm got here
        jumped |= !bodies.empty();
    else if (gap > 0.0F)
        snapshotSeconds = std::max(gap, 0.9F * snapshotSeconds);

    forEachBody([](Body& body) { body.present = false; });
    if (snapshot.agents == 0)
        return;
    if (jumped)
        secondsToGlide = glideSeconds;

    const auto newGoal = projection(snapshot.destination);
    if (length(newGoal - goal) > leastNewDestination && !jumped && !bodies.empty())
        addRipple(Ripple::Cause::destination, newGoal);
    changed |= std::exchange(goal, newGoal) != newGoal;

    aimBody(centre, projection(snapshot.average), jumped);
    aimAgents(snapshot, projection, jumped);
    aimThings(snapshot, projection, jumped);
}

bool Motion::advance(float seconds)
{
    flying = secondsToArrive > 0.0F || secondsToGlide > 0.0F;
    const bool arrives = seconds >= secondsToArrive;
    const float share = arrives ? 1.0F : seconds / secondsToArrive;
    secondsToArrive = approach(secondsToArrive, 0.0F, seconds);
    secondsToGlide = approach(secondsToGlide, 0.0F, seconds);
    const float glide = ease(secondsToGlide / glideSeconds);
    const float turn = 1.0F - std::exp(-seconds / turnSeconds);

    // A slow frame lays several points, so that a trail lasts as long at any frame rate.
    const float flown = flying ? seconds : 0.0F;
    clock += flown;
    sinceTrailPoint += flown;
    const auto newPoints = static_cast<int>(std::lround(sinceTrailPoint / Trail::stepSeconds - 0.01F));
    sinceTrailPoint -= static_cast<float>(newPoints) * Trail::stepSeconds;

    // Ants walk on ground that moves with the mound, agent 0, and face the way that they walk.
    const bool onGround = !bodies.empty() && leader() != &bodies.front();
    Vector groundStep;

    forEachBody(
        [&](Body& body)
        {
            const float opacity = approach(body.opacity, body.present ? 1.0F : 0.0F, seconds / fadeSeconds);
            changed |= std::exchange(body.opacity, opacity) != opacity;
            changed |= body.note.advance(seconds);
            if (!flying)
                return;

            const auto before = body.position;
            body.smoothed = arrives ? body.target : body.smoothed + (body.target - body.smoothed) * share;
            body.position = body.smoothed + body.offset * glide;
            const auto step = body.position - before;
            if (onGround && &body == &bodies.front())
                groundStep = step;
            const auto ahead = normalised(step - groundStep, body.heading);
            body.heading = normalised(body.heading + (ahead - body.heading) * turn);
            body.trail.extend(before, body.position, newPoints);
        });

    while (!bodies.empty() && isGone(bodies.back()))
        bodies.pop_back();
    std::erase_if(props, [](const Thing& thing) { return isGone(thing.body); });

    changed |= flying || !rings.empty();
    for (auto& ring : rings)
        ring.seconds += seconds;
    std::erase_if(rings, [](const Ripple& ring) { return ring.seconds >= Ripple::lifeSeconds; });
    return std::exchange(changed, false);
}

void Motion::addRipple(Ripple::Cause cause, Vector position)
{
    if (rings.size() < mostRipples || cause == Ripple::Cause::click)
        rings.push_back({cause, position});
}

const Body* Motion::leader() const noexcept
{
    for (const auto& thing : props)
        if (thing.kind == Prop::Kind::mound && thing.body.present)
            return &thing.body;
    return bodies.empty() ? nullptr : &bodies.front();
}

float Motion::extent() const noexcept
{
    if (bodies.empty())
        return 0.0F;

    // The root mean square lets a straggler go, where the farthest gnat would shrink the picture for all.
    float farthest = 0.0F;
    float sum = 0.0F;
    for (const auto& body : bodies)
    {
        const float distance = farthestAxis(body.target);
        farthest = std::max(farthest, distance);
        sum += distance * distance;
    }
    const float bulk = 1.3F * std::sqrt(sum / static_cast<float>(bodies.size()));
    return std::max(std::min(farthest, bulk), farthestAxis(bodies.front().target));
}
} // namespace swarmline::view
