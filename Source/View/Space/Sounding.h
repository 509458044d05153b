// A gnat's latest note, as it is seen: a flash and a ring when it is struck, and a light for as long as it is held.
#pragma once

#include "Swarm/Snapshot.h"

namespace swarmline::view
{
class Sounding
{
public:
    static constexpr float ringSeconds = 0.7F;
    static constexpr float releaseSeconds = 0.3F;

    /** Takes the latest snapshot's note, which may be the same as the last. */
    void hear(const Snapshot::Note& note) noexcept;

    /** Returns whether it looks different. */
    bool advance(float seconds) noexcept;

    int pitch() const noexcept { return heard.pitch; }
    float velocity() const noexcept { return heard.velocity; }

    /** Falls from 1, as it is struck, to 0. */
    float ringing() const noexcept;

    /** 1 while it sounds or has just been struck, and then falls to 0, whatever the velocity. */
    float presence() const noexcept;

    /** 0 to 1, by velocity. */
    float light() const noexcept;

private:
    Snapshot::Note heard;
    float ageSeconds = heard.ageSeconds; ///< Runs on between snapshots.
    float held = 0.0F;
    bool isNew = false;
};
} // namespace swarmline::view
