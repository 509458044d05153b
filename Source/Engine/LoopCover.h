// Which settings a kept loop has taken over.
#pragma once

#include "Patch/Patch.h"

namespace swarmline
{
/** A setting is idle if no value of it would change the lanes, the notes, the voices or the captured sounds' mix. */
class LoopCover
{
public:
    LoopCover() = default;
    LoopCover(const Structure& structure, const Settings& settings) noexcept;

    /** Whether all of those come from the kept loop, and none from the flight behind it. */
    bool hidesFlight() const noexcept { return isWhole; }

    bool idles(ParameterId id) const;
    bool idlesSeed() const noexcept { return isWhole && !playsNotes; }

private:
    bool isPlaying = false;
    bool isWhole = false;
    bool playsNotes = false;
    bool heedsPace = false;
    bool readsGnats = false;
};
} // namespace swarmline
