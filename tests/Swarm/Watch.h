// Flies a swarm and watches it through the snapshot and the reading, as the editor and the lanes do.
#pragma once

#include "Core/FloatMode.h"
#include "Swarm/Flight.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace swarmline::test
{
using Vector = std::span<const float>;

inline constexpr std::array allBehaviours{BehaviourKind::chase, BehaviourKind::follow, BehaviourKind::flock,
                                          BehaviourKind::guard, BehaviourKind::forage};

/** The flight of a new instance, with the behaviour and size given. */
inline FlightSettings lively(BehaviourKind behaviour = BehaviourKind::chase, int dimensions = 8, int gnats = 16)
{
    FlightSettings settings;
    settings.behaviour = behaviour;
    settings.dimensions = dimensions;
    settings.gnats = gnats;
    settings.drag = 0.5F;
    settings.spread = 8.0F;
    return settings;
}

inline double distance(Vector from, Vector to)
{
    double sum = 0.0;
    for (std::size_t dimension = 0; dimension < std::min(from.size(), to.size()); ++dimension)
        sum += (from[dimension] - to[dimension]) * (from[dimension] - to[dimension]);
    return std::sqrt(sum);
}

/** Gathers the least, the most, the mean and the root mean square of what it is given. */
struct Tally
{
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();
    double sum = 0.0;
    double squares = 0.0;
    int count = 0;

    void add(double value)
    {
        least = std::min(least, value);
        most = std::max(most, value);
        sum += value;
        squares += value * value;
        ++count;
    }

    double mean() const { return sum / count; }
    double rms() const { return std::sqrt(squares / count); }
};

class Watch
{
public:
    explicit Watch(const FlightSettings& first, InstructionSet set = fastestInstructionSet())
        : settings(first), flight({}, set)
    {
        flight.start(settings);
        look();
    }

    Watch(const FlightSettings& first, const Departure& departure) : settings(first)
    {
        flight.start(settings, departure);
        look();
    }

    /** Call after changing `settings`. */
    void retune()
    {
        flight.retune(settings);
        look();
    }

    void look()
    {
        flight.capture(*picture, 0.0F);
        flight.read(probes, reading);
    }

    void pass()
    {
        flight.fly(input);
        look();
    }

    void skip(double seconds)
    {
        for (auto passes = passesIn(seconds); passes > 0; --passes)
            flight.fly(input);
        look();
    }

    /** Calls `afterPass` after each one. */
    template <typename Observer>
    void during(double seconds, Observer afterPass)
    {
        for (auto passes = passesIn(seconds); passes > 0; --passes)
        {
            pass();
            afterPass();
        }
    }

    const Snapshot& snapshot() const { return *picture; }
    Vector wasp() const { return snapshot().position(0); }
    Vector gnat(int number) const { return snapshot().position(number + 1); }
    AgentState state(int number) const { return snapshot().states[toSize(number + 1)]; }
    float measure(Measure which) const { return reading.measures[static_cast<std::size_t>(which)]; }
    float age(Pulse which) const { return reading.passesSincePulse[static_cast<std::size_t>(which)]; }
    bool pulsed(Pulse which) const { return age(which) <= 1.001F; }

    std::vector<float> coordinates() const
    {
        return {snapshot().coordinates.begin(),
                snapshot().coordinates.begin() + snapshot().agents * snapshot().dimensions};
    }

    int countPulses(Pulse which, double seconds)
    {
        int count = 0;
        during(seconds, [&] { count += pulsed(which) ? 1 : 0; });
        return count;
    }

    int countIn(AgentState wanted) const
    {
        return static_cast<int>(
            std::count(snapshot().states.begin() + 1, snapshot().states.begin() + snapshot().agents, wanted));
    }

    std::vector<Prop> props(Prop::Kind kind) const
    {
        std::vector<Prop> found;
        std::copy_if(snapshot().props.begin(), snapshot().props.begin() + snapshot().propCount,
                     std::back_inserter(found), [=](const Prop& prop) { return prop.kind == kind; });
        return found;
    }

    double distanceToNearest(int number) const
    {
        Tally distances;
        for (int other = 0; other < settings.gnats; ++other)
            if (other != number)
                distances.add(distance(gnat(number), gnat(other)));
        return distances.least;
    }

    /** Adds value(gnat) of every gnat after every pass. */
    template <typename Value>
    Tally tally(double seconds, Value value)
    {
        Tally result;
        during(seconds,
               [&]
               {
                   for (int number = 0; number < settings.gnats; ++number)
                       result.add(value(number));
               });
        return result;
    }

    Tally tallyNearest(double seconds)
    {
        return tally(seconds, [&](int number) { return distanceToNearest(number); });
    }
    Tally tallyFromWasp(double seconds)
    {
        return tally(seconds, [&](int number) { return distance(gnat(number), wasp()); });
    }

    ScopedFloatMode floatMode;
    FlightSettings settings;
    Flight flight;
    LiveInput input;
    Probes probes;
    Reading reading;

private:
    long passesIn(double seconds) const { return std::lround(seconds / settings.passSeconds); }

    std::unique_ptr<Snapshot> picture = std::make_unique<Snapshot>();
};
} // namespace swarmline::test
