// Pictures of presets' flights, flown in the background for the presets in sight.
#pragma once

#include "Library/PresetFolder.h"
#include "Preset/Thumbnail.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <deque>
#include <map>
#include <mutex>

namespace swarmline
{
/** From left to right across the area. */
void strokeOverTime(juce::Graphics& g, juce::Rectangle<float> area, juce::Colour colour, const Thumbnail::Trace& trace);

/** For the message thread. It starts a thread of its own when the first picture is wanted. */
class Thumbnails final : private juce::Thread
{
public:
    Thumbnails();
    ~Thumbnails() override;

    /** The path of the flight, and beside it the first lanes. If it is not ready, draws an empty frame and asks for it.
     */
    void draw(juce::Graphics& g, const PresetEntry& entry, juce::Rectangle<int> area);

    /** Grows as pictures become ready. */
    int finished() const noexcept { return finishedCount; }

private:
    struct Picture
    {
        Thumbnail flight;
        std::array<std::uint32_t, maxLanes> colours{};
    };

    using Key = std::pair<std::string, juce::int64>;
    static Key keyOf(const PresetEntry& entry);

    std::shared_ptr<const Picture> find(const PresetEntry& entry);
    void run() override;

    std::mutex mutex;
    std::map<Key, std::shared_ptr<const Picture>> pictures; ///< Null while it is being made, or if it cannot be.
    std::deque<PresetEntry> wanted;                         ///< Newest last.
    std::atomic<int> finishedCount{0};
};
} // namespace swarmline
