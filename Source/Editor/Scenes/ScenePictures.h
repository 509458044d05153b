// A small picture of each scene's motion, flown in the background.
#pragma once

#include "Preset/Thumbnail.h"

#include <atomic>
#include <future>
#include <optional>

namespace swarmline
{
/** For the message thread. It flies one scene at a time, and waits until an edit has come to rest. */
class ScenePictures
{
public:
    ScenePictures() = default;
    ~ScenePictures() { isWanted = false; }

    ScenePictures(const ScenePictures&) = delete;
    ScenePictures& operator=(const ScenePictures&) = delete;

    /** Once a frame. Returns whether a picture has changed. */
    bool follow(const Patch& patch, double nowSeconds);

    /** Null until the scene's first is ready. An edited scene keeps its old one meanwhile. */
    const Thumbnail* of(int scene) const noexcept;

private:
    Scenes seen{};
    Scenes flown{};
    std::array<std::optional<Thumbnail>, maxScenes> pictures{};
    double restsAtSeconds = 0.0;
    std::size_t inFlight = 0;
    std::atomic<bool> isWanted{true};
    std::future<Thumbnail> next;
};
} // namespace swarmline
