// The swarm's signals at any place among the passes, flown as one flight or as a chain of phrases.
#pragma once

#include "Engine/SwingTracker.h"
#include "Engine/Timing.h"
#include "Engine/WorkBudget.h"
#include "Swarm/Flight.h"

#include <array>
#include <optional>

namespace swarmline
{
/** Until it is retuned or given live input, its signals depend only on its timing and the position, however it got
    there, and the cost of getting there does not depend on how far off that is. */
class Take
{
public:
    explicit Take(SwarmRoom room = {}) : phrases{Phrase(room), Phrase(room), Phrase(room)} {}

    /** Flies nothing yet. */
    void begin(const FlightTiming& newTiming) noexcept;

    /** Changes the flights where they are. The phrases keep their lengths. */
    void retune(const FlightTiming& newTiming) noexcept;

    /** Reads other gnats of the same flights. The passes already flown cannot be read again, so for three passes the
        probes that changed are estimates. Every other signal keeps its bits. */
    void reprobe(const Probes& probes) noexcept;
    bool wasReprobed() const noexcept { return reprobed; }

    /** Lets the present phrase go on for ever. */
    void stopPhrasing() noexcept;

    /** Flies until the position can be sampled or the budget is spent, and returns which. Going back means flying the
        phrase again. */
    bool reach(double position, const LiveInput& input, WorkBudget& budget) noexcept;

    /** These are for the position last reached. */
    void sample(double position, const PulseTiming& pulses, Signals& signals) const noexcept;
    void capture(double position, Snapshot& snapshot) const noexcept;

    /** Calls the function with each flight that is being heard. */
    template <typename Function>
    void touchFlights(Function function) noexcept
    {
        const auto join = joinAt(newestPass);
        function(slotOf(join.incoming).flight);
        if (join.share < 1.0F)
            function(slotOf(join.incoming - 1).flight);
    }

    const FlightTiming& timing() const noexcept { return current; }
    bool phrasing() const noexcept { return current.followsSong() && !lastPhrase; }

    /** The most that reach() can cost. */
    static double jumpOperations(const FlightTiming& timing) noexcept;

private:
    struct Phrase
    {
        explicit Phrase(SwarmRoom room) : flight(room) {}

        Flight flight;
        SwingTracker tracker;
        std::optional<std::int64_t> number;
        std::int64_t firstPass = 0;
        std::int64_t pass = 0;
        std::optional<float> unlikeness; ///< To the phrase that it takes over from.
    };

    /** The phrase that a pass belongs to, and how far it has taken over from the one before. */
    struct Join
    {
        std::int64_t incoming;
        float share;
    };

    Join joinAt(std::int64_t pass) const noexcept;
    Phrase& slotOf(std::int64_t number) noexcept;
    const Phrase& slotOf(std::int64_t number) const noexcept;
    Signals& frameOf(std::int64_t pass) noexcept;
    const Signals& frameOf(std::int64_t pass) const noexcept;

    void startPhrase(std::int64_t number) noexcept;
    bool flyPhrase(std::int64_t number, std::int64_t pass, const LiveInput& input, WorkBudget& budget) noexcept;
    bool measureJoin(std::int64_t incoming, std::int64_t pass, const LiveInput& input, WorkBudget& budget) noexcept;
    bool runInNextPhrase(double position, const LiveInput& input, WorkBudget& budget) noexcept;
    void look(Phrase& phrase) noexcept;
    void read(const Phrase& phrase, Signals& signals) const noexcept;
    void readFrame(std::int64_t pass) noexcept;
    void rereadFrames() noexcept;
    void setTiming(const FlightTiming& newTiming) noexcept;

    FlightTiming current;
    PhrasePlan plan;
    double passOperations = 0.0;
    double readingOperations = 0.0;

    std::array<Phrase, 3> phrases; ///< Fading out, fading in and running in.
    std::optional<std::int64_t> lastPhrase;

    std::array<Signals, 4> frames; ///< The passes that interpolation needs: one before the position and two after.
    std::int64_t oldestPass = 0;
    std::int64_t newestPass = -1;
    bool reprobed = false;
    Signals scratch;
};
} // namespace swarmline
