#include "View/Space/Sounding.h"

#include "Core/Update.h"
#include "View/Space/Vector.h"

#include <utility>

namespace swarmline::view
{
void Sounding::hear(const Snapshot::Note& note) noexcept
{
    if (note.ageSeconds < heard.ageSeconds || note.pitch != heard.pitch)
    {
        ageSeconds = note.ageSeconds;
        isNew = true;
    }
    heard = note;
}

bool Sounding::advance(float seconds) noexcept
{
    const bool rang = ringing() > 0.0F;
    const bool struck = std::exchange(isNew, false);
    if (!struck)
        ageSeconds += seconds;
    const bool faded = update(held, heard.sounds ? 1.0F : approach(held, 0.0F, seconds / releaseSeconds));
    return rang || faded || (struck && held > 0.0F);
}

float Sounding::ringing() const noexcept
{
    return unitClamp(1.0F - ageSeconds / ringSeconds);
}

float Sounding::presence() const noexcept
{
    return std::max(held, ease(1.5F * ringing()));
}

float Sounding::light() const noexcept
{
    // The softest note still shows.
    const float flash = ringing() * ringing();
    return (0.2F + 0.8F * unitClamp(heard.velocity)) * std::lerp(0.65F * held, 1.0F, flash);
}
} // namespace swarmline::view
