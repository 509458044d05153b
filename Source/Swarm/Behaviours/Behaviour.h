// The rule that the gnats fly by. A new one is one file, declared here and listed in Behaviour.cpp.
#pragma once

#include "Swarm/Reading.h"
#include "Swarm/Snapshot.h"
#include "Swarm/Swarm.h"
#include "Swarm/TypicalState.h"

#include <memory>

namespace swarmline
{
class Behaviour
{
public:
    explicit Behaviour(Swarm& swarmToFly) noexcept : swarm(swarmToFly) {}
    virtual ~Behaviour() = default;

    /** How its gnats usually lie about the wasp. */
    virtual Scatter typicalScatter() const noexcept = 0;

    /** Takes over the swarm as it stands, forgetting any earlier flight. */
    virtual void enter() noexcept {}
    virtual void retune(const FlightSettings& /*before*/) noexcept {}

    /** A closed loop has come round, and the schedule has started again. */
    virtual void rewind() noexcept {}

    /** Moves the gnats by one pass. The wasp has already flown it. */
    virtual void fly() noexcept = 0;

    /** A note or a click has put something at this point. */
    virtual void drop(const Point& /*point*/) noexcept {}

    /** Fills in its own measures and pulses. */
    virtual void read(Reading& /*reading*/) const noexcept {}

    /** Adds its gnats' states and its props to a snapshot whose agents are in place. */
    virtual void draw(Snapshot& /*snapshot*/) const noexcept {}

protected:
    Swarm& swarm;
};

/** The operations that a pass spends on the gnats: fixed + gnats * (perGnat + gnats * perPair). */
struct PassCost
{
    double fixed = 0.0;
    double perGnat = 0.0;
    double perPair = 0.0;
};

struct BehaviourType
{
    std::unique_ptr<Behaviour> (*make)(Swarm& swarm);
    PassCost (*cost)(const FlightSettings& settings) noexcept;

    /** Above a character of 0: bends the swarm's settings toward this behaviour's own kind of motion, and returns the
        wasp's part at full character. `asked` is what the user set. */
    WaspPart (*characterise)(const FlightSettings& asked, Swarm& swarm) noexcept;
    bool takesDrops = false;
};

/** For the behaviours whose gnats aim near the wasp. `extra` is flutter that even the favoured gnats have. */
void characteriseSpread(const FlightSettings& asked, Swarm& swarm, float extra = 0.0F) noexcept;

template <typename Type>
std::unique_ptr<Behaviour> makeBehaviour(Swarm& swarm)
{
    return std::make_unique<Type>(swarm);
}

extern const BehaviourType chaseType;
extern const BehaviourType followType;
extern const BehaviourType flockType;
extern const BehaviourType guardType;
extern const BehaviourType forageType;

const BehaviourType& typeOf(BehaviourKind kind) noexcept;
} // namespace swarmline
