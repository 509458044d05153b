// The preset's own chord, which Auto-play plays on the song's beats.
#pragma once

#include "Lanes/LaneValues.h"
#include "Notes/NoteSettings.h"

#include <cstdint>
#include <optional>

namespace swarmline
{

class AutoChord
{
public:
    /** A chord that has changed is struck again at once. */
    void configure(const ChordSettings& newSettings, const Tonality& newTonality, int newChannel = 1) noexcept;

    /** The next move strikes it, wherever in the bar that is. */
    void startAfresh() noexcept { step.reset(); }
    void stop() noexcept;

    /** Beats count from a bar line. Returns those until it next has to be moved. */
    double moveTo(double beats) noexcept;

    const PartNotes& notes() const noexcept { return sounding; }

private:
    void strike(std::int64_t number) noexcept;
    void letGo() noexcept;

    ChordSettings settings;
    Tonality tonality;
    int channel = 1;
    std::optional<std::int64_t> step;
    PartNotes sounding{};
};

} // namespace swarmline
