// Flies the scene that is playing, the one that Morph blends in and the one that is coming, and makes one line of them.
#pragma once

#include "Engine/LineScheduler.h"
#include "Engine/Morph.h"
#include "Engine/PartChooser.h"
#include "Engine/SceneGlide.h"
#include "Engine/SwitchTimer.h"

namespace swarmline
{
/** Each scene in flight has a deck of its own, and all of them stand at the same sample. A patch with no scenes is
    flown on the first deck alone, and its lines pass through as they are. */
class SceneScheduler
{
public:
    SceneScheduler();

    void setSampleRate(double rate) noexcept;

    /** Takes effect at the next block. The structure is borrowed until the next call. */
    void configure(const ParameterValues& newValues, const Overrides& newOverrides, const Structure& newStructure,
                   bool newPreset) noexcept;

    /** Returns whether the song has started or jumped, or the preset is new, so that every value should be resent. */
    bool beginBlock(const Block& block, const Players& players) noexcept;
    void endBlock() noexcept;

    /** For each of the block's cues, at its sample. */
    void cue(int scene) noexcept;

    /** Before the lines of each sample. Returns whether another scene has taken over. */
    bool switchIfDue() noexcept;

    /** Until the next line or switch, or the wrap of the host's loop, if that is fewer than `most`. */
    int samplesUntilDue(int most) const noexcept;

    /** Returns whether it has come to the wrap of the host's loop. */
    bool run(int samples) noexcept;

    /** The line for this sample, if there is one that has not yet been taken. */
    std::optional<Line> takeLine(int sample) noexcept;

    /** Calls the function with the scheduler of each scene in flight, or only of those that are heard. */
    void forEachFlown(const auto& function) noexcept
    {
        for (auto& deck : decks)
            if (deck.isFlown)
                function(deck.lines);
    }
    void forEachHeard(const auto& function) noexcept
    {
        function(lead->lines);
        if (isMorphing())
            function(partner->lines);
    }

    const LineScheduler& playing() const noexcept { return lead->lines; }
    const Timeline& time() const noexcept { return timeline; }
    SceneStatus sceneStatus() const noexcept;

    /** These are of the scene that is heard more. */
    void capture(Snapshot& snapshot) const noexcept { front().lines.capture(snapshot); }
    Status status() const noexcept;

private:
    struct Deck
    {
        Deck(Timeline& timeline, SwarmRoom room) : lines(timeline, room) {}

        LineScheduler lines;
        bool isFlown = false;
        std::optional<int> scene; ///< Empty for a patch that has none.
    };

    // Which scene is on which deck.
    std::optional<int> wantedScene() const noexcept { return sceneStandingFor(chosen, stored); }
    std::optional<int> morphScene() const noexcept;
    std::optional<int> likelyNextScene() const noexcept;
    Deck* deckOf(std::optional<int> scene) noexcept;
    void load(Deck& deck, std::optional<int> scene) noexcept;
    void followStoredScenes(SceneSet before, bool newPreset) noexcept;
    void flyAhead(const Block& block) noexcept;
    void ask(double unseenSeconds) noexcept;

    // Which decks are heard.
    bool isMorphing() const noexcept { return partner != nullptr && partner->isFlown && share > 0.0F; }
    Deck& front() const noexcept { return isMorphing() && share >= 0.5F ? *partner : *lead; }
    int numberOf(const Deck& deck) const noexcept { return static_cast<int>(&deck - decks.data()); }
    bool playsPart(const Deck& deck, int part, double beats) const noexcept;
    void followMorph() noexcept;
    void castRoles() noexcept;
    void regroup(Deck& newLead) noexcept;

    // What they give.
    void mix() noexcept;
    void followParts(const Deck& deck, const Line& line) noexcept;
    double samplesUntilGlideLine() const noexcept;

    Timeline timeline;
    std::array<Deck, PartChooser::mostFlights> decks; ///< Only the first has room for a swarm that flies alone.
    Deck* lead = decks.data();
    Deck* partner = nullptr; ///< Flying the scene that Morph blends in, whether or not Morph is up.

    ParameterValues values;
    Overrides overrides{};
    const Structure* structure = nullptr;
    SceneSettings settings;
    SceneSet stored;

    int chosen = 0;
    bool isNewlyChosen = false;
    bool presetIsNew = false;

    SwitchTimer timer{timeline};
    std::array<std::optional<int>, maxScenes> followers{}; ///< What came after each scene the last time.
    double previousBlockSeconds = 0.0;
    bool isOffline = false;
    bool bypassed = false;

    float share = 0.0F;
    MixedLine mixed; ///< As last sent.
    PartChooser parts;
    SceneGlide glide;
    bool startsExact = false; ///< Nothing has been sent yet, or a bounce is starting.
    bool hasSent = false;
    bool lineIsOwed = false;
    bool stepIsOwed = false;
    double lastLineSeconds = 0.0;
};
} // namespace swarmline
