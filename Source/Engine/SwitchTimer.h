// Says when a scene that has been asked for is due.
#pragma once

#include "Engine/Timeline.h"
#include "Patch/Settings.h"

#include <optional>

namespace swarmline
{
/** With the song stopped, and after a jump, there is no bar to wait for: so the scene at any place in a song depends
    only on what the Scene setting is there. */
class SwitchTimer
{
public:
    explicit SwitchTimer(const Timeline& sharedTimeline) noexcept : timeline(sharedTimeline) {}

    /** After the transport's. */
    void beginBlock(SwitchOn newSwitchOn) noexcept;
    void noteJump() noexcept;

    /** It may have been asked for up to `unseenSeconds` ago, as automation comes only between blocks. */
    void ask(double unseenSeconds) noexcept;
    void askForNow() noexcept { due = timeline.song().beats; }
    void cancel() noexcept { due.reset(); }

    /** On the song's timeline. Empty if nothing is waiting. */
    const std::optional<double>& dueBeats() const noexcept { return due; }

    /** 0 once it is due, and infinite if nothing is waiting. */
    double samplesUntilDue() const noexcept;

private:
    double firstSwitchFrom(double beats) const noexcept;

    const Timeline& timeline;
    SwitchOn switchOn = SwitchOn::bar;
    Meter meter;
    std::optional<double> due;
    std::optional<double> jumpSeconds; ///< Of the last, in real time.
};
} // namespace swarmline
