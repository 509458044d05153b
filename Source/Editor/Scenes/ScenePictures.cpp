#include "Editor/Scenes/ScenePictures.h"

#include "Core/Update.h"
#include "Patch/Scenes.h"

namespace swarmline
{
namespace
{
constexpr double restSeconds = 0.3;
} // namespace

bool ScenePictures::follow(const Patch& patch, double nowSeconds)
{
    if (update(seen, patch.structure.scenes))
        restsAtSeconds = nowSeconds + restSeconds;

    const bool hasLanded = next.valid() && next.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (hasLanded)
        pictures[inFlight] = next.get();

    for (std::size_t scene = 0; scene < seen.size(); ++scene)
    {
        if (seen[scene] == nullptr)
        {
            flown[scene] = nullptr;
            pictures[scene].reset();
        }
        else if (seen[scene] != flown[scene] && !next.valid() && (nowSeconds >= restsAtSeconds || !pictures[scene]))
        {
            inFlight = scene;
            flown[scene] = seen[scene];
            next = std::async(std::launch::async, makeThumbnail, sceneAlone(patch, static_cast<int>(scene)),
                              [this] { return isWanted.load(); });
        }
    }
    return hasLanded;
}

const Thumbnail* ScenePictures::of(int scene) const noexcept
{
    const auto& picture = pictures[toSize(scene)];
    return picture ? &*picture : nullptr;
}
} // namespace swarmline
