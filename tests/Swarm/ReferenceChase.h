// The classic chase of docs/reference/model.md as plain loops, sharing no code with the engine.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace reference
{
struct ChaseOptions
{
    std::uint64_t key = 0x0001'0002'0003;
    std::size_t dimensions = 32;
    std::size_t gnats = 7;
    double maxVelocity = 30.0;
    double maxAcceleration = 10.0;
    double accelerationFactor = 1.0;
    double pointDuration = 1.5;
    double passSeconds = 1.0 / 32.0;
    double drag = 0.0;
    double gnatSpeed = 29.0;
    double gnatAcceleration = 10.0;
};

/** In double it is the tests' standard of truth; in float, the benchmarks' standard of speed. */
template <typename Real>
class Chase
{
public:
    using Vector = std::vector<Real>;

    explicit Chase(const ChaseOptions& chaseOptions)
        : options(chaseOptions), wasp{Vector(options.dimensions), Vector(options.dimensions)},
          destination(options.dimensions), acceleration(options.dimensions), mean(options.dimensions),
          velocityKept(static_cast<Real>(std::exp(-options.drag * options.passSeconds)))
    {
        for (std::size_t number = 0; number < options.gnats; ++number)
        {
            Agent gnat = wasp;
            for (std::size_t d = 0; d < options.dimensions; ++d)
                gnat.position[d] = draw(1, number, d, -5, 5);
            gnat.topSpeed = draw(2, number, 0, 26, 32);
            gnat.agility = draw(3, number, 0, 1, 3);
            gnats.push_back(gnat);
        }
        takeDestination();
    }

    void pass()
    {
        for (std::size_t d = 0; d < options.dimensions; ++d)
            acceleration[d] = destination[d] - wasp.position[d];
        if (age >= options.pointDuration - 1e-9 || length(acceleration) < 10)
            takeDestination();
        age += options.passSeconds;

        fly(wasp, destination, options.accelerationFactor, options.maxAcceleration, options.maxVelocity);
        for (auto& gnat : gnats)
            fly(gnat, wasp.position, options.accelerationFactor * gnat.agility, options.gnatAcceleration * gnat.agility,
                gnat.topSpeed * (options.gnatSpeed / 29));
    }

    const Vector& average()
    {
        mean = wasp.position;
        for (const auto& gnat : gnats)
            for (std::size_t d = 0; d < mean.size(); ++d)
                mean[d] += gnat.position[d];
        for (auto& value : mean)
            value /= static_cast<Real>(gnats.size() + 1);
        return mean;
    }

private:
    struct Agent
    {
        Vector position;
        Vector velocity;
        double topSpeed = 0;
        double agility = 0;
    };

    static std::uint64_t splitMix(std::uint64_t z)
    {
        z += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        return z ^ z >> 31;
    }

    Real draw(std::uint64_t kind, std::uint64_t index, std::uint64_t d, Real low, Real high) const
    {
        const auto bits = splitMix(splitMix(splitMix(options.key | kind << 48) + index) + d) >> 40;
        return low + (high - low) * static_cast<Real>(bits) / 16777216;
    }

    static Real length(const Vector& vector)
    {
        Real sum = 0;
        for (const Real value : vector)
            sum += value * value;
        return std::sqrt(sum);
    }

    static void limit(Vector& vector, Real most)
    {
        const Real actual = length(vector);
        if (actual <= most)
            return;
        const Real scale = most / actual;
        for (auto& value : vector)
            value *= scale;
    }

    void takeDestination()
    {
        for (std::size_t d = 0; d < options.dimensions; ++d)
            destination[d] = draw(0, destinationsTaken, d, -25, 25);
        ++destinationsTaken;
        age = 0;
    }

    void fly(Agent& agent, const Vector& goal, double pull, double maxAcceleration, double maxSpeed)
    {
        const auto dt = static_cast<Real>(options.passSeconds);
        for (std::size_t d = 0; d < goal.size(); ++d)
            acceleration[d] = static_cast<Real>(pull) * (goal[d] - agent.position[d]);
        limit(acceleration, static_cast<Real>(maxAcceleration));
        for (std::size_t d = 0; d < goal.size(); ++d)
            agent.velocity[d] = agent.velocity[d] * velocityKept + acceleration[d] * dt;
        limit(agent.velocity, static_cast<Real>(maxSpeed));
        for (std::size_t d = 0; d < goal.size(); ++d)
            agent.position[d] += agent.velocity[d] * dt;
    }

    ChaseOptions options;
    Agent wasp;
    std::vector<Agent> gnats;
    Vector destination;
    Vector acceleration;
    Vector mean;
    Real velocityKept;
    std::uint64_t destinationsTaken = 0;
    double age = 0;
};
} // namespace reference
