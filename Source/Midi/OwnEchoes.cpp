#include "Midi/OwnEchoes.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** Through a DAW's buffers, a cable and a synth, and back. */
constexpr double longestEchoSeconds = 0.5;
} // namespace

bool OwnEchoes::isEcho(const MidiEvent& controller, double seconds) noexcept
{
    for (std::size_t age = 1; age <= std::min(end, ring.size()); ++age)
    {
        auto& sent = ring[(end - age) % ring.size()];
        if (seconds - sent.at > longestEchoSeconds)
            break;
        if (sent.bytes == controller.bytes)
        {
            sent.bytes = {};
            return true;
        }
    }

    if (playedCount < played.size())
        played[playedCount++] = controller.bytes;
    return false;
}

void OwnEchoes::noteSent(std::span<const MidiEvent> sent, double seconds) noexcept
{
    const auto passing = std::span(played).first(playedCount);
    for (const auto& event : sent)
    {
        if (!event.isController())
            continue;
        if (const auto passed = std::ranges::find(passing, event.bytes); passed != passing.end())
            *passed = {};
        else
            ring[end++ % ring.size()] = {event.bytes, seconds};
    }
    playedCount = 0;
}
} // namespace swarmline
