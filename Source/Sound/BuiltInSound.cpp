#include "Sound/BuiltInSound.h"

namespace swarmline
{

BuiltInSound::BuiltInSound(std::function<bool()>) {}

double BuiltInSound::tailSeconds(const SoundSettings& settings, double) noexcept
{
    return settings.releaseSeconds;
}

} // namespace swarmline
